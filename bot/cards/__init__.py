"""Events and state, in words and pictures that fit Discord's limits. Nothing here imports Discord."""
