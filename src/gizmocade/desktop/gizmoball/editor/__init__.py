"""Gizmoball's build mode.

`document` holds the board and its history, `bench` what is selected and in hand, `tools` and
`gestures` turn the pointer into edits, and `screen` puts the widgets around them.
"""
