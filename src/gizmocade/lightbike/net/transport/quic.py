"""A link carried by a QUIC connection, which encrypts it and makes its stream reliable."""

import logging
from collections.abc import Callable
from typing import Any

from aioquic.quic import events
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.connection import QuicConnection
from aioquic.quic.exceptions import QuicError

from gizmocade.lightbike.net.protocol.allowance import Allowance
from gizmocade.lightbike.net.protocol.link import PeerLink
from gizmocade.lightbike.net.protocol.updates import LONGEST_UPDATE
from gizmocade.lightbike.net.transport.udp import Place

ID_LENGTH = 4  # bytes of each packet that name its connection
IDLE_SECONDS = 12
LINGER_SECONDS = 3  # for which a last message may be sent again, until the other end hangs up
PACKET_RATE, PACKET_BURST = 200, 200  # more than this are not even decrypted
STRAY_RATE = 20  # packets a second from other addresses, to which a guest may have moved

_STREAM = 0
_LONGEST_SILENCE = 0.06  # seconds

logging.getLogger("quic").addHandler(logging.NullHandler())  # or bad packets would be printed


def configuration(**settings: Any) -> QuicConfiguration:
    return QuicConfiguration(
        alpn_protocols=["gizmocade-lightbike"],
        connection_id_length=ID_LENGTH,
        idle_timeout=IDLE_SECONDS,
        max_data=1 << 16,
        max_stream_data=1 << 16,
        max_datagram_frame_size=LONGEST_UPDATE + 8,
        **settings,
    )


class Carrier:
    """It sends nothing of the link's until it is told that the other end `is_trusted`."""

    def __init__(self, quic: QuicConnection, link: PeerLink, send: Callable[[bytes, Place], None]):
        self.quic, self.link = quic, link
        self.is_trusted = False
        self.has_ended = False
        self._send = send
        self._packets = Allowance(PACKET_RATE, PACKET_BURST)
        self._strays = Allowance(STRAY_RATE, STRAY_RATE)
        self._flushed_at = 0.0
        self._finished_at: float | None = None

    def receive(self, data: bytes, place: Place, now: float) -> None:
        """For a host. Junk from elsewhere does not use up the guest's share of packets."""
        from_guest = self.quic.get_peer_address() in (None, place)
        if (self._packets if from_guest else self._strays).take(now):
            self.quic.receive_datagram(data, place, now)

    def take_events(self, now: float) -> list[events.QuicEvent]:
        """Pass what has arrived to the link. Returns the events that are not about that."""
        if (timer := self.quic.get_timer()) is not None and now >= timer:
            self.quic.handle_timer(now)
        others: list[events.QuicEvent] = []
        while event := self.quic.next_event():
            if isinstance(event, events.DatagramFrameReceived | events.StreamDataReceived):
                self._deliver(event)
            else:
                self.has_ended |= isinstance(event, events.ConnectionTerminated)
                others.append(event)
        return others

    def flush(self, now: float) -> None:
        """Acknowledgements wait to ride with an update. Alone, they would double the traffic."""
        news = self.is_trusted and not self.quic.is_closing() and self._hand_over()
        if self.link.finished:
            self._finished_at = self._finished_at or now
            if now - self._finished_at > LINGER_SECONDS:
                self.quic.close()
        if news or not self.is_trusted or now - self._flushed_at > _LONGEST_SILENCE:
            self._transmit(now)

    def hang_up(self, now: float) -> None:
        """Send what is waiting just once, and close."""
        self.flush(now)
        self.quic.close()
        self._transmit(now)

    def _deliver(self, event: events.DatagramFrameReceived | events.StreamDataReceived) -> None:
        if self.link.finished:
            return
        if isinstance(event, events.DatagramFrameReceived):
            self.link.updates_in.append(event.data)
        elif event.stream_id == _STREAM:
            self.link.stream_in += event.data
        else:
            self.quic.close()

    def _hand_over(self) -> bool:
        stream, updates = self.link.take_output()
        try:
            if stream:
                self.quic.send_stream_data(_STREAM, stream)
            for update in updates:
                self.quic.send_datagram_frame(update)
        except QuicError:  # it has stopped the stream, or takes no datagrams
            self.quic.close()
        return bool(stream or updates)

    def _transmit(self, now: float) -> None:
        self._flushed_at = now
        for data, place in self.quic.datagrams_to_send(now):
            self._send(data, place)
