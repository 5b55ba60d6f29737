"""Maps by name: files, the bundled ones, and generated ones."""

import os
import re
from pathlib import Path

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike import mapgen
from gizmocade.lightbike.maps.arena import CLASSIC, Map, read_map

GENERATED = "generated"

_BUNDLED = Path(__file__).parent / "maps" / "bundled"
_GENERATED = re.compile(rf"(?i){GENERATED}(?:-([0-9]{{1,9}})(?:[x×]([0-9]{{1,9}})(?:-(.+))?)?)?")
_PLAIN_NAME = re.compile(r"[\w-]+")


def load_map(source: str, seed: int = 1) -> Map:
    """The map in a file or, if there is no such file, the map of that name."""
    if not is_file(source):
        if arena := named_map(source, seed):
            return arena
        if _PLAIN_NAME.fullmatch(source) and not os.path.lexists(source):
            names = ", ".join(bundled_names())
            raise GizmocadeError(f"{source} is neither a file nor a bundled map ({names})")
    return read_map(Path(source))


def is_file(source: str) -> bool:
    return os.path.isfile(source)  # noqa: PTH113 (a Path raises if the name is too long)


def named_map(name: str, seed: int = 1) -> Map | None:
    """A bundled map, or one made from the seed for `generated[-W[xH]]`.

    A generated map's own name, which ends in its seed, gives that very map again.
    """
    if found := _GENERATED.fullmatch(name):
        width, height = (int(side) if side else None for side in found.groups()[:2])
        return mapgen.generate(found[3] or seed, width, height)
    return bundled_map(name.lower()) if name.lower() in bundled_names() else None


def bundled_names() -> list[str]:
    return [CLASSIC.name, *sorted(path.stem for path in _BUNDLED.glob("*.txt"))]


def bundled_map(name: str) -> Map:
    return CLASSIC if name == CLASSIC.name else read_map(_BUNDLED / f"{name}.txt")


def is_bundled(arena: Map) -> bool:
    return arena.name in bundled_names() and arena == bundled_map(arena.name)


def is_generated(arena: Map) -> bool:
    found = _GENERATED.fullmatch(arena.name)
    if not (found and found[3]) or (int(found[1]), int(found[2])) != (arena.width, arena.height):
        return False
    return min(arena.width, arena.height) >= mapgen.SHORTEST_SIDE and arena == named_map(arena.name)
