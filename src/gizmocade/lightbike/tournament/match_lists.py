"""Which match each game in a folder came from, so that two versions of a bot are not mixed up.

`match-N.games` names the replays of the folder's Nth match, one a line.
"""

import re
from itertools import count
from pathlib import Path

from gizmocade.core.files import as_file_error, create_new, read_text

_NAME = re.compile(r"match-([0-9]{1,9})\.games")


def new_list(folder: Path) -> Path:
    """An empty list, numbered after the others, that no match running beside this can have."""
    numbers = count(max(_lists_in(folder), default=0) + 1)
    return next(filter(create_new, (folder / f"match-{number}.games" for number in numbers)))


def add_to_list(path: Path, replay_path: Path) -> None:
    with as_file_error("write", path), path.open("a", encoding="utf-8") as file:
        file.write(f"{replay_path.name}\n")


def list_paths(folder: Path) -> list[tuple[int, Path]]:
    """A folder's lists with their numbers, the earliest first."""
    return sorted(_lists_in(folder).items())


def read_list(path: Path) -> list[str]:
    return read_text(path, limit_mb=64).split()


def _lists_in(folder: Path) -> dict[int, Path]:
    paths = folder.glob("match-*.games")
    return {int(found[1]): path for path in paths if (found := _NAME.fullmatch(path.name))}
