"""The stored form of a game, in a save or beside a score."""

from typing import Any, NamedTuple

from gizmocade.arrows.ids import parse_id
from gizmocade.arrows.session.state import Timeline
from gizmocade.core.errors import GizmocadeError

VERSION = 1


class NewerRecordError(GizmocadeError):
    """The record is sound, but belongs to a later release."""


class Record(NamedTuple):
    id: str
    moves: str  # a letter each, including those that redo would bring back
    position: int  # how many of them stand
    helped: bool
    attempt: str  # the same in every record of one game, however often it is undone
    round: int  # this and the score let a list be shown without playing each game through
    score: int

    def as_json(self) -> dict[str, object]:
        return {"version": VERSION, **self._asdict()}

    @classmethod
    def from_json(cls, value: Any) -> "Record":
        version = value.get("version") if isinstance(value, dict) else None
        if isinstance(version, int) and version > VERSION:
            raise NewerRecordError("it was saved by a newer Gizmocade")
        if version != VERSION:
            raise GizmocadeError("it is not a game of Dancing Arrows")
        for name, kind in cls.__annotations__.items():
            if type(value.get(name)) is not kind:
                raise GizmocadeError(f"its {name} is missing")
        return cls(*(value[name] for name in cls._fields))

    def timeline(self) -> Timeline:
        """Play the game again, up to where it stood."""
        timeline = Timeline(parse_id(self.id), self.moves)
        timeline.seek(self.position)
        if (timeline.position, timeline.board.score) != (self.position, self.score):
            raise GizmocadeError("its moves do not give its score")
        return timeline
