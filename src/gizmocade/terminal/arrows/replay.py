"""Watching a finished game."""

from collections.abc import Callable, Iterator
from functools import partial

from gizmocade.arrows import messages
from gizmocade.arrows.session.playback import Playback
from gizmocade.arrows.session.record import Record
from gizmocade.terminal.arrows.layouts import table_layouts
from gizmocade.terminal.arrows.picture import draw_board
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.screen import DIRECTIONS, Screen, Stage
from gizmocade.terminal.ui.styled_text import KeyHint


class ReplayScreen(Screen):
    def __init__(self, stage: Stage, record: Record) -> None:
        super().__init__(stage)
        self.playback = Playback(record.timeline())

    def interval(self) -> float | None:
        return self.playback.interval if self.playback.playing else None

    def tick(self) -> None:
        self.playback.advance()

    def hints(self) -> list[KeyHint]:
        return [
            KeyHint("Space", "pause" if self.playback.playing else "play"),
            KeyHint("Left/Right", "step"),
            KeyHint("Up/Down", "speed"),
            KeyHint("Home/End", "jump"),
            *super().hints(),
        ]

    def press(self, key: str) -> None:
        playback = self.playback
        actions: dict[str, Callable[[], None]] = {
            " ": playback.toggle,
            "left": partial(playback.step, -1),
            "right": partial(playback.step, +1),
            "up": partial(playback.change_speed, +1),
            "down": partial(playback.change_speed, -1),
            "home": playback.to_start,
            "end": playback.to_end,
        }
        if action := actions.get(DIRECTIONS.get(key, key)):
            action()

    def layouts(self, width: int, height: int) -> Iterator[styled_text.Block]:
        puzzle, board = self.playback.timeline.puzzle, self.playback.timeline.board
        message = [
            *styled_text.wrapped(self.playback.status, width, styled_text.BOLD),
            *styled_text.wrapped(f"Game ID {puzzle.id}", width),
        ]
        picture = partial(draw_board, board, self.stage.pawn)
        return table_layouts(picture, messages.figures(puzzle, board), "Replay", message, width)
