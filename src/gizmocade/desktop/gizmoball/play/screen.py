"""The run screen: a board in play, its panel, and the player's keys."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QHideEvent,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMenu

from gizmocade.core.controls import Hint, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.gizmoball import KERNELS, modes
from gizmocade.desktop.gizmoball.files import opening, saving
from gizmocade.desktop.gizmoball.play import messages
from gizmocade.desktop.gizmoball.play.controls import Control, Controls
from gizmocade.desktop.gizmoball.play.panel import WIDTH, Panel
from gizmocade.desktop.gizmoball.play.readout import Readout
from gizmocade.desktop.gizmoball.play.view import PlayView
from gizmocade.desktop.gizmoball.render.camera import MARGIN
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.wording import sentence, title_of
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.layout import position_of
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.warmup import WarmupNotice, warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball import boards
from gizmocade.gizmoball.model.board import Board

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
    from gizmocade.desktop.gizmoball.play.game import Game

SLOWEST, FASTEST = 1 / 16, 16
AFTERGLOW_SECONDS = 1.0  # from the end of a game until its last flash has faded
PAN_PIXELS = 80
PANS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
NOTICE_STYLE = f"""WarmupNotice {{
    background: {theme.NIGHT.name()}; border: 1px solid {theme.CYAN.name()}; border-radius: 10px;
}}"""


class PlayScreen(GizmoballScreen):
    """Plays a board and never changes it. `editor` is the build mode that it came from, if any."""

    def __init__(
        self, arcade: Window, opened: opening.Opened, editor: "EditorScreen | None" = None
    ) -> None:
        board, title = opened.board, title_of(opened.board, opened.name)
        super().__init__(arcade, f"*{title}" if editor and editor.document.unsaved else title)
        self.game: Game | None = None
        """None until the engine is ready."""
        self.paused = False
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(self._show_frame)
        self.view = PlayView(board, self)
        self.view.zoom_changed.connect(self._arrange)
        is_bundled = opened.path is None and opened.name in boards.bundled_names()
        story = boards.description(opened.name) if is_bundled else ""
        self.panel = Panel(title, story, self)
        self._opened, self._editor = opened, editor
        self._readout = Readout(self.panel, board, arcade.store)
        self._controls = Controls({wire.code for wire in board.key_connections})
        # The codes of the board's keys that are down, by `id`: the two Shifts are equal keys.
        self._held: dict[int, int] = {}

        self._warmup = warm_up(KERNELS)
        self._warmup.finished.connect(self.restart)
        self._notice = WarmupNotice(self._warmup, "the physics engine", self)
        self._notice.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._notice.setStyleSheet(NOTICE_STYLE)
        self._show_frame()
        self.restart()

    @property
    def _over(self) -> bool:
        return self.game is not None and self.game.over

    # The controls

    def restart(self) -> None:
        if not self._warmup.ready:
            return
        from gizmocade.desktop.gizmoball.play.game import Game  # imports numba

        self._release(*self._held)
        stay_paused = self.paused and not self._over
        self.game = Game(self._opened.board, self.arcade.store, self.arcade.speaker)
        self.view.moving = self.game.moving
        if stay_paused:
            self.pause()
        else:
            self.resume()

    def pause(self) -> None:
        self._release(*self._held)
        self.paused = True
        if not self._over:
            self.view.banner = messages.pause_banner(self._controls)
        self.ticker.pause()
        self.controls_changed.emit()

    def resume(self) -> None:
        self.paused = False
        self.view.banner = None
        if self.game:
            self.arcade.speaker.prepare()
            self.ticker.resume()
        self.view.hold()
        self._show_frame()
        self.controls_changed.emit()

    def toggle_pause(self) -> None:
        if self._over:
            self.restart()
        elif self.paused:
            self.resume()
        else:
            self.pause()

    def step(self) -> None:
        self.pause()
        if self.game and not self.game.over:
            self.view.banner = None
            self.ticker.step()

    def change_speed(self, factor: float) -> None:
        self.ticker.speed = min(max(self.ticker.speed * factor, SLOWEST), FASTEST)
        self._show_frame()

    def nudge(self) -> None:
        if self.game and not self.paused:
            self.game.nudge()

    def toggle_effects(self) -> None:
        self.arcade.reduced_motion = not self.arcade.reduced_motion
        self.arcade.notify(f"Flashes and trails {'off' if self.arcade.reduced_motion else 'on'}")
        self._show_frame()

    def build(self) -> "EditorScreen":
        self.arcade.back()
        return self._editor or modes.build(self.arcade, self._opened)

    def build_from_here(self) -> None:
        if (moment := self._moment()) is not None:
            self.build().take_game(moment)

    def save(self) -> None:
        if (moment := self._moment()) is not None:
            saving.save_game(self.arcade, moment, self._opened)

    def open(self, path: Path | None = None) -> None:
        """Run another board in place of this one, and of its editor."""
        self.pause()
        editor = self._editor
        if editor and not editor.may_close():
            return
        if opened := opening.open_file(self.arcade, path):
            self.arcade.back()
            if editor:
                editor.dismiss()
            modes.run(self.arcade, opened)

    def back(self) -> None:
        """One slip of a finger does not throw a game away: the first press only pauses it."""
        game = self.game
        if game and game.simulation.lives and game.simulation.score and not self.paused:
            self.pause()
        else:
            self.arcade.back()

    def _moment(self) -> Board | None:
        """Pause, and make a board that carries on from here."""
        self.pause()
        try:
            return self.game.simulation.to_board() if self.game else self._opened.board
        except GizmocadeError as error:
            ask(self.arcade, sentence(error))
            return None

    def _action(self, control: Control) -> Callable[[], object]:
        actions: dict[Control, Callable[[], object]] = {
            Control.PAUSE: self.toggle_pause,
            Control.STEP: self.step,
            Control.RESTART: self.restart,
            Control.SLOWER: lambda: self.change_speed(1 / 2),
            Control.FASTER: lambda: self.change_speed(2),
            Control.NUDGE: self.nudge,
            Control.ZOOM: self.view.zoom_on_ball,
            Control.EFFECTS: self.toggle_effects,
            Control.MUTE: self.arcade.toggle_mute,
            Control.BUILD: self.build,
            Control.BUILD_FROM_HERE: self.build_from_here,
            Control.SAVE: self.save,
            Control.OPEN: self.open,
            Control.BACK: self.back,
        }
        return actions[control]

    # Input

    def hints(self) -> list[Hint]:
        return self._hints_for(messages.IN_THE_BAR)

    def _hints_for(self, meanings: dict[Control, str]) -> list[Hint]:
        if self.paused and not self._over:
            meanings = meanings | {Control.PAUSE: "Resume"}
        label = partial(self._controls.label, paused=self.paused)
        return [Hint(label(each), what, self._action(each)) for each, what in meanings.items()]

    def key_down(self, key: Key) -> bool:
        code = self._controls.board_code(key)
        if code is not None and not self.paused:
            if self.game:
                self._held[id(key)] = code
                self.game.simulation.press(code)
                self._readout.show_keys(self._held.values())
        elif control := self._controls.control_for(key, paused=self.paused):
            self._action(control)()
        elif not super().key_down(key):
            self.key_repeat(key)
        return True

    def key_repeat(self, key: Key) -> None:
        if id(key) in self._held:
            return
        if self._controls.control_for(key, paused=self.paused) is Control.STEP:
            self.step()
        elif key.position in PANS:
            self.view.pan(QPointF(*PANS[key.position]) * PAN_PIXELS)

    def key_up(self, key: Key) -> None:
        self._release(id(key))

    def _release(self, *presses: int) -> None:
        for press in presses:
            code = self._held.pop(press, None)
            if self.game and code is not None and code not in self._held.values():
                self.game.simulation.release(code)
        self._readout.show_keys(self._held.values())

    def pad_down(self, press: PadPress) -> bool:
        if press.button is PadButton.START:
            self.toggle_pause()
        return press.button is PadButton.START

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # The board comes before the window's shortcuts too, which work again in a pause.
            key = Key(event.key(), position_of(event), event.modifiers())
            event.setAccepted(not self.paused and self._controls.board_code(key) is not None)
            return True
        return super().event(event)

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802
        return False  # so that Tab arrives as a key

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Every control, for the mouse. The game waits meanwhile, as its keys cannot reach it."""
        self.keyboard.release_all()
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for keys, what, action in self._hints_for(messages.IN_THE_BAR | messages.IN_THE_MENU):
            menu.addAction(f"{what}\t{keys}").triggered.connect(action)
        if self.ticker.running:
            self.ticker.pause()
            menu.aboutToHide.connect(self._resume_unless_paused)
        menu.popup(event.globalPos())

    def _resume_unless_paused(self) -> None:
        if self.game and not self.paused:
            self.ticker.resume()

    # Coming and going

    def suspend(self) -> None:
        """A machine may run on behind another window, but a game with balls to lose waits."""
        if self._opened.board.settings.lives:
            self.pause()

    def hideEvent(self, event: QHideEvent) -> None:
        """Minimised, or covered by another screen. Qt also hides it before it is first shown."""
        if event.spontaneous() or not self.is_on_top:
            self.pause()

    def closed(self) -> None:
        self._warmup.finished.disconnect(self.restart)
        self.ticker.pause()
        self.game = None  # megabytes, which should not wait for the garbage collector
        self.view.clear()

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

    # Showing the game

    def _tick(self) -> None:
        game = self.game
        assert game
        game.tick(0 if self.paused else self.ticker.speed)
        if game.ended_at is not None:
            self.view.banner = messages.end_banner(game, self._controls)
            self.view.update()
            if game.simulation.time - game.ended_at > AFTERGLOW_SECONDS:
                self.pause()

    def _show_frame(self) -> None:
        game = self.game
        if game:
            game.moving.effects = not self.arcade.reduced_motion
        if game and self.ticker.running:
            self.view.advance(self.ticker.fraction, game.shake if game.moving.effects else 0)
        else:
            self.view.hold()
        self._readout.show_game(game, self.ticker, self.paused)
