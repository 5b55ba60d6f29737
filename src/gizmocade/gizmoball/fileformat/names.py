"""What the names in a board file mean, as its lines are carried out."""

import bisect
import heapq
import itertools
from collections.abc import Iterator

from gizmocade.gizmoball.fileformat.syntax import Instruction
from gizmocade.gizmoball.model.parts import OUTER_WALLS

_NAME_SLOTS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(["Connect", "Deliver", "BinWire"], (0, 1)),
    "KeyConnect": (3,),
    "When": (0, 2),
    "WhenKey": (2,),
    "Within": (),
}


class NameResolver:
    """Maps the file's names to the board's, and holds the instructions that wait for one.

    The two differ where a file uses one name for two things, or two names for one.
    """

    def __init__(self, defined_somewhere: set[str]) -> None:
        self._in_file = defined_somewhere
        self._meanings = {OUTER_WALLS: OUTER_WALLS}
        self._aliases: dict[str, dict[str, None]] = {}  # the file's names for each of the board's
        self._latest: dict[str, tuple[int, str]] = {}  # the line and meaning of each definition
        self._earlier: dict[str, list[tuple[int, str]]] = {}  # those before it, if there are any
        self._copies: dict[str, int] = {}
        self._waiting: dict[str, list[Instruction]] = {}  # heaps, by line
        self._excuses: dict[str, str] = {}

    def meaning(self, name: str) -> str | None:
        return self._meanings.get(name)

    def first_for(self, meaning: str) -> str:
        """The name under which the file first placed a thing."""
        return next(iter(self._aliases[meaning]))

    def unused(self, name: str) -> str:
        """A name on the board for a new thing that the file calls `name`."""
        candidate = name
        while candidate in self._aliases or (candidate != name and candidate in self._in_file):
            self._copies[name] = self._copies.get(name, 1) + 1
            candidate = f"{name}_{self._copies[name]}"
        return candidate

    def define(self, name: str, meaning: str, line: int) -> None:
        self._meanings[name] = meaning
        if name in self._latest:
            self._earlier.setdefault(name, []).append(self._latest[name])
        self._latest[name] = line, meaning
        self._aliases.setdefault(meaning, {})[name] = None

    def forget(self, meaning: str, line: int) -> None:
        for name in self._aliases.pop(meaning):
            if self._meanings.get(name) == meaning:
                del self._meanings[name]
                self._excuses[name] = (
                    f"{name} was deleted on line {line}; remove one of these lines"
                )

    def blame(self, name: str, line: int) -> None:
        """Note that a name is missing because of an error on this line."""
        self._excuses[name] = f"{name} does not exist, as line {line} has an error; fix that first"

    def resolve(self, instruction: Instruction) -> list[object] | None:
        """The arguments with the board's names. If one is not defined, the instruction waits."""
        line, keyword, given = instruction
        arguments = list(given)
        for slot in _slots(keyword):
            name = arguments[slot]
            if meaning := self._meaning_on(line, name):
                arguments[slot] = meaning
            else:
                heapq.heappush(self._waiting.setdefault(name, []), instruction)
                return None
        return arguments

    def woken(self, name: str) -> Iterator[Instruction]:
        """The instructions that waited for a name, in order, for as long as it stays defined."""
        waiting = self._waiting.get(name)
        while waiting and name in self._meanings:
            yield heapq.heappop(waiting)

    def still_waiting(self) -> Iterator[tuple[int, str]]:
        """The line and the error of each instruction whose name never came."""
        if not any(self._waiting.values()):
            return
        by_lower_case = {name.lower(): name for name in self._meanings}
        for instruction in itertools.chain(*self._waiting.values()):
            line, keyword, arguments = instruction
            names = dict.fromkeys(arguments[slot] for slot in _slots(keyword))
            causes = (
                self._excuses.get(name) or _never_defined(name, by_lower_case)
                for name in names
                if not self._meaning_on(line, name)
            )
            yield line, ". Also, ".join(causes).replace("?. ", "? ")

    def _meaning_on(self, line: int, name: str) -> str | None:
        """What a name means on a line, which is never a namesake that came while it waited."""
        if (earlier := self._earlier.get(name)) and line < self._latest[name][0]:
            _, meaning = earlier[max(bisect.bisect(earlier, (line, "")) - 1, 0)]
            if name in self._aliases.get(meaning, ()):
                return meaning
        if name not in self._in_file and name.lower() == OUTER_WALLS.lower():
            return OUTER_WALLS
        return self._meanings.get(name)


def _slots(keyword: str) -> tuple[int, ...]:
    return _NAME_SLOTS.get(keyword, (0,))


def _never_defined(name: str, by_lower_case: dict[str, str]) -> str:
    near = by_lower_case.get(name.lower()) or by_lower_case.get(f"{name.lower()}s")
    remedy = f"did you mean {near}?" if near else "define it, or correct the name"
    return f"nothing is named {name}; {remedy}"
