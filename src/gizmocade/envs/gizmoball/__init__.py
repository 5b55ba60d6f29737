"""Gizmoball for learning: an action is the keys to hold, and a reward is the points scored."""
