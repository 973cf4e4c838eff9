"""What to play: a game's starting hands and three tips, from deals in which nobody folds."""
