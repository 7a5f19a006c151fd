"""The clock, and all that comes due as it moves."""
