"""What the player comes back for: the circuit, the deal of the day, and trophies."""
