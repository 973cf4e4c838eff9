"""PHH, the open hand-history format: reading a hand onto our table, and writing one of ours."""
