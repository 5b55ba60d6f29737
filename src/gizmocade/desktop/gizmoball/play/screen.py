"""Run mode's screen: a board in play beside its panel, its keys, and the ways out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QHideEvent, QResizeEvent

from gizmocade.core.controls import Control, PadButton, control_for
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import counted
from gizmocade.desktop.gizmoball.files import opening, saving
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.play import messages
from gizmocade.desktop.gizmoball.play.board_keys import BoardKeys
from gizmocade.desktop.gizmoball.play.panel import WIDTH, Panel
from gizmocade.desktop.gizmoball.play.readout import Readout
from gizmocade.desktop.gizmoball.play.runner import GameRunner
from gizmocade.desktop.gizmoball.play.view import PlayView
from gizmocade.desktop.gizmoball.render.camera import MARGIN
from gizmocade.desktop.gizmoball.screen import Editor, GizmoballScreen
from gizmocade.desktop.gizmoball.wording import sentence, title_of
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.shell.control_menu import ControlMenu
from gizmocade.desktop.shell.warmup import WarmupNotice
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball import boards
from gizmocade.gizmoball.model.board import Board

LEAVE, RESTART, STAY = "Leave", "Restart", "Keep the game"
PANS = {"Left": (-80, 0), "Right": (80, 0), "Up": (0, -80), "Down": (0, 80)}  # px
NOTICE_STYLE = f"""WarmupNotice {{
    background: {theme.NIGHT.name()}; border: 1px solid {theme.CYAN.name()}; border-radius: 10px;
}}"""


class PlayScreen(GizmoballScreen):
    """Plays a board and never changes it. `editor` is the build mode that it came from, if any."""

    def __init__(
        self,
        arcade: Window,
        opened: Opened,
        make_editor: Callable[[Window, Opened], Editor],
        editor: Editor | None = None,
    ) -> None:
        board, title = opened.board, title_of(opened.board, opened.name)
        super().__init__(arcade, title)
        self._opened, self._make_editor, self._editor = opened, make_editor, editor
        self.runner = GameRunner(board, arcade, self)
        self.runner.changed.connect(self._show_standing)
        self.runner.ticker.frame.connect(self._show_frame)
        self.view = PlayView(board, self)
        self.view.zoom_changed.connect(self._arrange)
        is_bundled = opened.path is None and opened.name in boards.bundled_names()
        self.panel = Panel(title, boards.description(opened.name) if is_bundled else "", self)
        self._readout = Readout(self.panel, board.table, arcade.store)
        self._board_keys = BoardKeys({wire.code for wire in board.key_connections})
        self._menu = ControlMenu(self, self._menu_controls)
        self._menu.aboutToHide.connect(self._resume_unless_paused)
        self._notice = WarmupNotice(self.runner.warmup, "the physics engine", self)
        self._notice.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._notice.setStyleSheet(NOTICE_STYLE)
        self._show_frame()
        self.runner.start()

    # The keys

    def controls(self) -> list[Control]:
        runner, pan = self.runner, self.view.pan
        pause = "Resume" if runner.paused and not runner.over else "Pause"
        return [
            Control(pause, runner.toggle_pause, "P Ctrl+P Pause", PadButton.START),
            Control("Step", self.step, ". Ctrl+.", repeats=True),
            Control("Restart", self.restart, "R Ctrl+R"),
            Control("Slower", partial(runner.change_speed, -1), "- Ctrl+- Subtract"),
            Control("Faster", partial(runner.change_speed, +1), "+ Ctrl++ = Ctrl+= Add"),
            Control("Nudge", runner.nudge, "N Ctrl+N"),
            Control("Zoom", self.view.zoom_on_ball, "Z Ctrl+Z"),
            Control("Mute", self.arcade.toggle_mute, "M Ctrl+M"),
            Control("Build", self.build, "F5 Ctrl+B"),
            Control(messages.SAVE, self.save, "Ctrl+S", listed=False),
            Control(messages.BUILD_FROM_HERE, self.build_from_here, "F6 Ctrl+T", listed=False),
            Control(messages.OPEN, self.open, "Ctrl+O", listed=False),
            Control(messages.EFFECTS, self.toggle_effects, "E Ctrl+E", listed=False),
            *(
                Control("Pan", partial(pan, QPointF(*by)), arrow, repeats=True, listed=False)
                for arrow, by in PANS.items()
            ),
        ]

    def all_controls(self) -> list[Control]:
        return self._board_keys.leave(super().all_controls(), paused=self.runner.paused)

    def control_for(self, key: Key) -> Control | None:
        if self._board_code(key) is not None:
            return None
        return control_for(self.all_controls(), self._board_keys.names_for(key))

    def key_down(self, key: Key) -> bool:
        if (code := self._board_code(key)) is None:
            return super().key_down(key)
        self.runner.press(id(key), code)
        return True

    def key_up(self, key: Key) -> None:
        self.runner.release(id(key))

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802
        return False  # so that Tab arrives as a key

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.runner.ticker.pause()  # the game waits, as its keys cannot reach it
        self._menu.popup(event.globalPos())

    def _resume_unless_paused(self) -> None:
        if not self.runner.paused:
            self.runner.resume()

    def _board_code(self, key: Key) -> int | None:
        return None if self.runner.paused else self._board_keys.code_for(key)

    def _menu_controls(self) -> list[Control]:
        firsts: dict[str, Control] = {}
        for control in self.all_controls():
            firsts.setdefault(control.meaning, control)
        return [control for meaning, control in firsts.items() if meaning != "Pan"]

    # Commands

    def step(self) -> None:
        self.runner.step()
        if not self.runner.over:
            self.view.banner = None

    def restart(self) -> None:
        was_paused = self.runner.paused
        if self._may_give_up("Restart this game?", RESTART):
            self.runner.paused = was_paused
            self.runner.start()

    def toggle_effects(self) -> None:
        self.arcade.reduced_motion = not self.arcade.reduced_motion
        self.arcade.notify(f"Flashes and trails {'off' if self.arcade.reduced_motion else 'on'}")
        self._show_frame()

    def save(self) -> None:
        if (moment := self._moment()) is not None:
            saving.save_game(self.arcade, moment, self._opened)

    def _moment(self) -> Board | None:
        """Pause, and make a board that carries on from here."""
        self.runner.pause()
        game = self.runner.game
        try:
            return game.simulation.to_board() if game else self._opened.board
        except GizmocadeError as error:
            ask(self.arcade, sentence(error))
            return None

    # The ways out, which all ask `may_close`

    def build(self) -> Editor | None:
        if not self.may_close():
            return None
        self.dismiss()
        if not (editor := self._editor):
            self.arcade.push(editor := self._make_editor(self.arcade, self._opened))
        return editor

    def build_from_here(self) -> None:
        if (moment := self._moment()) is not None and (editor := self.build()):
            editor.take_game(moment)

    def open(self, path: Path | None = None) -> None:
        """Run another board in place of this one, and of its editor."""
        self.runner.pause()
        leaving = [self, self._editor] if self._editor else [self]
        agreed = all(screen.may_close() for screen in leaving)
        if agreed and (opened := opening.open_file(self.arcade, path)):
            for screen in leaving:
                screen.dismiss()
            self.arcade.push(PlayScreen(self.arcade, opened, self._make_editor))

    def may_close(self) -> bool:
        return self.dismissed or self._may_give_up("Leave this game?", LEAVE)

    def _may_give_up(self, question: str, answer: str) -> bool:
        if not (points := self.runner.points_at_stake):
            return True
        self.runner.pause()
        question += f" It has {counted(points, 'point')}."
        return ask(self.arcade, question, (answer, STAY)) == answer

    def suspend(self) -> None:
        """A machine may run on behind another window, but a game with balls to lose waits."""
        if self._opened.board.settings.lives:
            self.runner.pause()

    def hideEvent(self, event: QHideEvent) -> None:
        """Minimised, or covered by another screen. Qt also hides it before it is first shown."""
        if event.spontaneous() or not self.is_on_top:
            self.runner.pause()

    def closed(self) -> None:
        self.runner.close()
        self.view.clear()

    # Showing the game

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The board as large as fits and the panel beside it, the two centred together."""
        board, width, height = self._opened.board, self.width(), self.height()
        panel = round(WIDTH * min(max(height / 660, 0.86), width / 1100))
        view = width - panel - MARGIN
        if self.view.zoom == 1:
            needed = round((height - 2 * MARGIN) * board.width / board.height) + 2 * MARGIN
            view = min(view, max(needed, 380))
        left = (width - view - panel - MARGIN) // 2
        self.view.setGeometry(left, 0, view - (8 if self.view.zoom > 1 else 0), height)
        self.panel.setGeometry(left + view, MARGIN - 4, panel, height - 2 * MARGIN + 8)
        self._notice.setGeometry(left + (view - 340) // 2, height // 2 - 35, 340, 70)

    def _show_standing(self) -> None:
        runner, controls = self.runner, self.all_controls()
        if runner.game and runner.over:
            self.view.banner = messages.end_banner(runner.game.session, runner.place, controls)
        else:
            self.view.banner = messages.pause_banner(controls) if runner.paused else None
        self.view.moving = runner.moving
        self.view.hold()
        self._show_frame()
        self.controls_changed.emit()

    def _show_frame(self) -> None:
        runner = self.runner
        if runner.moving:
            runner.moving.effects = not self.arcade.reduced_motion
        if runner.ticker.running:
            self.view.advance(runner.ticker.fraction, runner.shake)
        else:
            self.view.hold()
        self._readout.show(runner)
