"""A hosted game, from its lobby to its last round."""

from contextlib import suppress
from dataclasses import replace

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS
from gizmocade.lightbike.net.host.admission import Admission
from gizmocade.lightbike.net.host.hosted_round import HostedRound
from gizmocade.lightbike.net.host.lobby import Lobby
from gizmocade.lightbike.net.host.visitor import SILENCE, Visitor
from gizmocade.lightbike.net.protocol import messages
from gizmocade.lightbike.net.protocol.allowance import Allowance
from gizmocade.lightbike.net.protocol.link import PeerLink
from gizmocade.lightbike.net.protocol.messages import MOST_MEMBERS, Hello, Message, Seat
from gizmocade.lightbike.net.protocol.updates import GuestUpdate, HostUpdate, Inputs, ProtocolError
from gizmocade.lightbike.net.sync.clock import milliseconds
from gizmocade.lightbike.session.countdown import COUNTS, TICKS_A_COUNT
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import PERSON, Settings

COUNTDOWN = COUNTS * TICKS_A_COUNT / TICKS_PER_SECOND  # seconds
LONGEST_STEP = 0.25  # seconds; if the host's computer stalls for longer, so does its clock
SECONDS_TO_GET_READY = 8
SECONDS_BETWEEN_PINGS = 2
LOBBY_RATE = 20  # times a second, so that a guest who keeps changing cannot flood the others
SHORTEST_LEAD = 0.6  # seconds from naming a round's start to the start, for the news to get round


