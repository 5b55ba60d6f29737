"""Making and reading game IDs.

An ID is the rules or a level's grade, a colon and the percent-encoded seed. If the dice or the
rules ever change, new games get a new option word, so that an ID without it keeps its meaning.
"""

import os
import re
from contextlib import suppress
from datetime import date
from urllib.parse import unquote

from gizmocade.arrows.levels.numbered import numbered_puzzle
from gizmocade.arrows.rules.grid import Grid
from gizmocade.arrows.rules.level import Grade
from gizmocade.arrows.rules.puzzle import QUICK, Puzzle, Rules, Spin, Start, key_of, quoted
from gizmocade.arrows.solver.daily import daily
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.scrambling import LARGEST_WORD

SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none is easily taken for another
SEED_LENGTH = 8
GRADED = "level-"  # and a grade
EXAMPLES = "5x5:k7m2xq4p, level:12, level-hard:lunch or daily:2026-12-31"


def fresh_seed() -> str:
    return "".join(SEED_LETTERS[byte % len(SEED_LETTERS)] for byte in os.urandom(SEED_LENGTH))


def is_meant_as_id(text: str) -> bool:
    """Whether text is an ID, perhaps a damaged one, and not a seed such as "lunch: 12:30"."""
    head, colon, _tail = text.partition(":")
    signs = r"(?i)daily\s*$|^\W*level(-\w+)?\s*$|game id|\d\s*[x×]|[x×]\d"
    return bool(colon and re.search(signs, head))


def parse_id(text: str) -> Puzzle:
    """The puzzle of an ID, which may be pasted with spaces, line breaks or quotes around it."""
    head, colon, tail = text.strip().strip("\"'`“”‘’").partition(":")
    if not colon:
        raise GizmocadeError(f"{text[:40]!r} is not a game ID, such as {EXAMPLES}")
    # An ID has no spaces, so a line break is where a terminal or a message wrapped it.
    tail = re.sub(r"\s*\n\s*", "", tail.replace("\r", "\n")).strip()
    head = head.lower().rpartition("game id")[2].strip()  # copied along with its label
    if head == "daily":
        return daily(_parse_day(tail)).puzzle
    if head == "level":
        return numbered_puzzle(int(tail) if re.fullmatch(r"\d{1,9}", tail) else 0)
    if head.startswith(GRADED):
        return graded_puzzle(_parse_grade(head.removeprefix(GRADED)), _parse_seed(tail))
    if (rules := head.removesuffix(f"-{QUICK}")) != head:
        return Puzzle(parse_rules(rules), _parse_number(tail), quick=True)
    return Puzzle(parse_rules(head), _parse_seed(tail))


def graded_puzzle(grade: Grade, seed: str) -> Puzzle:
    """The level that the generator makes of a seed."""
    from gizmocade.arrows.levels.generator import generate

    if not seed:
        raise GizmocadeError(f"a new puzzle needs a seed, as in {GRADED}{grade}:lunch")
    return Puzzle.of_level(generate(grade, key_of(seed)), f"{GRADED}{grade}:{quoted(seed)}")


def is_level_id(game_id: str) -> bool:
    return game_id.startswith("level")


def parse_rules(text: str) -> Rules:
    size, *options = text.strip().lower().split("-")
    grid = Grid.parse(size)
    if unknown := [option for option in options if option not in (Start.CORNER, Spin.RANDOM)]:
        raise GizmocadeError(
            f"a game ID has no option {unknown[0][:40]!r}: it is mistyped or from a newer Gizmocade"
        )
    start = Start.CORNER if Start.CORNER in options else Start.CENTER
    return Rules(grid, start, Spin.RANDOM if Spin.RANDOM in options else Spin.CLOCKWISE)


def _parse_seed(text: str) -> str:
    if not re.search("%(?![0-9a-fA-F]{2})", text):
        with suppress(UnicodeDecodeError):
            return unquote(text, errors="surrogatepass")
    raise GizmocadeError("the game ID is cut off or mistyped after a % sign")


def _parse_number(text: str) -> str:
    if re.fullmatch(r"[0-9]{1,19}", text) and int(text) <= LARGEST_WORD:
        return str(int(text))
    raise GizmocadeError(f"a {QUICK} game's seed is a number of 63 bits, not {text[:40]!r}")


def _parse_grade(text: str) -> Grade:
    try:
        return Grade(text)
    except ValueError:
        raise GizmocadeError(f"{text[:40]!r} is not a grade: use {', '.join(Grade)}") from None


def _parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise GizmocadeError(f"{text[:40]!r} is not a date such as 2027-01-31") from None
