"""What gives a guest its seat back, though its program has been killed."""

import hmac
import json
import secrets
from typing import NamedTuple

from gizmocade.core.storage import Store

KEY_SETTING = "lightbike/network key"


class Claim(NamedTuple):
    key: str  # never leaves this computer
    role: str = ""  # such as a bot's command. With the name, it tells apart those who share a key
    member: int = 0  # the number that this very program had in the game, if it has been in
    program: int = 0  # this and `running` are as in `Hello`
    running: tuple[int, ...] = ()

    @classmethod
    def fresh(cls) -> "Claim":
        """A claim that lasts no longer than the program."""
        return cls(secrets.token_hex(16))

    @classmethod
    def kept_in(cls, store: Store, role: str = "") -> "Claim":
        return cls(store.first_setting(KEY_SETTING, cls.fresh().key), role)

    def token(self, fingerprint: str, name: str) -> str:
        """For the host with that certificate alone, who so cannot use it in another's game."""
        about = json.dumps([fingerprint, name, self.role]).encode()
        return hmac.new(json.dumps(self.key).encode(), about, "sha256").hexdigest()
