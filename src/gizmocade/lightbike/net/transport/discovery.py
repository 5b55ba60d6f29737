"""Finding games on the local network. A guest broadcasts a question, and hosts answer it.

An answer proves nothing and holds no invite, so whoever follows one needs the host's yes.
"""

import ipaddress
import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.records import RecordFormat
from gizmocade.lightbike.net.protocol.messages import MOST_MEMBERS, read_name, read_release
from gizmocade.lightbike.net.transport.addresses import Address, own_networks
from gizmocade.lightbike.net.transport.udp import Place, UdpSocket

# Longer than any answer, so that nobody can use a host to multiply traffic.
QUESTION = b"Who is hosting Light Bike?".ljust(1000)
SECONDS_BETWEEN_QUESTIONS = 1
SECONDS_LISTED = 3.5
MOST_LISTED = 6

_FORMAT = RecordFormat("a Light Bike game")


class Listing(NamedTuple):
    name: str  # the host's
    release: str
    members: int
    playing: bool


def is_question(data: bytes, place: Place) -> bool:
    return data == QUESTION and not ipaddress.ip_address(place[0]).is_global


def answer_with(listing: Listing) -> bytes:
    return _FORMAT.dumps(listing._asdict()).encode()


def parse_answer(data: bytes) -> Listing:
    fields = _FORMAT.loads(data.decode(errors="replace"))
    return Listing(
        read_name(fields.get("name")),
        read_release(fields.get("release")),
        records.whole_number(fields.get("members"), range(MOST_MEMBERS + 1), '"members"'),
        records.flag(fields.get("playing"), '"playing"'),
    )


def places_to_ask(listening: Sequence[Address]) -> Iterator[Place]:
    """Only the networks and ports on which this computer would itself host."""
    networks = list(own_networks())
    for address in (each for each in listening if each.port):
        family, (host, port, *_) = address.resolve()
        if family != socket.AF_INET:
            continue
        ip = ipaddress.IPv4Address(host)
        if ip.is_loopback:
            yield host, port
        for own in networks:
            if not own.ip.is_loopback and (ip.is_unspecified or ip == own.ip):
                yield str(own.network.broadcast_address), port


class Search:
    """Call `advance` several times a second."""

    def __init__(self, listening: Sequence[Address]) -> None:
        self._places = list(places_to_ask(listening))
        self._socket = UdpSocket(socket.AF_INET, broadcasts=True)
        self._found: dict[Address, tuple[Listing, float]] = {}
        self._next_question = 0.0

    def advance(self, now: float) -> dict[Address, Listing]:
        """The games that have answered lately, in the order in which they were found."""
        if not self._places:
            return {}
        if now >= self._next_question:
            self._next_question = now + SECONDS_BETWEEN_QUESTIONS
            for place in self._places:
                self._socket.send(QUESTION, place)
        found = {key: each for key, each in self._found.items() if now - each[1] < SECONDS_LISTED}
        for data, place in self._socket.receive():
            if (address := Address(*place)) in found or len(found) < MOST_LISTED:
                with suppress(GizmocadeError):
                    found[address] = parse_answer(data), now
        self._found = found
        return {address: listing for address, (listing, _) in found.items()}

    def close(self) -> None:
        self._socket.close()
