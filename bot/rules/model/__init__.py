"""What the game is made of: characters, sheets, wounds, dice and events."""
