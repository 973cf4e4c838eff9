"""Telling a lesson: the captions and questions for each thing that can happen in a hand."""
