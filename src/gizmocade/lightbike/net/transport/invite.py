"""An invite: where a game is, and what proves the host and the guest to each other."""

import base64
import re
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.net.transport.addresses import Address

FINGERPRINT_LETTERS, SECRET_LETTERS = 26, 16  # of five bits each

_CODE = re.compile(f"([a-z2-7]{{{FINGERPRINT_LETTERS}}})([a-z2-7]{{{SECRET_LETTERS}}})")
_HOST = r"\[[^\]\s]{1,60}\]|\d{1,3}(?:\s*\.\s*\d{1,3}){3}|[\w.-]{1,253}"
_SPACED_CODE = rf"(?:\s*[a-z2-7]){{{FINGERPRINT_LETTERS + SECRET_LETTERS}}}"  # a line may be broken
_AMID_WORDS = re.compile(
    rf"(?<![\w.-])(?:{_HOST})\s*:(?:\s*\d){{1,5}}\s*/{_SPACED_CODE}(?![a-z\d])",
    re.ASCII | re.IGNORECASE,
)
_WRAPPING = "\"'`<>“”‘’.,"  # which a chat or a sentence may put round it


class Invite(NamedTuple):
    """One that is only an address proves nothing, so the host is asked whether to let it in."""

    address: Address
    fingerprint: str = ""  # of the host's certificate
    secret: str = ""

    def __str__(self) -> str:
        code = self.fingerprint + self.secret
        return f"{self.address}/{code}" if code else str(self.address)

    @classmethod
    def parse(cls, text: str) -> "Invite":
        """A whole one is found amid other words, as in a friend's message."""
        if amid := _AMID_WORDS.search(text):
            text = amid[0]
        place, slash, code = "".join(text.split()).strip(_WRAPPING).rpartition("/")
        if not slash:
            if ":" not in code:
                raise GizmocadeError("that is not an invite, which looks like ADDRESS:PORT/CODE")
            return cls(Address.parse(code))
        if not (found := _CODE.fullmatch(code.lower())):
            raise GizmocadeError("the invite is cut short or mistyped; copy the whole of it")
        return cls(Address.parse(place), found[1], found[2])


def letters_of(data: bytes, count: int) -> str:
    return base64.b32encode(data).decode().lower()[:count]
