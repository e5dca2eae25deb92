"""A game with its history, its address, its board, and the player's settings."""
