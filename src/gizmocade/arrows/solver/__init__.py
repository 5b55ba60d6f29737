"""Searches over the rules: the hint, and the daily puzzle's par."""
