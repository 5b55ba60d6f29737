"""Who may come in: anyone with the invite, and anyone else to whom the host says yes."""

import hmac

from gizmocade.lightbike.net.host.visitor import Visitor
from gizmocade.lightbike.net.protocol.messages import Hello, Wait, this_release

MOST_ASKING = 4
SECONDS_TO_GREET = 10
SECONDS_TO_ANSWER = 120


class Admission:
    def __init__(self, secret: str, *, attended: bool) -> None:
        """Unless it is `attended`, nobody is there to say yes."""
        self.visitors: list[Visitor] = []  # who are not yet in
        self.barred: set[str] = set()  # addresses from which the invite is no longer enough
        self._secret, self._attended = secret, attended

    @property
    def asking(self) -> list[Visitor]:
        return [v for v in self.visitors if v.hello and v.welcome_at is None and not v.is_gone]

    def greet(self, visitor: Visitor, hello: Hello, now: float) -> None:
        is_invited = bool(hello.secret) and visitor.address not in self.barred
        if refusal := self._refusal(hello, is_invited=is_invited):
            visitor.link.say_goodbye(refusal)
            return
        visitor.hello = hello
        if is_invited:
            visitor.welcome_at = now
        else:
            visitor.link.send(Wait())

    def answer(self, visitor: Visitor, now: float, *, yes: bool) -> None:
        if yes:
            visitor.welcome_at = now
        else:
            visitor.link.say_goodbye("the host did not let you in")

    def tidy(self, now: float) -> None:
        for visitor in self.visitors:
            patience = SECONDS_TO_ANSWER if visitor.hello else SECONDS_TO_GREET
            if visitor.welcome_at is None and now - visitor.came_at > patience:
                visitor.link.say_goodbye("the host did not let you in, in time")
        self.visitors = [visitor for visitor in self.visitors if not visitor.is_gone]

    def _refusal(self, hello: Hello, *, is_invited: bool) -> str:
        if hello.release != this_release():
            return (
                f"the host has Gizmocade {this_release()} and you have {hello.release}; "
                "both need the same version"
            )
        if hello.secret and not hmac.compare_digest(hello.secret.encode(), self._secret.encode()):
            return "that is not this game's invite; ask the host for it again"
        if is_invited:
            return ""
        if not self._attended:
            return "this game needs its invite"
        return "the host is busy; try again soon" if len(self.asking) >= MOST_ASKING else ""
