"""Widow: shared-card poker."""
