"""What the betting says of each seat: its range in this hand, and its habits over many."""
