"""Damage as typed, blows and falls, and the wounds and conditions that they leave."""
