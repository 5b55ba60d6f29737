"""The part of a round that can no longer change."""

from typing import NamedTuple

from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.net.protocol.messages import RoundStart
from gizmocade.lightbike.net.sync.round_inputs import RoundInputs
from gizmocade.lightbike.rules import Event, Round
from gizmocade.lightbike.session.replay import Replay, record
from gizmocade.lightbike.session.scoring import Score
from gizmocade.lightbike.session.session import Session

# How far a guest may ride beyond the confirmed round, in ticks. The host gives up on a silent
# rider well within this, so that nobody else has to wait for one.
WINDOW = 90


class RoundResult(NamedTuple):
    number: int
    replay: Replay
    winner: int | None
    ticks: int
    checksum: str
    score: Score  # of the match, with this round
    forfeits: tuple[str | None, ...]  # by seat: why, for each that did
    stalled: int | None = None  # frames in which a guest had to wait for the network


class ConfirmedRound:
    """It plays a tick once the host has the inputs for it of every bike that is still riding."""

    def __init__(self, start: Session) -> None:
        self.timeline = record(start)
        self.log = RoundInputs(len(start.round.bikes))

    @property
    def session(self) -> Session:
        return self.timeline.session

    @property
    def round(self) -> Round:
        return self.timeline.session.round

    def advance(self) -> list[Event]:
        game, through = self.round, self.log.through
        events: list[Event] = []
        while not game.over and all(through[seat] > game.ticks for seat in game.survivors):
            # A rider steers on until its crash is confirmed. Sides may differ on those inputs.
            given = self.log.at(game.ticks + 1)
            events += self.timeline.play([each for each in given if game.bikes[each.player].alive])
        return events

    def result(self, start: RoundStart) -> RoundResult:
        replay = Replay.of(self.timeline, [seat.name for seat in start.seats])
        game, checksum, score = self.round, self.session.checksum(), self.session.score
        crashes = [bike.crash for bike in game.bikes]
        forfeits = tuple(c.reason if c and c.cause is Cause.FORFEIT else None for c in crashes)
        return RoundResult(start.round, replay, game.winner, game.ticks, checksum, score, forfeits)
