"""The challenges that come with the arcade. The numbers of their files give their order."""

from functools import cache
from pathlib import Path

from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.fileformat.reader import parse_board


def challenge_names() -> list[str]:
    """From the easiest to the hardest."""
    return list(_files())


def challenge_text(name: str) -> str:
    return _files()[name].read_text(encoding="utf-8")


@cache
def bundled_challenge(name: str) -> Challenge:
    return Challenge(parse_board(challenge_text(name)).board, name)


def next_after(challenge: Challenge) -> Challenge | None:
    """The next challenge, or None after the last and after one that is not bundled."""
    names = challenge_names()
    later = names[names.index(challenge.name) + 1 :] if challenge.name else []
    return bundled_challenge(later[0]) if later else None


@cache
def _files() -> dict[str, Path]:
    found = sorted(Path(__file__).parent.iterdir())
    return {file.name[3:-4]: file for file in found if file.name.endswith(".txt")}
