"""The evaluator for whole arrays of hands, in NumPy."""
