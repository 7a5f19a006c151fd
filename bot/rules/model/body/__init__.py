"""Bodies: their parts, the stock plans, and the names of their places."""
