"""What comes of reading a board file."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable
from gizmocade.gizmoball.fileformat.recognition import OtherFormat
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.ramp_advice import ramp_advice
from gizmocade.gizmoball.model.wires import Wire
from gizmocade.gizmoball.model.wiring_advice import idle_part_advice, wiring_advice

REPLAY_KEY = "gizmoball_replay"
"""The field by which a replay is known."""


class Problem(NamedTuple):
    """A line with an error has no effect. One with a warning is taken as it was evidently meant."""

    line: int
    """Counted from 1. It is 0 for a file that could not be read at all."""
    severity: Literal["error", "warning", "note"]
    message: str
    """The cause and the remedy."""

    def located(self, file: str) -> str:
        """The problem as a compiler would print it, safe for a terminal."""
        return printable(f"{file}:{self.line}: {self.severity}: {self.message}")


class Reading(NamedTuple):
    """A board without its faulty lines, and all that was wrong with the file."""

    board: Board
    problems: list[Problem]
    dropped: list[str]
    """What saving over the file would lose, such as "2 lines" and "1 comment"."""
    wire_lines: Mapping[Wire, int] = MappingProxyType({})
    part_lines: Mapping[str, int] = MappingProxyType({})
    other_format: OtherFormat | None = None

    def advice(self) -> list[Problem]:
        """A warning of each loop or useless ramp, and a note of each idle wire or part."""
        found = [
            Problem(self.part_lines.get(ramp, 0), "warning", _shortened(message))
            for message, ramp in ramp_advice(self.board)
        ]
        for message, part in idle_part_advice(self.board):
            found.append(Problem(self.part_lines.get(part, 0), "note", _shortened(message)))
        for message, wires, is_loop in wiring_advice(self.board):
            line = max(self.wire_lines.get(wire, 0) for wire in wires)
            found.append(Problem(line, "warning" if is_loop else "note", _shortened(message)))
        return sorted(found)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "warning"]


def first_few(file: str, problems: list[Problem], shown: int = 10) -> str:
    """The first few problems, one to a line."""
    lines = [problem.located(file) for problem in problems[:shown]]
    if len(problems) > shown:
        lines.append(f"and {len(problems) - shown:,} more")
    return "\n".join(lines)


class NotABoardError(GizmocadeError):
    """The text is something else altogether, so there is no point in going through its lines."""


class BoardError(GizmocadeError):
    """Some lines of a board have errors."""

    def __init__(self, file: str, errors: list[Problem], shown: int = 10) -> None:
        super().__init__(first_few(file, errors, shown))
        self.errors = errors


class Log:
    """Collects problems, and counts what does not reach the board."""

    MAX_ERRORS = 100_000

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.errors = 0
        self.lines_ignored = 0
        self.words_ignored = 0
        self.comments = 0
        self.faulty: dict[str, int] = {}
        """The line of each name that a line with an error would perhaps have defined."""

    def error(self, line: int, message: str) -> None:
        self.errors += 1
        if self.errors > self.MAX_ERRORS:
            first = min(problem for problem in self.problems if problem.severity == "error")
            raise NotABoardError(
                f"it has more errors than the limit of {self.MAX_ERRORS:,}; "
                f"the first is on line {first.line}: {first.message}"
            )
        self.problems.append(Problem(line, "error", _shortened(message)))

    def warn(self, line: int, message: str) -> None:
        self.problems.append(Problem(line, "warning", _shortened(message)))

    def ignore(self, line: int, message: str) -> None:
        """Warn of a line that adds nothing to the board."""
        self.lines_ignored += 1
        self.warn(line, message)


def _shortened(message: str) -> str:
    """A name may be any length, and must not swamp its message."""
    return re.sub(r"(\S{60})\S{4,}", r"\1...", message) if len(message) > 250 else message
