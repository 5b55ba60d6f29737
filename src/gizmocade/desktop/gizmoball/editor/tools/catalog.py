"""Every tool, on the shelves of the palette."""

from typing import NamedTuple

from gizmocade.desktop.gizmoball.editor.editing.state import Tool
from gizmocade.desktop.gizmoball.editor.tools.grid import BallTool, GizmoTool
from gizmocade.desktop.gizmoball.editor.tools.parts import PartTool
from gizmocade.desktop.gizmoball.editor.tools.pasting import AssemblyTool
from gizmocade.desktop.gizmoball.editor.tools.paths import PathTool, PointsTool
from gizmocade.desktop.gizmoball.editor.tools.selecting import EraseTool, SelectTool
from gizmocade.desktop.gizmoball.editor.tools.wiring import KeyTool, WireTool
from gizmocade.gizmoball.boards.templates import ASSEMBLIES
from gizmocade.gizmoball.model.kinds import KINDS, Shelf
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS


class ToolGroup(NamedTuple):
    title: str
    tools: list[Tool]
    key: str = ""
    """Takes the next of its tools."""


def tool_groups() -> list[ToolGroup]:
    """In the palette's order. The very first tool is the usual one."""
    shelves: dict[Shelf, list[Tool]] = {shelf: [] for shelf in Shelf}
    shelves[Shelf.GRID] += map(GizmoTool, KINDS)
    shelves[Shelf.WALLS].append(PathTool())
    for kind in PART_KINDS:
        shelves[kind.shelf].append(PointsTool(kind) if kind.path else PartTool(kind))
    titled = {shelf.name.capitalize(): tools for shelf, tools in shelves.items()}
    titled["Assemblies"] = list(map(AssemblyTool, ASSEMBLIES))
    return [
        ToolGroup("", [SelectTool(), EraseTool(), BallTool(), WireTool(), KeyTool()]),
        *(ToolGroup(*group, str(number)) for number, group in enumerate(titled.items(), 1)),
    ]
