"""Pricing a player's decisions, and naming the kinds of mistake. Only `pricing` loads NumPy."""
