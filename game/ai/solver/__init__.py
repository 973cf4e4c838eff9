"""Equilibrium play from the rules alone, a betting round at a time. docs/opponents.md has the method."""
