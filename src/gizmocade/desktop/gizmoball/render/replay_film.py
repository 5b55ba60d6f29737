"""A stretch of a replay as a GIF."""

from collections.abc import Iterable, Iterator

from gizmocade.desktop.gizmoball.render.exporter import LOOKS_A_SECOND, MEMORY_SECONDS, Exporter
from gizmocade.desktop.ui import gif
from gizmocade.gizmoball.session.inputs import Input
from gizmocade.gizmoball.session.recording import Recording
from gizmocade.gizmoball.session.replay import play_on, whole_ticks


class ReplayExporter(Exporter):
    def __init__(self, timeline: Recording, side: int) -> None:
        super().__init__(timeline.start.board, side, timeline.session, with_score=True)
        self._timeline = timeline

    def _play(self, end: float, keys: Iterable[Input]) -> Iterator[object]:
        return play_on(self._timeline, end, 1 / LOOKS_A_SECOND)


def replay_gif(
    timeline: Recording, start: float, seconds: float, rate: int, side: int
) -> Iterator[bytes]:
    """The file a frame at a time, after empty pieces while it seeks. It uses the timeline up."""
    timeline.seek(whole_ticks(max(0, start - MEMORY_SECONDS)))
    while timeline.goal is not None:
        yield b""
        timeline.work()
    yield from gif.pieces(ReplayExporter(timeline, side).film(start, seconds, rate), rate)
