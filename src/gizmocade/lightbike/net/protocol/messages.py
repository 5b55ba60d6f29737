"""The messages that must arrive, and in order. Each is a JSON object.

They hold names, maps and numbers, which are checked as a file's are. None holds a command.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from importlib import metadata
from typing import Any, NamedTuple, TypeVar

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.records import Fields, RecordFormat
from gizmocade.core.text import shortened
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS, MOST_PLAYERS
from gizmocade.lightbike.net.protocol import updates
from gizmocade.lightbike.net.protocol.updates import Inputs, ProtocolError
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.replay import Replay, record
from gizmocade.lightbike.session.replay_file import replay_fields, replay_from
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import PERSON, Settings, tidy_name

PROTOCOL = 3  # add one for any change to a message or to the rules
MOST_MEMBERS = 16
MOST_RUNNING = 32  # other programs that a greeting may name
LONGEST_REASON = 200
HOST_LEFT = "the host has left the game"

# So that any two releases can tell each other that they differ, this stays at version 1, and
# `Hello.release` and `Goodbye` stay as they are.
_FORMAT = RecordFormat("a Light Bike message")
_NUMBERS = range(updates.LARGEST_NUMBER + 1)
_SCORING = "wins", "target", "points", "number"

Item = TypeVar("Item")


@cache
def this_release() -> str:
    return f"{metadata.version('gizmocade')} (protocol {PROTOCOL})"


class Entry(NamedTuple):
    """A rider for whom a guest asks a seat."""

    name: str
    computer: bool = False


class Seat(NamedTuple):
    name: str
    computer: bool
    member: int  # the number of the guest whose computer steers it


class Member(NamedTuple):
    """A guest whom the host has let in. One who has no seat is a spectator."""

    number: int
    name: str
    ping: int = 0  # ms
    present: bool = True
    hosts: bool = False  # whether it is at the host's own computer


class Hello(NamedTuple):
    release: str
    secret: str  # from the invite; "" without one
    name: str
    entries: tuple[Entry, ...]
    token: str = ""  # known only to this guest and the host; the same one gets the same seats
    member: int = 0  # which it was before, if it knows, in case two have that token
    program: int = 0  # which tells it from the other programs that share its store
    running: tuple[int, ...] = ()  # those of them that are in a game now, and keep their seats


class Enter(NamedTuple):
    """The guest has changed its riders."""

    entries: tuple[Entry, ...]


class Wait(NamedTuple):
    """The host has been asked whether to let the guest in."""


class Roster(NamedTuple):
    you: int
    members: tuple[Member, ...]
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...] = ()  # riders for whom there is no bike

    @property
    def dropped(self) -> list[Seat]:
        present = {member.number for member in self.members if member.present}
        return [seat for seat in self.seats if seat.member not in present]

    @property
    def has_rivals(self) -> bool:
        """Whether enough riders are here for a round to be a contest."""
        return len(self.seats) - len(self.dropped) >= FEWEST_PLAYERS

    @property
    def spectators(self) -> list[Member]:
        """The members who have asked for no bike."""
        riding = {seat.member for seat in (*self.seats, *self.waiting)}
        return [each for each in self.members if each.present and each.number not in riding]

    def names_of(self, member: Member) -> list[str]:
        """The names of a member's riders or, if none has a bike, its own."""
        return [seat.name for seat in self.seats if seat.member == member.number] or [member.name]


class Plan(NamedTuple):
    """Everybody is in the lobby, and this is what the host means to play."""

    session: Session
    map_order: MapOrder

    def settings(self) -> Settings:
        session, game = self.session, self.session.round
        scoring = session.target, bool(session.points)
        seats = (PERSON,) * len(game.bikes)
        return Settings(seats, game.map.name, game.map, game.pace, *scoring, self.map_order)


class RoundStart(NamedTuple):
    """The bikes line up for a round."""

    round: int
    session: Session
    seats: tuple[Seat, ...]


class Finish(NamedTuple):
    """The round is over."""

    inputs: Inputs  # all that the guest may yet lack
    checksum: str


class Goodbye(NamedTuple):
    reason: str
    as_planned: bool = False  # every round has been played


Message = Hello | Enter | Wait | Roster | Plan | RoundStart | Finish | Goodbye


