"""Odds, ranges, opponents and the arena."""
