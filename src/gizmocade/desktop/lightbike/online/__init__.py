"""Light Bike with other computers: finding a game, its lobby, and its arena."""
