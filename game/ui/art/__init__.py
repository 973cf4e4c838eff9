"""Cards, chips, faces, felt and a game's figure, drawn at the size they are shown."""
