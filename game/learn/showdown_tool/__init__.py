"""The showdown tool, which settles an argument at a real table: the cards entered, and their outcome."""
