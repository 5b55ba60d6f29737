"""A UDP socket that never blocks, and for which a network's faults are only lost packets."""

import select
import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import reason_of
from gizmocade.lightbike.net.transport.addresses import Address

Place = tuple[str, int]  # an address as a socket gives it

MOST_AT_ONCE = 500  # packets, so that a flood cannot hold up a frame for long
_LONGEST_PACKET = 2048
_BUFFER = 1 << 20


class UdpSocket:
    def __init__(self, family: socket.AddressFamily, *, broadcasts: bool = False) -> None:
        try:
            self._socket = socket.socket(family, socket.SOCK_DGRAM)
        except OSError as error:
            raise GizmocadeError(f"cannot use the network: {reason_of(error)}") from None
        self._socket.setblocking(False)
        with suppress(OSError):
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, broadcasts)
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _BUFFER)

    @classmethod
    def listening(cls, choices: Sequence[Address]) -> "UdpSocket":
        """A socket on the first of the addresses that is free."""
        for address in choices:
            family, place = address.resolve()
            udp = cls(family)
            try:
                udp._socket.bind(place)
            except OSError as error:
                udp.close()
                reason = reason_of(error)
            else:
                return udp
        raise GizmocadeError(f"cannot listen on {choices[0]}: {reason}")

    @classmethod
    def towards(cls, family: socket.AddressFamily, place: Place) -> "UdpSocket":
        """A socket that hears from that place alone."""
        udp = cls(family)
        try:
            udp._socket.connect(place)
        except OSError as error:
            udp.close()
            raise GizmocadeError(
                f"cannot reach {Address(*place[:2])}: {reason_of(error)}"
            ) from None
        return udp

    @property
    def address(self) -> Address:
        return Address(*self._socket.getsockname()[:2])

    def send(self, data: bytes, place: Place | None = None) -> None:
        with suppress(OSError):
            self._socket.sendto(data, place) if place else self._socket.send(data)

    def receive(self) -> Iterator[tuple[bytes, Place]]:
        for _ in range(MOST_AT_ONCE):
            try:
                yield self._socket.recvfrom(_LONGEST_PACKET)
            except BlockingIOError:
                return
            except OSError:  # word that an earlier packet was refused or, on Windows, a long one
                continue

    def wait(self, seconds: float) -> None:
        """Until a packet comes, at the latest."""
        select.select([self._socket], [], [], seconds)

    def close(self) -> None:
        self._socket.close()
