"""A guest's side of a game, from its greeting until it leaves."""

from collections import deque
from collections.abc import Sequence

from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.guest.guest_round import GuestRound, Watcher
from gizmocade.lightbike.net.protocol import messages
from gizmocade.lightbike.net.protocol.cadence import Cadence
from gizmocade.lightbike.net.protocol.link import PeerLink
from gizmocade.lightbike.net.protocol.messages import Entry, Goodbye, Message, Roster
from gizmocade.lightbike.net.protocol.updates import GuestUpdate, HostUpdate, Inputs, ProtocolError
from gizmocade.lightbike.net.sync.clock import HostClock, milliseconds
from gizmocade.lightbike.net.sync.confirmed import RoundResult
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.session.settings import tidy_name

QUIET = 0.7  # seconds without an update, after which the guest says that it is waiting
GIVE_UP = 8  # and after which it takes the host to have gone
MOST_RESULTS = 1000

HOST_SILENT = "the host has stopped answering"


class Guest:
    """Call `greet` once the host is known, and `advance` for every frame."""

    def __init__(self, link: PeerLink, name: str, secret: str, entries: Sequence[Entry]) -> None:
        self.link = link
        self.pilots: Sequence[Pilot] = ()  # for the entries that are computers
        self.watcher: Watcher = lambda events: None
        self.is_asking = False  # whether it awaits the host's yes
        self.roster: Roster | None = None  # None until it is let in
        self.plan: messages.Plan | None = None
        self.round: GuestRound | None = None  # None in the lobby
        self.results: deque[RoundResult] = deque(maxlen=MOST_RESULTS)
        self.ending: Goodbye | None = None
        self.clock = HostClock()
        self._cadence = Cadence()
        self._began_at: float | None = None
        self._time = self._heard_at = 0.0
        self._hello = messages.Hello(
            messages.this_release(), secret, tidy_name(name), _tidy(entries)
        )

    @property
    def host_is_quiet(self) -> bool:
        return self._time - self._heard_at > QUIET

    @property
    def lacks_pilots(self) -> bool:
        """As when a program that was killed has been given back its computers' seats."""
        seats = self.round.own_seats if self.round and not self.ending else ()
        return sum(seat.computer for seat in seats) > len(self.pilots)

    def greet(self, claim: Claim, fingerprint: str = "") -> None:
        token = claim.token(fingerprint, self._hello.name)
        running = claim.running[: messages.MOST_RUNNING]
        self._hello = self._hello._replace(
            token=token, member=claim.member, program=claim.program, running=running
        )
        self.link.send(self._hello)

    def enter(self, entries: Sequence[Entry], pilots: Sequence[Pilot]) -> None:
        """Ask for seats for other riders, from the next match on."""
        if self.round and self.lacks_pilots:
            self.round.fill_seats(pilots)
        self.pilots = pilots
        self._hello = self._hello._replace(entries=_tidy(entries))
        if self._hello.token:  # or else the greeting is still to come, and will say so
            self.link.send(messages.Enter(self._hello.entries))

    def leave(self, reason: str = "you have left the game") -> None:
        self.link.say_goodbye(reason)
        self._end(Goodbye(reason))

    def advance(self, now: float) -> None:
        self.listen(now)
        if self.ending:
            return
        if ridden := self.round:
            host_time = self.clock.read(self._time, gently=ridden.is_under_way)
            if ridden.advance(host_time, self.watcher):
                self._cadence.hurry()
        if self._cadence.is_due(self._time):
            self._send_update()

    def listen(self, now: float) -> None:
        """Take in what has arrived. `advance` begins with this."""
        if self._began_at is None:
            self._began_at = now
        self._time = now - self._began_at
        try:
            for message in self.link.messages(self._time):
                self._obey(message)
            for data in self.link.updates(self._time):
                self._take_update(HostUpdate.decode(data))
        except ProtocolError as error:
            self.leave(f"cannot use what the host sent: {error}")
        if self.link.broken or self._time - self._heard_at > GIVE_UP:
            self._end(Goodbye(self.link.broken or HOST_SILENT))

    def _obey(self, message: Message) -> None:
        match message:
            case messages.Wait():
                self.is_asking = True
            case messages.Roster():
                self.roster, self.is_asking = message, False
            case messages.Plan() if self.roster:
                self._drop_round()
                self.plan = message
            case messages.RoundStart() if self.roster:
                self._drop_round()
                self.round = GuestRound(message, self.roster.you, self.pilots)
            case messages.Finish(inputs, checksum) if self.round:
                self._take_inputs(self.round, inputs)
                if self.round.session.checksum() != checksum:
                    raise ProtocolError("its round has ended differently from this one")
            case messages.Goodbye():
                self._end(message)
            case _:
                raise ProtocolError("a message is out of turn")

    def _take_update(self, update: HostUpdate) -> None:
        self._heard_at = self._time
        self.clock.observe(update.sent_at / 1000, update.lead / 1000, self._time)
        if self.round and update.round == self.round.start.round and self.clock.is_set:
            self.round.starts_at = update.starts_at / 1000
            self._take_inputs(self.round, update.inputs)

    def _take_inputs(self, ridden: GuestRound, inputs: Inputs) -> None:
        if not ridden.over:
            ridden.receive(inputs)
            if ridden.over:
                result = ridden.rollback.confirmed.result(ridden.start)
                self.results.append(result._replace(stalled=ridden.stalled))

    def _send_update(self) -> None:
        sent_at, ping = milliseconds(self._time), milliseconds(self.clock.ping)
        update, ridden = GuestUpdate(sent_at, ping, 0, (), Inputs()), self.round
        if ridden and self.clock.is_set and (ridden.starts_at or ridden.pilots_are_ready):
            update = update._replace(
                round=ridden.start.round,
                received=tuple(ridden.rollback.confirmed.log.through),
                inputs=ridden.rollback.unacknowledged(),
            )
        self.link.post(update.encode())

    def _drop_round(self) -> None:
        if self.round:
            self.round.riders.close()
        self.round = None

    def _end(self, goodbye: Goodbye) -> None:
        """The round stays, for its score."""
        self.ending = self.ending or goodbye
        self.link.finished = True
        if self.round:
            self.round.riders.close()


def _tidy(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    return tuple(entry._replace(name=tidy_name(entry.name)) for entry in entries)
