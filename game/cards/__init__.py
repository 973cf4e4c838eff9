"""Cards, and what five of them are worth."""
