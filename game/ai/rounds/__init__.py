"""The betting round in play, on the real cards: solved between two players, or by the blueprint among more."""
