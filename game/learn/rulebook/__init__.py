"""A game's rules in words: single sentences, the page that they make, and that page in print."""
