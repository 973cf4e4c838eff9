"""Game files: finding, reading and checking them."""
