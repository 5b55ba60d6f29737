"""Moments stored along a recording, to seek from and to put a replay back on course.

A pinball table magnifies a difference in the last bit until it decides the game, and systems and
releases do differ there. So inputs alone would not give the same game everywhere.
"""

import base64
import json
import math
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

import numpy as np

from gizmocade.core import records
from gizmocade.core.files import MEGABYTE
from gizmocade.core.records import Fields, RecordError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model.moment import Detail, Moment, MomentError, Swing
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.rule_moment import TOPIC_OF, Fact, RuleMoment
from gizmocade.gizmoball.session.session import Session
from gizmocade.gizmoball.session.turns import Turns

Value = TypeVar("Value")

MOST_DETAILED_BALLS = 32  # with more, taking the engine's detail would make a frame late
BYTES_A_TICK = 330  # what keyframes may take, which spaces large ones out: 12 MB in ten minutes
MOST_BYTES = 12 * MEGABYTE  # then every other one is dropped
MOST_UNPACKED = 48 * MEGABYTE  # of one keyframe

_TICK = attrgetter("tick")
_USUAL = Moment()._asdict()
_NUMBERS = ("ticks", "score", "lives", "hit_count", "ball_lost", "spawned", "nudged_left")


class Keyframe(NamedTuple):
    """A session after a tick, packed as text and read only when it is needed."""

    tick: int
    checksum: str
    exact: bool
    """Whether it has the engine's detail, without which a busy board soon goes another way."""
    packed: str

    @classmethod
    def of(cls, session: Session, *, exact: bool = False) -> "Keyframe":
        exact = exact or len(session.simulation.ball_ids) <= MOST_DETAILED_BALLS
        moment = session.simulation.moment(detail=exact)
        fields = _fields_of(moment) | {"practice": session.practice}
        if session.until_nudge:
            fields["nudged_at"] = session.nudged_at
        if turns := session.turns:
            tables = [[_fields_of(each), [b[1:5] for b in each.balls]] for each in turns.tables]
            fields["turns"] = turns.up, tables
        text = json.dumps(fields, separators=(",", ":"))
        motion = np.array([ball[1:5] for ball in moment.balls], "<f8")
        packed = zlib.compress(text.encode() + b"\n" + motion.tobytes(), 1)
        return cls(session.ticks, session.checksum(), exact, base64.b64encode(packed).decode())

    def restore(self, session: Session) -> None:
        """Make a session of the same board stand here. Raises RecordError if this is damaged."""
        try:
            fields, motion = _unpack(self.packed)
            practice = records.flag(fields.get("practice"), '"practice"')
            nudged_at = _number(fields.get("nudged_at", -math.inf))
            turns = _turns(fields.get("turns"), len(session.names)) if session.turns else None
            session.restore(_moment_of(fields, motion), practice, nudged_at, turns)
            if session.ticks != self.tick:
                raise RecordError("it is of another tick")
        except (RecordError, MomentError) as error:
            where = f"the keyframe at tick {self.tick:,}"
            raise RecordError(f"the replay is damaged in {where}: {error}") from None


