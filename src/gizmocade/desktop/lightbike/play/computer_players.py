"""The riders who are not people."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from gizmocade.desktop.shell.warmup import Warmup, warm_up
from gizmocade.lightbike.bot import KERNELS
from gizmocade.lightbike.players import Pilot, make_pilot
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.settings import PERSON


def rider_name(seat: str) -> str:
    if seat == PERSON:
        return "Person"
    return f"Computer: {level}" if (level := level_named(seat)) else seat


class Crew(QObject):
    """The pilots of one match. They wait for the search engine only if one of them needs it."""

    became_ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.warmup: Warmup | None = None
        self._pilots: dict[int, Pilot] = {}

    @property
    def ready(self) -> bool:
        return self.warmup is None or self.warmup.ready

    def hire(self, seats: Sequence[str]) -> None:
        self.dismiss()
        self._pilots = {n: make_pilot(seat) for n, seat in enumerate(seats) if seat != PERSON}
        if any(map(level_named, seats)):
            self.warmup = warm_up(KERNELS)
            self.warmup.finished.connect(self.became_ready)

    def begin(self, game: Round) -> None:
        """Let the pilots start thinking. Call it again on `became_ready`."""
        if self.ready:
            for player, pilot in self._pilots.items():
                pilot.begin(game, player)

    def inputs(self, game: Round) -> list[Input]:
        return [given for pilot in self._pilots.values() for given in pilot.inputs(game)]

    def watch(self, game: Round) -> None:
        for pilot in self._pilots.values():
            pilot.watch(game)

    def dismiss(self) -> None:
        for pilot in self._pilots.values():
            pilot.close()
        if self.warmup:
            self.warmup.finished.disconnect(self.became_ready)
        self._pilots, self.warmup = {}, None
