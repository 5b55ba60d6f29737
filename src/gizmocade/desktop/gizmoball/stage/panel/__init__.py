"""The backbox beside the board."""
