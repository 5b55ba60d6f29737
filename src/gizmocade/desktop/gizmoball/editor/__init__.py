"""Gizmoball's build mode.

`document` holds the board and its history, and `workbench` edits it. `canvas`, `inspector` and
`controls` are the widgets that watch those two, and `screen` puts them together.
"""
