"""One hand: steps, betting and pots, with its events and each seat's view."""
