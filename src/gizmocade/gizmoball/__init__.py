"""Gizmoball: build a pinball table, then run it."""
