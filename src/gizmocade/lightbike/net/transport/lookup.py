"""Finding a computer by its name, which can take many seconds, without holding up a frame."""

import ipaddress
import socket
import threading
from concurrent.futures import Future

from gizmocade.lightbike.net.transport.addresses import Address
from gizmocade.lightbike.net.transport.udp import Place


def look_up(address: Address) -> Future[tuple[socket.AddressFamily, Place]]:
    """It is done at once for an address in figures."""
    found: Future[tuple[socket.AddressFamily, Place]] = Future()

    def resolve() -> None:
        try:
            found.set_result(address.resolve())
        except Exception as error:  # for whoever asks for the result
            found.set_exception(error)

    try:
        ipaddress.ip_address(address.host)
    except ValueError:  # an executor's thread would keep the program from ending
        threading.Thread(target=resolve, name="look-up", daemon=True).start()
    else:
        resolve()
    return found
