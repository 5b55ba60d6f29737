"""Challenges: a fixed board, a goal, and a bin of things to place. See docs/challenges.md."""
