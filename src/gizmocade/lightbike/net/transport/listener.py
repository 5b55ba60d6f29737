"""A host's port, and the connections that come in by it."""

import os
from collections.abc import Callable, Sequence

from aioquic.buffer import Buffer
from aioquic.quic import events
from aioquic.quic.configuration import SMALLEST_MAX_DATAGRAM_SIZE
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import QuicHeader, QuicPacketType, encode_quic_retry, pull_quic_header
from aioquic.quic.retry import QuicRetryTokenHandler

from gizmocade.lightbike.net.protocol.allowance import Allowance
from gizmocade.lightbike.net.protocol.link import FROM_GUEST, PeerLink
from gizmocade.lightbike.net.protocol.messages import MOST_MEMBERS
from gizmocade.lightbike.net.transport import discovery, quic
from gizmocade.lightbike.net.transport.addresses import Address
from gizmocade.lightbike.net.transport.identity import Identity
from gizmocade.lightbike.net.transport.quic import Carrier
from gizmocade.lightbike.net.transport.udp import Place, UdpSocket

MOST_CONNECTIONS = 2 * MOST_MEMBERS


class Listener:
    """A stranger costs nothing until it has shown, by QUIC's retry, that its address is its own."""

    def __init__(self, choices: Sequence[Address], identity: Identity) -> None:
        self.socket = UdpSocket.listening(choices)
        self.carriers: list[Carrier] = []
        self.listing: Callable[[], discovery.Listing] | None = None  # to tell those who search
        self._configuration = quic.configuration(
            is_client=False, certificate=identity.certificate, private_key=identity.key
        )
        self._by_id: dict[bytes, Carrier] = {}
        self._tokens = QuicRetryTokenHandler()
        self._retries, self._answers = Allowance(200, burst=40), Allowance(20, burst=20)
        self._handshakes = Allowance(2, burst=MOST_MEMBERS)

    def receive(self, now: float) -> list[tuple[PeerLink, str]]:
        """Returns each link that has just been made, with the address that it is from."""
        for data, place in self.socket.receive():
            self._route(data, place, now)
        made = []
        for carrier in self.carriers:
            for event in carrier.take_events(now):
                if isinstance(event, events.ConnectionIdIssued):
                    self._by_id[event.connection_id] = carrier
                elif isinstance(event, events.ConnectionIdRetired):
                    self._by_id.pop(event.connection_id, None)
                elif isinstance(event, events.HandshakeCompleted):
                    carrier.is_trusted = True
                    made.append((carrier.link, (carrier.quic.get_peer_address() or "?")[0]))
            if carrier.quic.is_closing():
                carrier.link.broken = "the connection has closed"
        if any(carrier.has_ended for carrier in self.carriers):
            self.carriers = [carrier for carrier in self.carriers if not carrier.has_ended]
            self._by_id = {key: each for key, each in self._by_id.items() if not each.has_ended}
        return made

    def flush(self, now: float) -> None:
        for carrier in self.carriers:
            carrier.flush(now)

    def close(self, now: float) -> None:
        for carrier in self.carriers:
            carrier.hang_up(now)
        self.socket.close()

    def _route(self, data: bytes, place: Place, now: float) -> None:
        if discovery.is_question(data, place):
            if self.listing and self._answers.take(now):
                self.socket.send(discovery.answer_with(self.listing()), place)
            return
        try:
            header = pull_quic_header(Buffer(data=data), host_cid_length=quic.ID_LENGTH)
        except ValueError:
            return
        if carrier := self._by_id.get(header.destination_cid):
            carrier.receive(data, place, now)
        elif (
            header.packet_type is QuicPacketType.INITIAL
            and header.version in self._configuration.supported_versions
            and len(data) >= SMALLEST_MAX_DATAGRAM_SIZE
        ):
            if header.token:
                self._accept(header, data, place, now)
            elif self._retries.take(now):
                self.socket.send(self._retry_for(header, place, now), place)

    def _retry_for(self, header: QuicHeader, place: Place, now: float) -> bytes:
        own_id = os.urandom(8)
        token = self._tokens.create_token(
            address=place,
            original_destination_connection_id=header.destination_cid,
            retry_source_connection_id=own_id,
            now=now,
        )
        return encode_quic_retry(
            version=header.version or 0,
            source_cid=own_id,
            destination_cid=header.source_cid,
            original_destination_cid=header.destination_cid,
            retry_token=token,
        )

    def _accept(self, header: QuicHeader, data: bytes, place: Place, now: float) -> None:
        try:
            first_id = self._tokens.validate_token(
                address=place, destination_cid=header.destination_cid, token=header.token, now=now
            )
        except ValueError:
            return
        if len(self.carriers) < MOST_CONNECTIONS and self._handshakes.take(now):
            connection = QuicConnection(
                configuration=self._configuration,
                original_destination_connection_id=first_id,
                retry_source_connection_id=header.destination_cid,
            )
            carrier = Carrier(connection, PeerLink(FROM_GUEST), self.socket.send)
            self.carriers.append(carrier)
            self._by_id[header.destination_cid] = self._by_id[connection.host_cid] = carrier
            carrier.receive(data, place, now)
