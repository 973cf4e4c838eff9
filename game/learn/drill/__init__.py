"""Drills: dealing them, asking them and marking the answers."""
