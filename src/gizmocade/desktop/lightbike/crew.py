"""The riders who are not people."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from gizmocade.desktop.lightbike.settings import PERSON
from gizmocade.lightbike.rules import Input, Round

LEVELS: tuple[str, ...] = ()


def rider_name(seat: str) -> str:
    return "Person" if seat == PERSON else seat


def check_seat(seat: str) -> None:
    pass


class Crew(QObject):
    ready_changed = Signal()
    ready = True

    def hire(self, seats: Sequence[str]) -> None:
        pass

    def begin(self, game: Round) -> None:
        pass

    def inputs(self, game: Round) -> list[Input]:
        return []

    def dismiss(self) -> None:
        pass
