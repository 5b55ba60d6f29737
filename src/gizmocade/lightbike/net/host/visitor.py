"""What the host knows of one connection."""

import hmac
from dataclasses import dataclass, field

from gizmocade.lightbike.net.protocol.cadence import Cadence
from gizmocade.lightbike.net.protocol.link import PeerLink
from gizmocade.lightbike.net.protocol.messages import Hello
from gizmocade.lightbike.net.protocol.updates import GuestUpdate, Inputs

SILENCE = 0.6  # seconds without an update, after which a guest counts as dropped


@dataclass(eq=False)
class Visitor:
    link: PeerLink
    address: str  # to show to the host; "" for its own computer
    came_at: float
    heard_at: float
    hello: Hello | None = None
    welcome_at: float | None = None  # when it showed the invite, or the host said yes
    latest: GuestUpdate = field(default=GuestUpdate(-1, 0, 0, (), Inputs()))
    lead: int = 0  # as in `HostUpdate`
    cadence: Cadence = field(default_factory=Cadence)

    @property
    def is_gone(self) -> bool:
        return self.link.finished or bool(self.link.broken)

    def gives_way_to(self, hello: Hello) -> bool:
        """Whether a newcomer is this guest come back, and not another at the same computer."""
        own = self.hello
        if not (own and own.token) or own.program in hello.running:
            return False
        return hmac.compare_digest(own.token.encode(), hello.token.encode())

    def is_present(self, now: float) -> bool:
        return not self.is_gone and now - self.heard_at < SILENCE
