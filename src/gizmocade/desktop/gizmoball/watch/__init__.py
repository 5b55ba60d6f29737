"""Watching replays, and the lists that lead to them."""
