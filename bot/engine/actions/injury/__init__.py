"""Fights, blows, falls and afflictions, and the rolls that they make harder."""
