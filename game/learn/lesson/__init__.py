"""Lessons as data: a deal in which the game’s twist happens, told beat by beat on the real dealer."""