class Keyframes:
    """The keyframes of one recording, in order and within `MOST_BYTES`."""

    def __init__(self, frames: Iterable[Keyframe] = ()) -> None:
        self.frames = list(frames)
        self.least_gap = TICKS_PER_SECOND
        self._thinning = 1
        self._measure()

    @property
    def last_tick(self) -> int:
        return self.frames[-1].tick if self.frames else 0

    @property
    def due(self) -> int:
        """The tick at which the next should be taken."""
        return self.last_tick + max(self.least_gap, self._gap * self._thinning)

    def before(self, tick: int, *, exact: bool = False) -> Keyframe | None:
        """The latest at or before a tick."""
        places = reversed(range(bisect_right(self.frames, tick, key=_TICK)))
        frames = map(self.frames.__getitem__, places)
        return next((frame for frame in frames if frame.exact or not exact), None)

    def tick_after(self, tick: int, limit: int) -> int:
        """The tick of the first one after a tick, or `limit` if that comes sooner."""
        place = bisect_right(self.frames, tick, key=_TICK)
        return min(self.frames[place].tick, limit) if place < len(self.frames) else limit

    def at(self, tick: int) -> Keyframe | None:
        frame = self.before(tick)
        return frame if frame and frame.tick == tick else None

    def correct(self, session: Session) -> None:
        """Put a session back on course, if it stands at a keyframe and differs from it."""
        if (frame := self.at(session.ticks)) and frame.checksum != session.checksum():
            frame.restore(session)

    def take(self, session: Session, *, exact: bool = False) -> None:
        """Add one at the end."""
        if self.frames and self.last_tick == session.ticks:
            if self.frames[-1].exact or not exact:
                return
            self._size -= len(self.frames.pop().packed)
        self.frames.append(frame := Keyframe.of(session, exact=exact))
        self._size += len(frame.packed)
        if not exact:
            self._gap = max(TICKS_PER_SECOND, len(frame.packed) // BYTES_A_TICK)
        if self._size > MOST_BYTES and len(self.frames) > 2:
            self.frames = self.frames[::-2][::-1]
            self._thinning *= 2
            self._measure()

    def cut(self, tick: int) -> None:
        """Forget those after a tick."""
        del self.frames[bisect_right(self.frames, tick, key=_TICK) :]
        self._measure()

    def within(self, size: int) -> tuple[Keyframe, ...]:
        """An even choice of about that many bytes, with the last one and the last exact one."""
        if self._size <= size:
            return tuple(self.frames)
        exact = self.before(self.last_tick, exact=True)
        chosen = self.frames[:: -math.ceil(self._size / size)]
        return tuple(sorted({*chosen, *([exact] if exact else ())}))

    def _measure(self) -> None:
        sizes = [len(frame.packed) for frame in self.frames]
        self._size = sum(sizes)
        self._gap = max(TICKS_PER_SECOND, min(sizes[-2:], default=0) // BYTES_A_TICK)


def _fields_of(moment: Moment) -> Fields:
    """All but the balls' motion, and what has its usual value."""
    fields = {name: value for name, value in moment._asdict().items() if value != _USUAL[name]}
    fields["balls"] = [ball.name for ball in moment.balls]
    if "rules" in fields:
        fields["rules"] = [[topic.word, *rest] for topic, *rest in moment.rules.facts()]
    if masses := {ball.name: ball.mass for ball in moment.balls if len(ball) > len(Ball._fields)}:
        fields["masses"] = masses
    if moment.held_keys:
        fields["held_keys"] = sorted(moment.held_keys)
    return fields


def _unpack(packed: str) -> tuple[Fields, list[list[float]]]:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(packed, validate=True), MOST_UNPACKED)
        text, _, motion = data.partition(b"\n")
        fields = json.loads(text)
        if unpacker.eof and isinstance(fields, dict):
            return fields, np.frombuffer(motion, "<f8").reshape(-1, 4).tolist()
    except (ValueError, RecursionError, zlib.error):
        pass
    raise RecordError("it cannot be unpacked")


def _moment_of(fields: Fields, motion: list[list[float]]) -> Moment:
    """Only types are checked here. The engine checks the values against the board."""
    names = _names(fields.get("balls"))
    if len(names) != len(motion):
        raise RecordError("its balls and their places differ in number")
    numbers = {name: _number(fields[name]) for name in _NUMBERS if name in fields}
    keys = records.items(fields.get("held_keys", []), "the keys")
    masses = _notes(fields.get("masses", {}))
    balls = (Ball(name, x, y, u, v) for name, (x, y, u, v) in zip(names, motion, strict=True))
    return Moment(
        balls=tuple(
            b.with_parameters(mass=masses[b.name]) if b.name in masses else b for b in balls
        ),
        queues=_by_name(fields.get("queues", {}), _names),
        shots=_by_name(fields.get("shots", {}), _name),
        flippers=_by_name(fields.get("flippers", {}), _swing),
        triggers=_by_name(fields.get("triggers", {}), _number),
        unserved=_names(fields.get("unserved", [])),
        held_keys=frozenset(records.whole_number(key, records.FROM_0, "a key") for key in keys),
        detail=_detail(fields["detail"]) if "detail" in fields else None,
        rules=RuleMoment.of(map(_fact, records.items(fields.get("rules", []), "the rules"))),
        **numbers,
    )


def _turns(value: object, players: int) -> Turns:
    match value:
        case [up, list(tables)] if len(tables) == players:
            up = records.whole_number(up, range(players), "the player who is up")
            return Turns(up, tuple(map(_table, tables)))
    raise records.wrong("the turns", "a player and a table for each", value)


def _table(value: object) -> Moment:
    match value:
        case [dict(fields), list(rows)] if all(type(r) is list and len(r) == 4 for r in rows):
            return _moment_of(fields, [list(map(_number, row)) for row in rows])
    raise records.wrong("a player's table", "its fields and its balls", value)


def _detail(value: object) -> Detail:
    match value:
        case [str(fingerprint), run, parts, list(free)]:
            notes = _by_name(parts, _notes)
            return Detail(fingerprint, _notes(run), notes, tuple(map(_notes, free)))
    raise records.wrong("the detail", "a list of four", value)


def _fact(value: object) -> Fact:
    match value:
        case [str(word), str(name), said] if word in TOPIC_OF:
            return Fact(TOPIC_OF[word], name, tuple(said) if isinstance(said, list) else said)
    raise records.wrong("a fact of the rules", "a topic, a name and a value", value)


def _swing(value: object) -> Swing:
    match value:
        case [angle, bool(raised)]:
            return Swing(_number(angle), raised)
    raise records.wrong("a flipper", "an angle and a flag", value)


def _by_name(value: object, read: Callable[[object], Value]) -> dict[str, Value]:
    if not isinstance(value, dict):
        raise records.wrong("a table", "an object", value)
    return {name: read(each) for name, each in value.items()}


def _notes(value: object) -> dict[str, float]:
    return _by_name(value, _number)


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(_name, records.items(value, "a row of names")))


def _name(value: object) -> str:
    return records.text(value, "a name")


def _number(value: object) -> Any:
    if not isinstance(value, int | float) or not (value == -math.inf or abs(value) < 2**64):
        raise records.wrong("a value", "a number", value)
    return value
