"""A game that is hosted on another computer."""

import ssl
import time
from collections.abc import Sequence

from aioquic.quic import events
from aioquic.quic.connection import QuicConnection

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.net.guest.guest import Guest
from gizmocade.lightbike.net.protocol.link import FROM_HOST, PeerLink
from gizmocade.lightbike.net.protocol.messages import HOST_LEFT, Entry
from gizmocade.lightbike.net.transport import quic
from gizmocade.lightbike.net.transport.identity import fingerprint_of
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.udp import UdpSocket

SECONDS_TO_CONNECT = 10

NO_ANSWER = "no game answers at {}; check that it is still open, and that its UDP port is reachable"
IMPOSTOR = "the game at {} is not the one in the invite; ask the host for a new invite"


class Joining:
    """It calls the host from when it is made until `close`. Call `advance` for every frame."""

    def __init__(self, invite: Invite, name: str, entries: Sequence[Entry]) -> None:
        self.invite = invite
        family, place = invite.address.resolve()
        self.socket = UdpSocket.towards(family, place)
        self.guest = Guest(PeerLink(FROM_HOST), name, invite.secret, entries)
        # No authority vouches for a host. Its certificate is checked against the invite instead.
        settings = quic.configuration(is_client=True, verify_mode=ssl.CERT_NONE)
        connection = QuicConnection(configuration=settings)
        self._carrier = quic.Carrier(
            connection, self.guest.link, lambda data, _: self.socket.send(data)
        )
        self._place = place
        self._called_at: float | None = None

    def wait(self) -> None:
        """For a caller with no frames of its own: until a packet comes or a tick is due."""
        passed = self.guest.round.fraction % 1 if self.guest.round else 0
        self.socket.wait((1 - passed) / TICKS_PER_SECOND)

    def advance(self) -> None:
        carrier, guest, now = self._carrier, self.guest, time.perf_counter()
        if self._called_at is None:
            self._called_at = now
            carrier.quic.connect(self._place, now)
        for data, _ in self.socket.receive():
            carrier.quic.receive_datagram(data, self._place, now)
        for event in carrier.take_events(now):
            if isinstance(event, events.HandshakeCompleted):
                self._check_host(event)
        if carrier.is_trusted:
            if carrier.quic.is_closing():
                guest.link.broken = HOST_LEFT
            guest.advance(now)
        elif carrier.quic.is_closing() or now - self._called_at > SECONDS_TO_CONNECT:
            guest.leave(NO_ANSWER.format(self.invite.address))
        if guest.ending:
            carrier.hang_up(now)
        else:
            carrier.flush(now)

    def close(self) -> None:
        self.guest.leave()
        self._carrier.hang_up(time.perf_counter())
        self.socket.close()

    def _check_host(self, event: events.HandshakeCompleted) -> None:
        """The invite's secret is sent only after this."""
        shown = [fingerprint_of(certificate) for certificate in event.peer_certificates[:1]]
        if not self.invite.secret or shown == [self.invite.fingerprint]:
            self._carrier.is_trusted = True
        else:
            self.guest.leave(IMPOSTOR.format(self.invite.address))
