"""The people at the table: who they are, what they remember, and what they say."""
