"""Exact chances, found by running the real rules on every way that the dice can fall."""
