"""Adding, importing, equipping and removing characters."""
