"""One end of a connection, as bytes in and bytes out. Whatever carries them is somebody else's."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from gizmocade.core.files import MEGABYTE
from gizmocade.lightbike.net.protocol import messages
from gizmocade.lightbike.net.protocol.allowance import Allowance
from gizmocade.lightbike.net.protocol.messages import Message, format_message, parse_message
from gizmocade.lightbike.net.protocol.updates import ProtocolError

UPDATE_RATE, UPDATE_BURST = 90, 60  # more than this are ignored

_HEADER = 3  # bytes, which give the length of a compressed message


class Limits(NamedTuple):
    """What the other end may send."""

    kinds: tuple[type[Message], ...]
    longest: int  # bytes in a message, compressed or not
    rate: int  # messages a second
    burst: int


FROM_GUEST = Limits((messages.Hello, messages.Enter, messages.Goodbye), 2048, 40, 80)
FROM_HOST = Limits(
    (
        messages.Wait,
        messages.Roster,
        messages.Plan,
        messages.RoundStart,
        messages.Finish,
        messages.Goodbye,
    ),
    2 * MEGABYTE,
    100,
    300,
)


class PeerLink:
    """A stream of messages each way, and beside it updates, which may be lost or out of order."""

    def __init__(self, limits: Limits) -> None:
        self.stream_in, self.stream_out = bytearray(), bytearray()
        self.updates_in: list[bytes] = []
        self.updates_out: list[bytes] = []
        self.finished = False  # set at this end: nothing more will be sent or read
        self.broken = ""  # set by the carrier: why nothing more will arrive
        self._limits = limits
        self._messages = Allowance(limits.rate, limits.burst)
        self._updates = Allowance(UPDATE_RATE, UPDATE_BURST)

    def send(self, message: Message) -> None:
        if not (self.finished or self.broken):
            data = zlib.compress(format_message(message).encode())
            self.stream_out += len(data).to_bytes(_HEADER) + data

    def post(self, update: bytes) -> None:
        if not (self.finished or self.broken):
            self.updates_out.append(update)

    def say_goodbye(self, reason: str, *, as_planned: bool = False) -> None:
        self.send(messages.Goodbye(reason, as_planned))
        self.finished = True

    def messages(self, now: float) -> Iterator[Message]:
        """The messages that have arrived whole. Raises ProtocolError."""
        while len(self.stream_in) >= _HEADER and not self.finished:
            end = _HEADER + int.from_bytes(self.stream_in[:_HEADER])
            if end > self._limits.longest:
                raise ProtocolError("a message is too long")
            if len(self.stream_in) < end:
                return
            if not self._messages.take(now):
                raise ProtocolError("messages come too fast")
            data = bytes(self.stream_in[_HEADER:end])
            del self.stream_in[:end]
            yield parse_message(self._text_of(data), self._limits.kinds)

    def updates(self, now: float) -> list[bytes]:
        """The updates that have arrived or, if too many have, the newest, which repeat the rest."""
        arrived, self.updates_in = self.updates_in, []
        allowed = 0 if self.finished else sum(self._updates.take(now) for _ in arrived)
        return arrived[len(arrived) - allowed :]

    def take_output(self) -> tuple[bytes, list[bytes]]:
        """For the carrier: more of the stream, and the updates."""
        output = bytes(self.stream_out), self.updates_out
        self.stream_out, self.updates_out = bytearray(), []
        return output

    def hand_to(self, other: "PeerLink") -> None:
        """Carry everything to an end in the same program."""
        stream, updates = self.take_output()
        if not other.finished:
            other.stream_in += stream
            other.updates_in += updates

    def _text_of(self, data: bytes) -> str:
        inflater = zlib.decompressobj()
        try:
            text = inflater.decompress(data, self._limits.longest).decode()
        except (zlib.error, UnicodeDecodeError):
            raise ProtocolError("a message is garbled") from None
        if not inflater.eof:
            raise ProtocolError("a message is too long or cut short")
        return text
