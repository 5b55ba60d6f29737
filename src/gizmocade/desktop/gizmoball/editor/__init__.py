"""Gizmoball's build mode.

`document` holds the board and its history, and `editing` edits it. `canvas`, `inspector` and
`toolbars` are the widgets that watch those two, and `screen` puts them together
under one key table.
"""
