"""Sawbones: realistic injury for GURPS, on Discord."""
