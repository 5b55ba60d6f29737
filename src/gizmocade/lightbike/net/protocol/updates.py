"""The datagrams of a round. Each repeats whatever is not yet acknowledged, so any may be lost.

A datagram is a row of whole numbers, seven bits to a byte. Times are in milliseconds.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.bike import MOST_WAITING_TURNS, Action
from gizmocade.lightbike.maps.lineup import MOST_PLAYERS
from gizmocade.lightbike.rules import Input

LONGEST_UPDATE = 1100  # bytes, which fit in any QUIC packet
MOST_A_TICK = MOST_WAITING_TURNS + 1  # inputs for one bike
LARGEST_NUMBER = 2**42 - 1

BOT_FAILED, DROPPED = "its bot failed", "lost the connection"

# Even a forfeit's reason is a number, so a datagram holds no text.
_INPUT_KINDS = (
    (Action.LEFT, ""),
    (Action.RIGHT, ""),
    (Action.BOOST, ""),
    (Action.BRAKE, ""),
    (Action.FORFEIT, BOT_FAILED),
    (Action.FORFEIT, DROPPED),
)


class ProtocolError(GizmocadeError):
    """The other side sent what no Gizmocade would."""


class Inputs(NamedTuple):
    """For each seat, all that it did after the last tick acknowledged, up to a tick `through`."""

    through: tuple[int, ...] = ()
    given: tuple[tuple[int, Input], ...] = ()  # each with its tick


class GuestUpdate(NamedTuple):
    sent_at: int  # by the guest's clock
    ping: int
    round: int  # the newest that the guest is ready to ride; 0 for none
    received: tuple[int, ...]  # for each seat, the tick through which it has the host's inputs
    inputs: Inputs  # of its own seats; any other is through tick 0

    def encode(self) -> bytes:
        head = self.sent_at, self.ping, self.round, len(self.received), *self.received
        return _pack([*head, *numbers_of(self.inputs)])

    @classmethod
    def decode(cls, data: bytes) -> "GuestUpdate":
        (sent_at, ping, number, seats), rest = _split(_unpack(data), 4)
        received, rest = _split(rest, seats)
        inputs = inputs_from(rest)
        if len(inputs.through) != seats:
            raise ProtocolError("an update has two different numbers of seats")
        return cls(sent_at, ping, number, tuple(received), inputs)


class HostUpdate(NamedTuple):
    sent_at: int  # by the host's clock
    lead: int  # the host's clock when the guest's last update came, less that one's `sent_at`
    round: int
    starts_at: int  # by the host's clock; 0 while somebody is not ready
    inputs: Inputs

    def encode(self) -> bytes:
        lead = 2 * abs(self.lead) + (self.lead < 0)
        return _pack([self.sent_at, lead, self.round, self.starts_at, *numbers_of(self.inputs)])

    @classmethod
    def decode(cls, data: bytes) -> "HostUpdate":
        (sent_at, lead, number, starts_at), rest = _split(_unpack(data), 4)
        lead = -(lead // 2) if lead % 2 else lead // 2
        return cls(sent_at, lead, number, starts_at, inputs_from(rest))


def numbers_of(inputs: Inputs) -> list[int]:
    """Two for all that a bike does in a tick, so that no rider can fill an update with a few ticks.

    The first has a digit, from 1, for each input. The tick is counted back from `through`.
    """
    numbers = [len(inputs.through), *inputs.through]
    for (tick, seat), together in groupby(inputs.given, lambda pair: (pair[0], pair[1].player)):
        kinds = 0
        for _, (_, action, reason) in together:
            kinds = kinds * len(_INPUT_KINDS) + _INPUT_KINDS.index((action, reason)) + 1
        numbers += (kinds - 1) * MOST_PLAYERS + seat, inputs.through[seat] - tick
    return numbers


def inputs_from(numbers: Sequence[int]) -> Inputs:
    (seats,), rest = _split(numbers, 1)
    through, rest = _split(rest, seats)
    if seats > MOST_PLAYERS or len(rest) % 2:
        raise ProtocolError("the inputs are garbled")
    given: list[tuple[int, Input]] = []
    counts: Counter[tuple[int, int]] = Counter()
    for code, ago in zip(rest[::2], rest[1::2], strict=True):
        number, seat = divmod(code, MOST_PLAYERS)
        if seat >= seats or ago >= through[seat]:
            raise ProtocolError("an input is for no known bike or tick")
        kinds = _kinds_in(number + 1)
        given += ((through[seat] - ago, Input(seat, *kind)) for kind in kinds)
        counts[seat, ago] += len(kinds)
        if counts[seat, ago] > MOST_A_TICK:
            raise ProtocolError(f"a bike has more than {MOST_A_TICK} inputs in one tick")
    return Inputs(tuple(through), tuple(given))


def _kinds_in(number: int) -> list[tuple[Action, str]]:
    kinds = []
    while number:
        number, digit = divmod(number - 1, len(_INPUT_KINDS))
        kinds.append(_INPUT_KINDS[digit])
    return kinds[::-1]


def _split(numbers: Sequence[int], count: int) -> tuple[Sequence[int], Sequence[int]]:
    if len(numbers) < count:
        raise ProtocolError("an update is cut short")
    return numbers[:count], numbers[count:]


def _pack(numbers: Iterable[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        while number > 0x7F:
            data.append(number & 0x7F | 0x80)
            number >>= 7
        data.append(number)
    return bytes(data)


def _unpack(data: bytes) -> list[int]:
    if len(data) > LONGEST_UPDATE:
        raise ProtocolError("an update is too long")
    numbers, number, shift = [], 0, 0
    for byte in data:
        number |= (byte & 0x7F) << shift
        if number > LARGEST_NUMBER:
            raise ProtocolError("a number is too large")
        if byte & 0x80:
            shift += 7
        else:
            numbers.append(number)
            number = shift = 0
    if shift:
        raise ProtocolError("an update is cut short")
    return numbers
