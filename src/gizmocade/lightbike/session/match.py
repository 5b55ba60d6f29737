"""A match as it is played live: pausing, the next round, and everybody's input."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.rules import Event, Round
from gizmocade.lightbike.session.countdown import TICKS_A_COUNT, Countdown
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.replay import Replay, RoundTimeline, record
from gizmocade.lightbike.session.riders import Riders, may_restart
from gizmocade.lightbike.session.session import Session


class Phase(Enum):
    READY = auto()
    STARTING = auto()  # asked to start, but the pilots are not yet ready
    COUNTING = auto()
    RIDING = auto()
    PAUSED = auto()
    OVER = auto()


class Match:
    """Call `prepare` once, `tick` sixty times a second, and `close` at the end.

    A bike that has no pilot is a person's.
    """

    def __init__(self, start: Session, pilots: Mapping[int, Pilot] = {}) -> None:
        self.timeline = record(start)
        self.phase = Phase.READY
        self.people = [player for player in range(len(start.round.bikes)) if player not in pilots]
        self.last_round: Replay | None = None
        self.prepared = False
        self.names: Sequence[str] = ()  # of the riders, for replays
        self.countdown, self.map_order = Countdown.NEVER, MapOrder.SAME
        self._ticks_to_count = 0
        self._starts_are_new = False
        self.missing: dict[int, str] = {}  # why each bot that a continued match awaits cannot ride
        self._untried: set[int] = set()  # pilots that have not answered since it was continued
        self._riders = Riders(self.people, pilots)

    @property
    def session(self) -> Session:
        return self.timeline.session

    @property
    def round(self) -> Round:
        return self.timeline.session.round

    @property
    def has_begun(self) -> bool:
        return self.round.ticks > 0 or any(self.session.score)

    @property
    def count(self) -> int:
        """The number that a countdown has reached, or 0 if there is none."""
        return -(-self._ticks_to_count // TICKS_A_COUNT) if self.phase is Phase.COUNTING else 0

    @property
    def may_restart(self) -> bool:
        return may_restart(self.round, self.people)

    def go_on_from(self, timeline: RoundTimeline, last_round: Replay | None) -> None:
        """Continue a kept match, paused. Call this before `prepare`.

        No bike moves until its pilot has answered, so a bot that has gone costs nobody a round.
        """
        self.timeline, self.last_round = timeline, last_round
        self.phase = Phase.OVER if self.round.over else Phase.PAUSED
        self._untried = set(self._riders.pilots)

    def prepare(self) -> None:
        """Let the pilots start thinking. Load the search engine first, if any of them needs it."""
        self.prepared = True
        self._riders.begin(self.round)
        if self.phase is Phase.STARTING:
            self._start_if_ready()

    def resume(self) -> None:
        if not self.round.over:
            for player in self.missing:
                self._riders.pilots[player].begin(self.round, player)
            self.phase, self.missing = Phase.STARTING, {}
            self._start_if_ready()

    def pause(self) -> None:
        if self.phase in (Phase.RIDING, Phase.COUNTING, Phase.STARTING):
            self.phase = Phase.PAUSED if self.prepared or self.has_begun else Phase.READY

    def restart(self) -> None:
        """Start the next round."""
        last = self.round
        arena = self.map_order.after(last.map, len(last.bikes))
        self.timeline = record(self.session.next_round(arena))
        self._starts_are_new = (self.round.map, self.round.starts) != (last.map, last.starts)
        if self.prepared:
            self.prepare()
        self.resume()

    def steer(self, player: int, action: Action) -> None:
        if self.phase is Phase.RIDING:
            self._riders.steer(self.round, player, action)

    def tick(self) -> list[Event]:
        """Bikes move only while riding."""
        if self.phase is Phase.STARTING:
            self._start_if_ready()
            return []
        if self.phase is Phase.COUNTING:
            self._count_from(self._ticks_to_count - 1)
            return []
        if self.phase is not Phase.RIDING:
            return []
        game, riders = self.round, self._riders
        events: list[Event] = self.timeline.play(riders.inputs(game))
        riders.watch(game)
        if game.over:
            self.phase, self.last_round = Phase.OVER, Replay.of(self.timeline, self.names)
        return events

    def close(self) -> None:
        self._riders.close()
        self._untried = set()

    def _start_if_ready(self) -> None:
        if not self.prepared:
            return
        self._untried = {n for n in self._untried if not self._riders.pilots[n].has_answered}
        awaited = sorted(self._untried.intersection(self.round.survivors))
        self.missing = {n: fault for n in awaited if (fault := self._riders.pilots[n].fault)}
        if self.missing:
            self.phase = Phase.PAUSED
        elif not awaited:
            changed = self._starts_are_new and self.round.ticks == 0
            self._count_from(self.countdown.ticks(changed=changed))

    def _count_from(self, ticks: int) -> None:
        self._ticks_to_count, self.phase = ticks, Phase.COUNTING if ticks else Phase.RIDING
