"""Cards, chips, faces and felt, drawn at the size they are shown."""