class Host:
    """Give it each new connection, and call `advance` often."""

    def __init__(self, admission: Admission, lobby: Lobby, settings: Settings) -> None:
        """The settings give the map, the pace and the scoring. The lobby gives the seats."""
        self.admission, self.lobby, self.settings = admission, lobby, settings
        self.time = 0.0  # the clock that every guest follows
        self.round: HostedRound | None = None  # None in the lobby
        self._guests: dict[int, Visitor] = {}  # by member
        self._rounds = 0
        self._countdown = 0.0
        self._advanced_at: float | None = None
        self._told: object = None  # what the last roster said, apart from the pings
        self._told_at = 0.0
        self._announcements = Allowance(LOBBY_RATE, burst=4)
        self._planned_for = 0  # the number of bikes in the last plan that was sent

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._match_seats or self.lobby.seating()

    @property
    def roster(self) -> messages.Roster:
        seats = self.seats
        waiting = tuple(rider for rider in self.lobby.queue() if rider not in seats)
        return messages.Roster(0, tuple(self.lobby.members.values()), seats, waiting)

    @property
    def _match_seats(self) -> tuple[Seat, ...]:
        return self.round.start.seats if self.round else ()

    @property
    def present(self) -> set[int]:
        return {number for number, member in self.lobby.members.items() if member.present}

    def connect(self, link: PeerLink, address: str) -> None:
        self.admission.visitors.append(Visitor(link, address, self.time, self.time))

    def propose(self, settings: Settings) -> None:
        """Bring everybody to the lobby, and show them what is to be played."""
        self.settings = settings
        self.round, self._planned_for = None, 0

    def start_match(self, countdown: float) -> None:
        """With whoever now has a seat. Raises GizmocadeError if they are too few or too many."""
        seats = self.lobby.seating()
        if len(seats) < FEWEST_PLAYERS:
            raise GizmocadeError("a match needs two bikes: wait for a guest, or add a rider")
        self._line_up(self._new_match(len(seats)), seats, countdown)

    def next_round(self, countdown: float) -> None:
        if self.round and self.round.may_restart:
            last = self.round.confirmed.session
            arena = self.settings.map_order.after(last.round.map, len(self.seats))
            self._line_up(last.next_round(arena), self.seats, countdown)

    def remove(self, member: int) -> None:
        """From then on, whoever comes from that guest's address waits for the host's yes."""
        if (visitor := self._guests.get(member)) and visitor.address:
            visitor.link.say_goodbye("the host has removed you from the game")
            self.admission.barred.add(visitor.address)

    def close(self, reason: str, *, as_planned: bool = False) -> None:
        for visitor in self._guests.values():
            visitor.link.say_goodbye(reason, as_planned=as_planned)
        for visitor in self.admission.visitors:
            visitor.link.say_goodbye(reason)

    def advance(self, now: float) -> None:
        if self._advanced_at is not None:
            self.time += min(now - self._advanced_at, LONGEST_STEP)
        self._advanced_at = now
        for visitor in self.admission.visitors:
            self._hear(visitor, None)
        for member, visitor in self._guests.items():
            self._hear(visitor, member)
        self._update_members()
        if self.round and not self.round.over:
            self._referee(self.round)
        self.admission.tidy(self.time)
        for visitor in list(self.admission.visitors):
            if visitor.hello and visitor.welcome_at is not None:
                self._admit(visitor, visitor.hello, visitor.welcome_at)
        self._send_lobby()
        for visitor in (*self.admission.visitors, *self._guests.values()):
            if visitor.latest.sent_at >= 0 and visitor.cadence.is_due(self.time):
                self._send_update(visitor)

    def _hear(self, visitor: Visitor, member: int | None) -> None:
        try:
            for message in visitor.link.messages(self.time):
                self._obey(visitor, member, message)
            for data in visitor.link.updates(self.time):
                self._take_update(visitor, member, GuestUpdate.decode(data))
        except ProtocolError as error:
            visitor.link.say_goodbye(f"the host could not use what it was sent: {error}")

    def _obey(self, visitor: Visitor, member: int | None, message: Message) -> None:
        match message:
            case messages.Hello() if visitor.hello is None:
                self.admission.greet(visitor, message, self.time)
            case messages.Enter(entries) if visitor.hello:
                visitor.hello = visitor.hello._replace(entries=entries)
                if member:
                    self.lobby.enter(member, entries, self._match_seats)
            case messages.Goodbye():
                visitor.link.finished = True
            case _:
                raise ProtocolError("a message is out of turn")

    def _take_update(self, visitor: Visitor, member: int | None, update: GuestUpdate) -> None:
        if update.sent_at <= visitor.latest.sent_at:  # a newer one has said it all
            return
        visitor.latest, visitor.heard_at = update, self.time
        visitor.lead = milliseconds(self.time) - update.sent_at
        if member and self.round and self.round.receive(member, update):
            for number, other in self._guests.items():
                if number != member:
                    other.cadence.hurry()

    def _update_members(self) -> None:
        """Whoever has gone is forgotten, unless there is a seat and a score to come back to."""
        seated = {seat.member for seat in self._match_seats}
        members = self.lobby.members
        for number, visitor in list(self._guests.items()):
            if visitor.is_gone and number not in seated:
                self.lobby.remove(number)
                del self._guests[number]
            else:
                ping, present = min(visitor.latest.ping, 9999), visitor.is_present(self.time)
                members[number] = members[number]._replace(ping=ping, present=present)

    def _admit(self, visitor: Visitor, hello: Hello, welcome_at: float) -> None:
        """Only its token takes the place of a guest who has dropped."""
        own = [number for number, old in self._guests.items() if old.gives_way_to(hello)]
        own = [hello.member] if hello.member in own else own
        number = next((each for each in own if each not in self.present), None)
        if number:
            self._guests[number].link.say_goodbye("you have joined again from another window")
        elif own and self.time - welcome_at < SILENCE:
            return  # it may be this very guest, whose old connection has not yet been missed
        elif len(self._guests) == MOST_MEMBERS:
            visitor.link.say_goodbye("the game is full; try again when somebody has left")
            return
        else:
            number = self.lobby.add(hello.name, self._match_seats, hosts=not visitor.address)
        self.admission.visitors.remove(visitor)
        self._guests[number] = visitor
        self.lobby.enter(number, hello.entries, self._match_seats)
        self._planned_for = 0
        self._send_roster(number)  # from which it learns which seats are its own
        if self.round:
            visitor.link.send(messages.Plan(self.round.start.session, self.settings.map_order))
            visitor.link.send(self.round.start)
            if self.round.over:
                visitor.link.send(self.round.finish_for(visitor.latest))

    def _line_up(self, session: Session, seats: tuple[Seat, ...], countdown: float) -> None:
        self._rounds += 1
        self._countdown = countdown
        self.round = HostedRound(messages.RoundStart(self._rounds, session, seats), self.time)
        self._send_to_all(self.round.start)

    def _referee(self, hosted: HostedRound) -> None:
        present = self.present
        if hosted.starts_at is None:
            riders = {seat.member for seat in hosted.start.seats} & present
            ready = all(self._guests[n].latest.round == hosted.start.round for n in riders)
            if ready or self.time - hosted.called_at > SECONDS_TO_GET_READY:
                lead = max(self._countdown, SHORTEST_LEAD)
                hosted.starts_at = milliseconds(self.time + lead) / 1000
        hosted.advance(self.time, present)
        if hosted.over:
            for visitor in self._guests.values():
                visitor.link.send(hosted.finish_for(visitor.latest))

    def _send_lobby(self) -> None:
        _, members, seats, waiting = self.roster
        news = [(member.number, member.present) for member in members], seats, waiting
        is_due = news != self._told or self.time - self._told_at > SECONDS_BETWEEN_PINGS
        if is_due and self._announcements.take(self.time):
            self._told, self._told_at = news, self.time
            for number in self._guests:
                self._send_roster(number)
        bikes = max(FEWEST_PLAYERS, len(seats))
        if not self.round and bikes != self._planned_for and self._announcements.take(self.time):
            self._planned_for = bikes
            self._send_to_all(messages.Plan(self._preview(bikes), self.settings.map_order))

    def _new_match(self, bikes: int) -> Session:
        return replace(self.settings, seats=(PERSON,) * bikes).new_match().session

    def _preview(self, bikes: int) -> Session:
        with suppress(GizmocadeError):  # no room, which `start_match` will say
            return self._new_match(bikes)
        return self._new_match(FEWEST_PLAYERS)

    def _send_roster(self, number: int) -> None:
        self._guests[number].link.send(self.roster._replace(you=number))

    def _send_update(self, visitor: Visitor) -> None:
        update = HostUpdate(milliseconds(self.time), visitor.lead, 0, 0, Inputs())
        hosted = self.round
        if hosted and hosted.starts_at is not None and visitor not in self.admission.visitors:
            update = update._replace(
                round=hosted.start.round,
                starts_at=milliseconds(hosted.starts_at),
                inputs=hosted.inputs_for(visitor.latest),
            )
        visitor.link.post(update.encode())

    def _send_to_all(self, message: Message) -> None:
        for visitor in self._guests.values():
            visitor.link.send(message)
