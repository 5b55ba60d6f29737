"""Keeps every test's packets on this computer."""

import ipaddress
import os
import socket


def check(host):
    try:
        is_local = ipaddress.ip_address(host).is_loopback
    except ValueError:
        is_local = host == "localhost"
    assert is_local, f"a test may use only loopback, not {host!r}"


def confine():
    """Games that tests start, here or in other processes, host and search only on loopback.

    In this process, any other address is refused before the system hears of it.
    """
    os.environ["GIZMOCADE_LISTEN"] = "127.0.0.1:0"
    for name in ("bind", "connect", "connect_ex", "sendto"):
        setattr(socket.socket, name, guarded(getattr(socket.socket, name)))
    look_up = socket.getaddrinfo

    def getaddrinfo(host, *arguments, **options):
        check(host)
        return look_up(host, *arguments, **options)

    socket.getaddrinfo = getaddrinfo


def guarded(method):
    def call(self, *arguments):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            check(arguments[-1][0])
        return method(self, *arguments)

    return call
