"""The numbered levels, and what each of the first ten teaches."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from gizmocade.arrows.levels.notation import read_level
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.core.errors import GizmocadeError

PREFIX = "level:"


class Idea(NamedTuple):
    name: str
    text: str  # three lines of a narrow terminal, at most


IDEAS = (
    Idea(
        "The turn",
        "After your move, an arrow flies one cell and then turns clockwise. "
        "Keep off it, and off where it points.",
    ),
    Idea(
        "Wait",
        "Staying where you are is a move too. The arrows dance on, and a way may open.",
    ),
    Idea(
        "The square",
        "Left alone, an arrow circles the same four cells. Join the circle, a step behind it.",
    ),
    Idea(
        "The wall",
        "An arrow that would face a wall turns again. Let the top one double back, then follow it.",
    ),
    Idea(
        "The star",
        "Arrows that meet burst into a star. You have three moves to take it.",
    ),
    Idea(
        "Be early",
        "No star yet. Preview shows where one will be. Set off before it is there.",
    ),
    Idea(
        "Newcomer",
        "A number counts down the moves until an arrow appears there. It flies on the move after.",
    ),
    Idea(
        "Block",
        "An arrow appears only in an empty cell. "
        "Stand there as its count runs out, and it never comes.",
    ),
    Idea(
        "Partners",
        "One newcomer will burst with this arrow. The other would be left over. "
        "Which one do you block?",
    ),
    Idea(
        "Dead ends",
        "A move can be safe now and leave no way out later. Look for where you can last.",
    ),
)


@cache
def _lines() -> list[str]:
    return Path(__file__).with_name("numbered.txt").read_text("ascii").splitlines()


def level_count() -> int:
    return len(_lines())


def level_id(number: int) -> str:
    return f"{PREFIX}{number}"


def numbered_puzzle(number: int) -> Puzzle:
    if not 1 <= number <= level_count():
        raise GizmocadeError(f"the levels are numbered from 1 to {level_count()}")
    return Puzzle.of_level(read_level(_lines()[number - 1]), level_id(number))


def number_of(puzzle: Puzzle) -> int | None:
    return int(puzzle.id.removeprefix(PREFIX)) if puzzle.id.startswith(PREFIX) else None


def idea_of(puzzle: Puzzle) -> Idea | None:
    number = number_of(puzzle)
    return IDEAS[number - 1] if number and number <= len(IDEAS) else None
