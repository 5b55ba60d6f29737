"""Where a game is, and where this computer listens."""

import ipaddress
import os
import re
import socket
from collections.abc import Iterator
from typing import NamedTuple

import psutil

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import shortened

LISTEN_VARIABLE = "GIZMOCADE_LISTEN"
USUAL_PORTS = range(47611, 47615)  # a second game on one computer takes the next
EVERYWHERE = "0.0.0.0"

_ADDRESS = re.compile(r"(?:\[([0-9a-fA-F:.]+(?:%\w+)?)\]|([\w.-]{1,253})):([0-9]{1,5})", re.ASCII)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        found = _ADDRESS.fullmatch(text.strip())
        if not found or int(found[3]) > 0xFFFF:
            example = f"such as 192.168.1.20:{USUAL_PORTS[0]}"
            raise GizmocadeError(f'"{shortened(text, 60)}" is not an address and a port, {example}')
        return cls(found[1] or found[2], int(found[3]))

    def resolve(self) -> tuple[socket.AddressFamily, tuple[str, int]]:
        """In the form that a socket takes. IPv4 comes first, as that is what hosts usually use."""
        try:
            found = socket.getaddrinfo(self.host, self.port, type=socket.SOCK_DGRAM)
        except (OSError, UnicodeError):
            raise GizmocadeError(f"cannot find a computer called {self.host}") from None
        family, *_, place = min(found, key=lambda each: each[0] != socket.AF_INET)
        return family, place  # type: ignore[return-value]  # IPv6 adds two more numbers


def places_to_listen(chosen: str | None = None) -> list[Address]:
    """To be tried in order. Unless the user has chosen one, they are on every network."""
    if chosen:
        return [Address.parse(chosen)]
    if text := os.environ.get(LISTEN_VARIABLE):
        try:
            return [Address.parse(text)]
        except GizmocadeError as error:
            raise GizmocadeError(f"{LISTEN_VARIABLE}: {error}") from None
    return [Address(EVERYWHERE, port) for port in USUAL_PORTS]


def own_networks() -> Iterator[ipaddress.IPv4Interface]:
    """This computer's address on each network that is up."""
    states = psutil.net_if_stats()
    for name, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if each.family == socket.AF_INET and name in states and states[name].isup:
                yield ipaddress.IPv4Interface(f"{each.address}/{each.netmask or 32}")


def as_others_see(listening: Address) -> Address:
    """For a socket on every network, the likeliest to be the home's, and not a container's."""
    if not ipaddress.ip_address(listening.host).is_unspecified:
        return listening

    def unlikeliness(own: ipaddress.IPv4Interface) -> tuple[bool, ...]:
        ip = own.ip
        return ip.is_loopback, ip.is_link_local, ip.packed[0] == 172, ip.packed[0] != 192

    best = min(own_networks(), key=unlikeliness, default=None)
    return Address(str(best.ip) if best else "127.0.0.1", listening.port)
