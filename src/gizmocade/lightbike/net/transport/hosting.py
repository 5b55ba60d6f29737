"""A game that is hosted on this computer."""

import time
from collections.abc import Sequence

from gizmocade.lightbike.maps.lineup import MOST_PLAYERS
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.guest.guest import Guest
from gizmocade.lightbike.net.host.admission import Admission
from gizmocade.lightbike.net.host.host import LONGEST_STEP, Host
from gizmocade.lightbike.net.host.lobby import Lobby
from gizmocade.lightbike.net.protocol.link import FROM_GUEST, FROM_HOST, PeerLink
from gizmocade.lightbike.net.protocol.messages import HOST_LEFT, Entry, this_release
from gizmocade.lightbike.net.transport.addresses import Address, as_others_see
from gizmocade.lightbike.net.transport.discovery import Listing
from gizmocade.lightbike.net.transport.identity import Identity, fingerprint_of
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.listener import Listener
from gizmocade.lightbike.session.settings import Settings


class Hosting:
    """It listens from when it is made until `close`. Call `advance` at least once a frame."""

    def __init__(
        self, choices: Sequence[Address], settings: Settings, seats: int, *, attended: bool = False
    ) -> None:
        identity = Identity()
        self.listener = Listener(choices, identity)
        address = as_others_see(self.listener.socket.address)
        self.invite = Invite(address, fingerprint_of(identity.certificate), identity.secret)
        self.host = Host(Admission(identity.secret, attended=attended), Lobby(seats), settings)

    @property
    def has_guests(self) -> bool:
        return any(not carrier.link.broken for carrier in self.listener.carriers)

    def wait(self) -> None:
        """For a caller with no frames of its own: until there may be something to do."""
        self.listener.socket.wait(0.01 if self.listener.carriers else LONGEST_STEP)

    def advance(self) -> None:
        now = time.perf_counter()
        for link, address in self.listener.receive(now):
            self.host.connect(link, address)
        self._play(now)
        self.listener.flush(now)

    def close(self) -> None:
        self.host.close(HOST_LEFT)
        self.listener.close(time.perf_counter())

    def _play(self, now: float) -> None:
        self.host.advance(now)


class AttendedHosting(Hosting):
    """With somebody at the computer, who is a `guest` and can say yes to strangers."""

    def __init__(
        self,
        choices: Sequence[Address],
        settings: Settings,
        name: str,
        entries: Sequence[Entry],
    ) -> None:
        super().__init__(choices, settings, MOST_PLAYERS, attended=True)
        self.guest = Guest(PeerLink(FROM_HOST), name, self.invite.secret, entries)
        self.guest.greet(Claim.fresh())
        self._own_end = PeerLink(FROM_GUEST)
        self.host.connect(self._own_end, address="")
        host = self.host
        self.listener.listing = lambda: Listing(
            name, this_release(), len(host.present), host.round is not None
        )

    def close(self) -> None:
        self.guest.leave()
        super().close()

    def _play(self, now: float) -> None:
        """The host goes twice, so that nothing to or from its own guest waits for a frame."""
        self.host.advance(now)
        self._own_end.hand_to(self.guest.link)
        self.guest.advance(self.host.time)
        self.guest.link.hand_to(self._own_end)
        self.host.advance(now)
        self._own_end.hand_to(self.guest.link)
        self.guest.listen(self.host.time)
