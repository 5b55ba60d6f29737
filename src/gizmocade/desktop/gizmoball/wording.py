"""Putting errors, lists and boards' names into words for the window."""

from collections.abc import Sequence
from datetime import datetime

from gizmocade.core.storage.store import LATEST_TIME
from gizmocade.core.text import counted, printable
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.boards import bundled_names, description, read_bundled
from gizmocade.gizmoball.challenges.bundled import challenge_names
from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.fileformat.problems import Problem
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.scores import ranking_of
from gizmocade.gizmoball.session.summary import Summary

UNTITLED = "binary-counter", "cradle"  # the bundled boards with no `Title` line
LONGEST_TITLE = 18  # characters, in a list of games
SECONDS_A_DAY = 86_400  # Windows has no local time for the start of the epoch


def contents_of(board: Board) -> str:
    """As in "36 parts, 1 ball"."""
    counts = {"gizmo": board.gizmo_count, "part": board.part_count, "ball": board.ball_count}
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count) or "nothing"


def first_of(problems: Sequence[Problem]) -> str:
    """As much of a list of problems as can be read in a passing message."""
    line, _, message = problems[0]
    more = f" ({len(problems) - 1:,} more)" if len(problems) > 1 else ""
    return f"Line {line}: {printable(message)}{more}"


def title_of(board: Board | None, name: str) -> str:
    """What to call a board: a bundled one with no title goes by its name, in words."""
    if board and board.settings.title:
        return printable(board.settings.title)
    return name.replace("-", " ").capitalize() if name in bundled_names() else name


def challenge_title(challenge: Challenge, file_name: str = "") -> str:
    """A bundled one has its number too."""
    number = f"{challenge_names().index(challenge.name) + 1}. " if challenge.name else ""
    return number + title_of(challenge.fixed, file_name)


def bundled_name_of(table: Board) -> str:
    """The bundled board that this is a copy of, if any. Only those of its title are read."""
    slug = table.settings.title.lower().replace(" ", "-")
    names = [slug] if slug in bundled_names() else [] if slug else UNTITLED
    copies = (name for name in names if ranking_of(read_bundled(name).board) == ranking_of(table))
    return next(copies, "")


def story_of(board: Board, bundled: str) -> str:
    """What a board is about. `bundled` names the bundled board that it is a copy of, if any."""
    return printable(board.settings.description) or (bundled and description(bundled))


def date_words(time: float) -> str:
    """As in "2 January at 18:20", with the year if it is another. `time` is from the epoch."""
    when = datetime.fromtimestamp(min(max(time, SECONDS_A_DAY), LATEST_TIME))
    year = "" if when.year == datetime.now().year else f" {when.year}"
    return f"{when.day} {when:%B}{year} at {when:%H:%M}"


def length_words(ticks: int) -> str:
    minutes, seconds = divmod(round(ticks / TICKS_PER_SECOND), 60)
    return f"{minutes:,} min {seconds} s" if minutes else f"{seconds} s"


def summary_words(summary: Summary) -> str:
    length = length_words(summary.ticks)
    if summary.players > 1:
        best = f"{summary.players} players, best {summary.points:,} in {length}"
        return best + ", practice" * summary.is_practice
    if not summary.points:
        return f"{length} played"
    return f"{counted(summary.points, 'point')} in {length}" + ", practice" * summary.is_practice
