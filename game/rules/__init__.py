"""What a game file can say: its format, loading, variations and checks."""
