"""The holdings that each seat may have, and how strong each is. All of it follows from what everyone can see."""
