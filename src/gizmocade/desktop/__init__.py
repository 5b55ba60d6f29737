"""The arcade window and the screens of each game."""
