"""An evening of hands: seats, opponents, the button, posts and dealer's choice."""
