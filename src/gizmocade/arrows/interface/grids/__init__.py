"""The pages that are a grid of tiles: the levels, and the calendar of daily puzzles."""
