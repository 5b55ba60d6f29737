"""A recorded game at rest, which carries its board."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session import script
from gizmocade.gizmoball.session.inputs import Input, line_of
from gizmocade.gizmoball.session.keyframes import Keyframe
from gizmocade.gizmoball.session.recording import Recording
from gizmocade.gizmoball.session.session import Session


@dataclass(frozen=True, repr=False)
class Replay:
    """A recorded game. It never changes, whatever becomes of the game that it was taken from."""

    board: Board
    board_lines: tuple[str, ...]
    seconds: float
    input_lines: tuple[str, ...]
    keyframes: tuple[Keyframe, ...]
    date: float = field(default_factory=time.time)
    """When it was played, in seconds since the epoch."""
    players: tuple[str, ...] = ("",)
    """Their names, in the order of their turns."""

    @classmethod
    def of(cls, recording: Recording, board_lines: tuple[str, ...] = ()) -> "Replay":
        """`board_lines` saves working them out again."""
        recording.mark_to_end()
        board, frames = recording.start.board, tuple(recording.keyframes.frames)
        seconds = recording.length / TICKS_PER_SECOND
        lines, names = board_lines or lines_of(board), recording.start.names
        return cls(board, lines, seconds, tuple(recording.lines), frames, players=names)

    @classmethod
    def of_script(cls, board: Board, seconds: float, keys: Iterable[Input] = ()) -> "Replay":
        """Record a run in which each key has its time."""
        lines = tuple(line_of(tick, key) for tick, key in script.as_log(seconds, keys))
        recording = Recording(Session(board), lines, whole_ticks(seconds))
        recording.mark_to_end()
        frames = tuple(recording.keyframes.frames)
        return cls(recording.start.board, lines_of(board), seconds, lines, frames)

    def __repr__(self) -> str:
        return f"<Replay of {self.seconds:g} s>"

    def timeline(self) -> Recording:
        """A new timeline at the start, to `seek` and `advance` in."""
        start, length = Session(self.board, self.players), whole_ticks(self.seconds)
        return Recording(start, self.input_lines, length, self.keyframes)

    def session_at(self, seconds: float | None = None) -> Session:
        """The game at any instant, which is the end by default and at the latest."""
        if seconds is not None and not seconds >= 0:
            raise GizmocadeError(f"a replay's time must be 0 or more seconds, not {seconds}")
        end = self.seconds if seconds is None else min(seconds, self.seconds)
        timeline = self.timeline()
        timeline.seek(whole_ticks(end))
        for _ in play_on(timeline, end):
            pass
        return timeline.session


def play_on(timeline: Recording, end: float, every: float | None = None) -> Iterator[object]:
    """Run a timeline's session on to any instant, as `script.play` does. That uses it up."""
    session, last = timeline.session, whole_ticks(end)
    while (tick := session.ticks) < last:
        stop = timeline.keyframes.tick_after(tick, last)
        keys, start = timeline.inputs_between(tick, stop), tick / TICKS_PER_SECOND
        yield from script.play(session, stop / TICKS_PER_SECOND, keys, every, start=start)
        session.ticks = stop
        timeline.keyframes.correct(session)
    keys = timeline.inputs_between(last, last + 2)
    yield from script.play(session, end, keys, every, start=last / TICKS_PER_SECOND)


def whole_ticks(seconds: float) -> int:
    """How many fit. A time that stands for a whole number of them may be a last bit short."""
    ticks = round(seconds * TICKS_PER_SECOND)
    return ticks if ticks / TICKS_PER_SECOND <= seconds else ticks - 1


def lines_of(board: Board) -> tuple[str, ...]:
    """A board as a replay stores it. Keyframes go by its names, so they stay as they are."""
    return tuple(format_board(board, own_names=True).split("\n")[:-1])
