"""The starter table, which has most kinds of part."""

from importlib.resources import files

STARTER = (files("gizmocade.gizmoball") / "boards/templates/starter.txt").read_text("utf-8")