def format_message(message: Message) -> str:
    fields: Fields = {"kind": type(message).__name__.lower(), **message._asdict()}
    if isinstance(message, Plan | RoundStart):
        fields["session"] = _session_fields(message.session)
    elif isinstance(message, Finish):
        fields["inputs"] = updates.numbers_of(message.inputs)
    return _FORMAT.dumps(fields)


def parse_message(text: str, kinds: Sequence[type[Message]]) -> Message:
    """Raises ProtocolError for anything but a sound message of one of those kinds."""
    known = {kind.__name__.lower(): kind for kind in kinds}
    try:
        fields = _FORMAT.loads(text)
        kind = known[records.word(fields.get("kind"), known, '"kind"')]
        if kind is Hello and (release := read_release(fields.get("release"))) != this_release():
            return Hello(release, "", "", ())  # the rest may mean anything
        message = kind(*(_READERS[key](fields.get(key)) for key in kind._fields))
    except GizmocadeError as error:
        raise ProtocolError(str(error)) from None
    if isinstance(message, RoundStart) and len(message.seats) != len(message.session.round.bikes):
        raise ProtocolError("a round does not have a seat for each bike")
    return message


def read_name(value: object) -> str:
    return tidy_name(records.text(value, "a name"))


def read_release(value: object) -> str:
    return _text(value, 40)


def _session_fields(session: Session) -> Fields:
    """The fields of a session whose round has not begun."""
    start = replay_fields(Replay.of(record(session)))
    return {"round": start, **{key: getattr(session, key) for key in _SCORING}}


def _session(value: object) -> Session:
    fields = records.known_fields(value, ("round", *_SCORING), "a session")
    replay = replay_from(fields.get("round"))
    game = replace(replay, map=replace(replay.map, name=_text(replay.map.name))).start()
    wins, points = (_list_of(_number, MOST_PLAYERS)(fields.get(key)) for key in ("wins", "points"))
    if len(wins) != len(game.bikes) or len(points) not in (0, len(wins)):
        raise records.wrong("a score", "a number for each bike", [wins, points])
    return Session(game, wins, _number(fields.get("target")), points, _number(fields.get("number")))


def _number(value: object) -> int:
    return records.whole_number(value, _NUMBERS, "a number")


def _flag(value: object) -> bool:
    return records.flag(value, "a flag")


def _text(value: object, longest: int = 64) -> str:
    return shortened(records.text(value, "a field"), longest)


def _list_of(read: Callable[[object], Item], most: int) -> Callable[[object], tuple[Item, ...]]:
    def read_all(value: object) -> tuple[Item, ...]:
        items = records.items(value, "a list")
        records.whole_number(len(items), range(most + 1), "the length of a list")
        return tuple(map(read, items))

    return read_all


def _row_of(
    kind: Callable[..., Item], *readers: Callable[[object], object]
) -> Callable[[object], Item]:
    def read_row(value: object) -> Item:
        if not isinstance(value, list) or len(value) != len(readers):
            raise records.wrong("a row", f"a list of {len(readers)}", value)
        return kind(*(read(item) for read, item in zip(readers, value, strict=True)))

    return read_row


_READERS: dict[str, Callable[[object], Any]] = {
    "release": read_release,
    "secret": _text,
    "token": _text,
    "member": _number,
    "program": _number,
    "running": _list_of(_number, MOST_RUNNING),
    "checksum": _text,
    "reason": lambda value: _text(value, LONGEST_REASON),
    "name": read_name,
    "you": _number,
    "round": _number,
    "as_planned": _flag,
    "session": _session,
    "map_order": lambda value: MapOrder(records.word(value, list(MapOrder), "the order of maps")),
    "entries": _list_of(_row_of(Entry, read_name, _flag), MOST_PLAYERS),
    "seats": _list_of(_row_of(Seat, read_name, _flag, _number), MOST_PLAYERS),
    "waiting": _list_of(_row_of(Seat, read_name, _flag, _number), MOST_MEMBERS * MOST_PLAYERS),
    "members": _list_of(_row_of(Member, _number, read_name, _number, _flag, _flag), MOST_MEMBERS),
    "inputs": lambda value: updates.inputs_from([*map(_number, records.items(value, "inputs"))]),
}
