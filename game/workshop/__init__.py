"""The workshop without its screen: a game as it is being made, its file, its figures and its rules card."""
