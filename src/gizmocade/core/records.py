"""Versioned JSON records: the form of every save, draft and replay, in the store or in a file.

The functions here check one value each, and name it by `what` when they refuse it.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import listed, shortened

Fields = dict[str, Any]

FROM_0, FROM_1 = range(2**63), range(1, 2**63)


class RecordError(GizmocadeError):
    """A record is damaged, or is not of the kind that was expected."""


class NewerRecordError(RecordError):
    """The record is sound, but belongs to a later release."""


@dataclass(frozen=True)
class RecordFormat:
    """One kind of record. To change it, append an upgrade: a released version never changes."""

    what: str  # "a Light Bike replay"
    upgrades: tuple[Callable[[Fields], Fields], ...] = ()  # the first takes version 1 to 2
    key: str = "version"  # the field that holds the version

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def stamp(self, fields: Mapping[str, object]) -> Fields:
        """The record of some fields, ready to store."""
        return {self.key: self.version, **fields}

    def open(self, record: object) -> Fields:
        """The fields of a record of this or any earlier version, brought up to date."""
        if not isinstance(record, dict) or self.key not in record:
            raise RecordError(f'it has no "{self.key}", so it is not {self.what}')
        fields = dict(record)
        version = whole_number(fields.pop(self.key), FROM_1, f'"{self.key}"')
        if version > self.version:
            raise NewerRecordError(f"it is in format {version}, which needs a newer Gizmocade")
        for upgrade in self.upgrades[version - 1 :]:
            fields = upgrade(fields)
        return fields

    def dumps(self, fields: Mapping[str, object]) -> str:
        """The text of a file, with each item of a list on a line of its own."""
        lines = (f' "{key}": {_spread(each)}' for key, each in self.stamp(fields).items())
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def loads(self, text: str) -> Fields:
        try:
            record = json.loads(text, object_pairs_hook=_without_repeats)
        except json.JSONDecodeError as error:
            raise RecordError(_fault_in(error)) from None
        except (ValueError, RecursionError):
            raise RecordError("it holds a number too long or a list too deep to read") from None
        return self.open(record)


def known_fields(value: object, known: Collection[str], what: str) -> Fields:
    """An object with no other fields. A misspelt one would otherwise be lost without a word."""
    if not isinstance(value, dict):
        raise wrong(what, "an object", value)
    if unknown := [key for key in value if key not in known]:
        remedy = f"it may have only {listed(known)}"
        raise RecordError(f"{what} has an unknown field {shown(unknown[0])}; {remedy}")
    return value


def items(value: object, what: str) -> list[object]:
    if not isinstance(value, list):
        raise wrong(what, "a list", value)
    return value


def whole_number(value: object, limits: range, what: str) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value not in limits:
        end = "" if limits.stop == FROM_0.stop else f" to {limits[-1]}"
        raise wrong(what, f"a whole number from {limits.start}{end}", value)
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise wrong(what, "true or false", value)
    return value


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise wrong(what, "text", value)
    return value


def word(value: object, words: Collection[str], what: str) -> str:
    """One of some lower-case words, which may be written in any case."""
    if not isinstance(value, str) or value.lower() not in words:
        raise wrong(what, f"one of {', '.join(words)}", value)
    return value.lower()


def wrong(what: str, wanted: str, found: object) -> RecordError:
    if found is None:
        return RecordError(f"{what} is missing; it must be {wanted}")
    return RecordError(f"{what} must be {wanted}, not {shown(found)}")


def shown(value: object) -> str:
    """A value from a record, fit to quote in a message."""
    return shortened(json.dumps(value, ensure_ascii=False), 40)


def _fault_in(error: json.JSONDecodeError) -> str:
    """What is wrong with some JSON, in plain words: the parser's are about its grammar."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    where = f"line {error.lineno}, column {error.colno}"
    if not rest.strip() or error.msg.startswith("Unterminated string"):
        return "it is cut short" if error.doc.strip() else "it is empty"
    if not (start := error.doc.lstrip()).startswith(("{", "[")):
        return f"it is not JSON: it starts with {shortened(start.splitlines()[0], 20)}"
    if re.match(r",\s*[]}]", before[-1:] + rest) or "trailing comma" in error.msg:
        return f"JSON allows no comma before a closing bracket; take out the one by {where}"
    found = shortened(rest.splitlines()[0].strip(), 20) or "a line break"
    return f"it is not JSON from {where}, which has {found}"


def _spread(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
    return json.dumps(value)


def _without_repeats(pairs: list[tuple[str, object]]) -> Fields:
    """Of a field that is given twice, the first would otherwise be dropped without a word."""
    fields: Fields = {}
    for key, value in pairs:
        if key in fields:
            raise RecordError(f"the field {shown(key)} is given twice")
        fields[key] = value
    return fields
