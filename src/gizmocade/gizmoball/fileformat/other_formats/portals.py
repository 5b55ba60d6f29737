"""Pingball's portals. Balls pass over one that leads nowhere, where they would bounce off ours."""

from collections.abc import Iterator, Set

from gizmocade.gizmoball.fileformat.other_formats.statements import Values
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.syntax import Instruction


class Portals:
    """Where each portal of a file leads."""

    def __init__(
        self, portals: list[Values], board_name: str | None, unplaced: Set[str], log: Log
    ) -> None:
        """`unplaced` names those that are known to have no room on the board."""
        self._board_name, self._unplaced, self._log = board_name, unplaced, log
        self._names = {portal["name"] for portal in portals}
        self._by_lower_case = {portal["name"].lower(): portal["name"] for portal in portals}
        placed = (each for each in portals if each["name"] not in unplaced)
        self._exits = {each["otherPortal"] for each in placed if not self._dead_end(each)}

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def instructions(self, line: int, portal: Values) -> Iterator[Instruction]:
        name, x, y = portal["name"], portal["x"], portal["y"]
        if name in self._unplaced:
            yield line, "Portal", (name, x, y)  # for the error that says why
            return
        dead_end = self._dead_end(portal)
        if dead_end and name not in self._exits:
            effect = "so it becomes a Sensor, which balls pass over"
            yield line, "Sensor", (name, x + 0.5, y + 0.5, 0.5)
        else:
            effect = "so a ball that enters it comes out on its far side"
            yield line, "Portal", (name, x, y)
            yield line, "Connect", (name, name if dead_end else portal["otherPortal"])
        if dead_end:
            self._log.warn(line, f"portal {name} {dead_end}, {effect}{self._guess(portal)}")

    def _dead_end(self, portal: Values) -> str | None:
        """Why it leads nowhere, if it does not."""
        if (board := portal.get("otherBoard", self._board_name)) != self._board_name:
            return f"leads to another board, {board}"
        if "otherPortal" not in portal:
            return "has no otherPortal"
        if portal["otherPortal"] not in self._names:
            return f"leads to {portal['otherPortal']}, which is not a portal on this board"
        if portal["otherPortal"] in self._unplaced:
            return f"leads to {portal['otherPortal']}, which could not be placed"
        return None

    def _guess(self, portal: Values) -> str:
        near = self._by_lower_case.get(portal.get("otherPortal", "").lower())
        is_misspelt = near and near != portal.get("otherPortal") and "otherBoard" not in portal
        return f"; did you mean {near}?" if is_misspelt else ""
