"""Watching a finished game."""

from datetime import datetime
from pathlib import Path

from gizmocade.arrows import Move, messages
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.play.notes import Note
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.rules.turn import Turn
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.session.replay_file import save_replay
from gizmocade.arrows.session.state import Session
from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable, sentence
from gizmocade.desktop.arrows.board_panel import BoardPanel
from gizmocade.desktop.arrows.render import motion
from gizmocade.desktop.shell.file_dialogs import REPLAYS, ask_to_save
from gizmocade.desktop.shell.replay_screen import ReplayScreen
from gizmocade.desktop.shell.window import Window


class ArrowsReplayScreen(ReplayScreen[Session, Move]):
    help_text = help_texts.REPLAY

    def __init__(self, arcade: Window, record: Record) -> None:
        playback = record.playback()
        panel = BoardPanel(arcade, BoardScene(playback.timeline.session.board), playable=False)
        super().__init__(arcade, messages.TITLE, playback, panel)
        self.panel, self._record = panel, record
        panel.rules.setText(messages.replay_name(record))

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Save", self.save, "Ctrl+S")]

    def save(self) -> None:
        self.suspend()
        name = Path(f"arrows-{datetime.now():%Y-%m-%d-%H%M%S}.json")
        if path := ask_to_save(self.arcade, "Save the replay", name, REPLAYS):
            try:
                save_replay(self._record, path)
            except GizmocadeError as error:
                self.arcade.notify(sentence(error))
            else:
                self.arcade.notify(f"Saved {printable(path.name)}. O on the title menu opens it.")

    def show_game(self) -> None:
        puzzle, board = self.game.puzzle, self.game.board
        self.panel.follow(puzzle, BoardScene(board, puzzle.level), messages.figures(puzzle, board))
        self.panel.say([Note(messages.cause(board))] if board.over else [])

    def show_tick(self, events: Turn) -> None:
        # A fast replay hurries each glide, so that it ends before the next begins.
        self.panel.view.ticker.speed = max(1, self.ticker.speed * motion.ARRIVE.last)
        self.show_game()

    def describe_place(self, tick: int, length: int) -> str:
        return messages.place(tick, length)
