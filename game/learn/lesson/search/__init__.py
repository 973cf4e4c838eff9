"""Finding the cards for a lesson: what its deals must show, and a search for cards that show it."""
