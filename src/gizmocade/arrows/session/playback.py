"""Watching a game again."""

from gizmocade.arrows import messages
from gizmocade.arrows.session.state import Timeline

SPEEDS = (1, 2, 4, 8, 16, 32)  # moves a second


class Playback:
    """A front end calls `advance` every `interval` seconds while this is `playing`."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.playing = True
        self.speed = SPEEDS[1]
        timeline.seek(0)

    @property
    def interval(self) -> float:
        return 1 / self.speed

    @property
    def status(self) -> str:
        line = self.timeline
        if line.board.over:
            return messages.cause(line.board)
        pace = f"{self.speed} a second" if self.playing else "paused"
        return f"Move {line.position:,} of {len(line.letters):,}, {pace}"

    def advance(self) -> None:
        self.timeline.seek(self.timeline.position + 1)
        self.playing = not self.timeline.at_end

    def toggle(self) -> None:
        self.playing = not self.playing
        if self.timeline.at_end:
            self.timeline.seek(0)

    def step(self, moves: int) -> None:
        self.playing = False
        self.timeline.seek(self.timeline.position + moves)

    def to_start(self) -> None:
        self.step(-len(self.timeline.letters))

    def to_end(self) -> None:
        self.step(len(self.timeline.letters))

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]
