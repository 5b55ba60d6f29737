"""Warnings of what another program added to its format, which may stand on every line of a file."""

from collections import Counter
from collections.abc import Mapping

from gizmocade.core.text import counted
from gizmocade.gizmoball.fileformat.advice import quoted
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.model.spelling import nearest

_MOST_REPEATS = 10
_MOST_SUGGESTIONS = 200  # each costs as much as reading ten lines


class Omissions:
    """Warns of the first few of each, and counts the rest."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._counts: Counter[str] = Counter()
        self._last_lines: dict[str, int] = {}
        self._looked_up: set[str] = set()

    def statement(self, line: int, word: str, known: Mapping[str, str]) -> None:
        """`known` has the right spelling of each word that would do, by its lower case.

        Raises `ValueError` for what is only one of those, misspelt.
        """
        if ":" not in word and (meant := self._meant(word, known)):  # not of another namespace
            raise ValueError(f"there is no such thing as {quoted(word)}; did you mean {meant}?")
        self._log.lines_ignored += 1
        self._warn(line, f"{quoted(word)} is left out", word, known)

    def attribute(self, line: int, word: str, name: str, known: Mapping[str, str]) -> None:
        self._log.words_ignored += 1
        self._warn(line, f"{quoted(name)} of {word} is ignored", name, known)

    def count_the_rest(self) -> None:
        for effect, line in self._last_lines.items():
            rest = counted(self._counts[effect] - _MOST_REPEATS - 1, "more place")
            self._log.warn(line, f"{effect} here too, and in {rest}")

    def _meant(self, word: str, known: Mapping[str, str]) -> str | None:
        if len(self._looked_up) < _MOST_SUGGESTIONS:
            self._looked_up.add(word)
        near = nearest(word, known) if word in self._looked_up else None
        return near and known[near]

    def _warn(self, line: int, effect: str, word: str, known: Mapping[str, str]) -> None:
        self._counts[effect] += 1
        if self._counts[effect] > _MOST_REPEATS:
            self._last_lines.setdefault(effect, line)
            return
        meant = self._meant(word, known)
        remedy = f"did you mean {meant}?" if meant else "the board may play differently"
        self._log.warn(line, f"{effect}, as Gizmocade has no such thing; {remedy}")
