"""A game that is hosted on another computer."""

import ssl
import time
from collections.abc import Sequence
from typing import NamedTuple

from aioquic.quic import events
from aioquic.quic.connection import QuicConnection

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.guest.guest import Guest
from gizmocade.lightbike.net.guest.running_guests import RunningGuest
from gizmocade.lightbike.net.protocol.link import FROM_HOST, PeerLink
from gizmocade.lightbike.net.protocol.messages import HOST_LEFT, Entry
from gizmocade.lightbike.net.transport import quic
from gizmocade.lightbike.net.transport.identity import fingerprint_of
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.lookup import look_up
from gizmocade.lightbike.net.transport.udp import Place, UdpSocket

SECONDS_TO_CONNECT = 10

NO_ANSWER = "no game answers at {}; check that it is still open, and that its UDP port is reachable"
IMPOSTOR = "the game at {} is not the one in the invite; ask the host for a new invite"


class _Call(NamedTuple):
    socket: UdpSocket
    carrier: quic.Carrier
    place: Place
    began_at: float


class Joining:
    """It calls the host from when it is made until `close`. Call `advance` for every frame."""

    def __init__(
        self,
        invite: Invite,
        name: str,
        entries: Sequence[Entry],
        claim: Claim | None = None,
        store: Store | None = None,
    ) -> None:
        """Give the `store` that the claim is kept in, which other programs may share."""
        self._running = store and RunningGuest(store)
        self.invite, self._claim = invite, claim or Claim.fresh()
        self.guest = Guest(PeerLink(FROM_HOST), name, invite.secret, entries)
        self._found = look_up(invite.address)
        self._call: _Call | None = None

    @property
    def claim(self) -> Claim:
        """The claim with which to join again."""
        roster = self.guest.roster
        return self._claim._replace(member=roster.you) if roster else self._claim

    def wait(self) -> None:
        """For a caller with no frames of its own: until a packet comes or a tick is due."""
        passed = self.guest.round.fraction % 1 if self.guest.round else 0
        pause = self._call.socket.wait if self._call else time.sleep
        pause((1 - passed) / TICKS_PER_SECOND)

    def advance(self) -> None:
        now = time.perf_counter()
        if not (self._call or self.guest.ending) and self._found.done():
            try:
                self._call = self._dial(now)
            except GizmocadeError as error:
                self.guest.leave(str(error))
        if self._call:
            self._talk(self._call, now)
        if self.guest.ending and self._running:
            self._running.remove()

    def close(self) -> None:
        self.guest.leave()
        if self._running:
            self._running.remove()
        if self._call:
            self._call.carrier.hang_up(time.perf_counter())
            self._call.socket.close()

    def _dial(self, now: float) -> _Call:
        family, place = self._found.result()
        socket = UdpSocket.towards(family, place)
        # No authority vouches for a host. Its certificate is checked against the invite instead.
        settings = quic.configuration(is_client=True, verify_mode=ssl.CERT_NONE)
        connection = QuicConnection(configuration=settings)
        carrier = quic.Carrier(connection, self.guest.link, lambda data, _: socket.send(data))
        carrier.quic.connect(place, now)
        return _Call(socket, carrier, place, now)

    def _talk(self, call: _Call, now: float) -> None:
        carrier, guest = call.carrier, self.guest
        for data, _ in call.socket.receive():
            carrier.quic.receive_datagram(data, call.place, now)
        for event in carrier.take_events(now):
            if isinstance(event, events.HandshakeCompleted):
                self._check_host(carrier, event)
        if carrier.is_trusted:
            if carrier.quic.is_closing():
                guest.link.broken = HOST_LEFT
            guest.advance(now)
        elif carrier.quic.is_closing() or now - call.began_at > SECONDS_TO_CONNECT:
            guest.leave(NO_ANSWER.format(self.invite.address))
        if guest.ending:
            carrier.hang_up(now)
        else:
            carrier.flush(now)

    def _check_host(self, carrier: quic.Carrier, event: events.HandshakeCompleted) -> None:
        """The invite's secret is sent only after this."""
        shown = "".join(map(fingerprint_of, event.peer_certificates[:1]))
        if not self.invite.secret or shown == self.invite.fingerprint:
            carrier.is_trusted = True
            claim = self._claim
            if own := self._running:
                claim = claim._replace(program=own.number, running=tuple(own.others()))
            self.guest.greet(claim, shown)
        else:
            self.guest.leave(IMPOSTOR.format(self.invite.address))
