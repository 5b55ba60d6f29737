"""The screen of a game: what it shows, and what its keys do."""
