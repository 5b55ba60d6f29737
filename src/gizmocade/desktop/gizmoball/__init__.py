"""Gizmoball in the window."""
