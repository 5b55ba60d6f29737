"""Solving a challenge: building with what is in its bin, and running that to a verdict."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout

from gizmocade.core.controls import Control, PadButton, control_for
from gizmocade.core.menu import stepped
from gizmocade.desktop.gizmoball import KERNELS, help_texts
from gizmocade.desktop.gizmoball.editor import commands
from gizmocade.desktop.gizmoball.editor.canvas.forecast import Forecast
from gizmocade.desktop.gizmoball.editor.canvas.view import MARGIN as BUILDING_MARGIN
from gizmocade.desktop.gizmoball.editor.canvas.widget import ZOOM_STEP, Canvas
from gizmocade.desktop.gizmoball.editor.challenges import messages
from gizmocade.desktop.gizmoball.editor.challenges.panel import ChallengePanel
from gizmocade.desktop.gizmoball.editor.challenges.run_view import RunView
from gizmocade.desktop.gizmoball.editor.challenges.setting import solves
from gizmocade.desktop.gizmoball.editor.challenges.tools import AttemptState, bin_tools
from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.editing.state import Tool
from gizmocade.desktop.gizmoball.editor.toolbars.bars import StatusBar, unit_for
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.render.camera import MARGIN
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.wording import challenge_title
from gizmocade.desktop.shell.control_menu import ControlMenu
from gizmocade.desktop.shell.warmup import WarmupNotice, warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button, ask, label
from gizmocade.gizmoball.challenges.bundled import next_after
from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.challenges.progress import Progress

SHOW, KEEP_TRYING = "Show it", "Keep trying"
START = PadButton.START
BIN_STEPS = (-1, "PgUp", PadButton.LEFT_SHOULDER), (1, "PgDown", PadButton.RIGHT_SHOULDER)
FAST = 4  # times as fast


class ChallengeScreen(GizmoballScreen):
    """A challenge's board beside its bin.

    Each step of the player's is stored as it is made, so leaving never asks anything.
    """

    help_text = help_texts.CHALLENGE

    def __init__(self, arcade: Window, challenge: Challenge, file_name: str = "") -> None:
        self._title = challenge_title(challenge, file_name)
        super().__init__(arcade, self._title)
        self.progress = Progress(arcade.store, challenge)
        self.attempt = self.progress.attempt()
        self.run: RunView | None = None
        self.document = Document(Opened(self.attempt, self._title))
        self.document.setParent(self)
        self.state = AttemptState(self.document, self.attempt)
        self.tools = bin_tools(self.attempt)
        self._engine = warm_up(KERNELS)
        self.forecast = Forecast(self.state, self._engine)
        self.canvas = Canvas(self.state, self.forecast)
        self.panel = ChallengePanel(self.canvas, self.tools, self._choose)
        self._status_bar = StatusBar(self.canvas)
        self._stack = QStackedWidget()
        self._heading = label()
        self._buttons = {key: Button("", partial(self._click, key)) for key in ("S", "Space", "N")}
        self._unit = 0.0
        self._lay_out()
        self.canvas.menu_wanted.connect(ControlMenu(self, self._edit_controls).popup)
        self.canvas.focus_lost.connect(self.release_keys)
        self.document.stepped.connect(self._keep_step)
        self._engine.finished.connect(self._show_standing)
        self._show_standing()

    def _lay_out(self) -> None:
        self._stack.addWidget(self.canvas)
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        top, side, middle = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        top.setContentsMargins(16, 8, 20, 0)
        top.setSpacing(8)
        top.addWidget(self._heading, 1)
        for button in self._buttons.values():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            top.addWidget(button)
        side.addWidget(self.panel)
        side.addWidget(WarmupNotice(self._engine, "the physics", self))
        middle.addLayout(side)
        middle.addWidget(self._stack, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(self._status_bar)
        policy = self._status_bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that a run does not move the board
        self._status_bar.setSizePolicy(policy)
        self.setFocusProxy(self.canvas)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (unit := unit_for(self)) != self._unit:
            self._unit = unit
            self._heading.setStyleSheet(f"font-size: {round(22 * unit)}px; font-weight: bold")
            self.panel.fit(unit)
            self.canvas.set_unit(unit)
            self._status_bar.fit(unit)

    # The keys

    def controls(self) -> list[Control]:
        onward = Control(
            self._onward_words(), self.go_on, "N", enabled=bool(self.attempt.challenge.name)
        )
        if self.run:
            verdict = self.run.trial.verdict
            if verdict and verdict.solved:
                onward = Control(self._onward_words(), self.go_on, "Enter N", PadButton.A)
                return [onward, Control("Back to building", self.stop, "Space F5 Esc", START)]
            words = "Try again" if verdict else "Stop"
            faster = Control("Faster", self._toggle_speed, "F", PadButton.X, listed=not verdict)
            return [Control(words, self.stop, "Space F5 Esc Enter", START), faster, onward]
        with_pad = bool(self.arcade.gamepads.connected)
        zoom, tools = self.canvas.zoom, (self.state.usual_tool, *self.tools)
        return [
            Control("Run", self.start, "Space F5", START, enabled=self._engine.ready),
            *(
                Control("Bin", partial(self._choose_next, step), key, button, listed=with_pad)
                for step, key, button in BIN_STEPS
            ),
            *filter(None, self._edit_controls()),
            *(Control(t.label, partial(self._choose, t), t.shortcut, listed=False) for t in tools),
            Control("Solution…", self.show_solution, "S", listed=False),
            onward._replace(listed=False),
            Control("Zoom in", partial(zoom, ZOOM_STEP), "+ =", repeats=True, listed=False),
            Control("Zoom out", partial(zoom, 1 / ZOOM_STEP), "-", repeats=True, listed=False),
            *self.canvas.controls(),
            Control("Cancel, back", self._step_back, "Esc"),
        ]

    def _edit_controls(self) -> list[Control | None]:
        state, rotate = self.state, partial(commands.rotate, self.state)

        def edit(
            meaning: str,
            act: Callable[[], object],
            keys: str,
            listed: bool,
            button: PadButton | None = None,
        ) -> Control:
            return Control(meaning, lambda: state.cancel() or act(), keys, button, listed=listed)

        return [
            Control("Rotate", rotate, "R", PadButton.X, repeats=True),
            Control("Rotate back", partial(rotate, -90), "Shift+R", repeats=True, listed=False),
            Control("Tilt", partial(rotate, -15), "[ ,", repeats=True),
            Control("Tilt", partial(rotate, 15), "] .", PadButton.Y, repeats=True),
            edit("Mirror", partial(commands.mirror, state), "M", False, PadButton.LEFT_STICK),
            None,
            edit(
                "Put back", partial(commands.delete, state), "Del Backspace", True, PadButton.BACK
            ),
            edit("Put everything back", self.clear, "Shift+Del", False),
            None,
            edit("Undo", partial(commands.undo, state), "Ctrl+Z", True),
            edit("Redo", partial(commands.redo, state), "Ctrl+Shift+Z Ctrl+Y", False),
        ]

    def _click(self, key: str) -> None:
        self.obey(control_for(self.controls(), [key]))

    # Building

    def _choose(self, tool: Tool) -> None:
        self.stop()
        if tool is self.state.usual_tool or any(t is tool and t.left for t in self.tools):
            self.state.take(tool)
            self.state.select()

    def _choose_next(self, step: int) -> None:
        """Round what is left in the bin, and the tool that moves things."""
        tool = self.state.tool
        tools = [self.state.usual_tool, *(t for t in self.tools if t.left or t is tool)]
        self._choose(stepped(tools, tool, step))
        self.canvas.ensure_pointer()

    def _keep_step(self) -> None:
        self.progress.keep(self.attempt)
        if any(tool is self.state.tool and not tool.left for tool in self.tools):
            self.state.take(self.state.usual_tool)
        self._advise()

    def _advise(self) -> None:
        """Say in the status bar what to do next, or hide that during a run."""
        self._status_bar.setVisible(not self.run)
        self.state.usual_tool.advice = messages.building_advice(
            is_solved=self.progress.solved, has_more=any(tool.left for tool in self.tools)
        )
        self.state.retooled.emit()

    def _step_back(self) -> None:
        if not self.state.let_go():
            self.arcade.back()

    def clear(self) -> None:
        self.state.do("Put everything back", self.attempt.clearing())

    def show_solution(self) -> None:
        solution = self.attempt.challenge.solution
        self.state.cancel()
        if solves(solution) is False:
            self.arcade.notify("This challenge came with no solution.")
        elif (
            ask(self.arcade, "Show the solution? Undo takes it back.", (SHOW, KEEP_TRYING)) == SHOW
        ):
            self.state.do("Show the solution", self.attempt.copying(solution))

    # Running

    def start(self) -> None:
        self.state.cancel()
        self.run = run = RunView(self.attempt.copy(), self.arcade, self._stack)
        run.progressed.connect(self._show_progress)
        run.judged.connect(self._show_verdict)
        run.clicked.connect(self.stop)
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocus()
        inset = BUILDING_MARGIN - MARGIN  # so that the board stays just where it was
        self._stack.setContentsMargins(inset, inset, inset, inset)
        self._stack.setCurrentIndex(self._stack.addWidget(run))
        self._show_standing()

    def stop(self) -> None:
        if run := self.run:
            self.run = None
            self._stack.setContentsMargins(0, 0, 0, 0)
            self._stack.removeWidget(run)
            run.close_run()
            self.panel.show_verdict(None)
            self.setFocusProxy(self.canvas)
            self._show_standing()
        self.canvas.setFocus()

    def _toggle_speed(self) -> None:
        if self.run:
            self.run.ticker.speed = FAST if self.run.ticker.speed == 1 else 1

    def _show_progress(self) -> None:
        if self.run:
            self.panel.show_run(self.run.trial.counts, self.run.trial.simulation.time)
        else:
            self.panel.show_run()

    def _show_verdict(self) -> None:
        assert self.run
        trial = self.run.trial
        assert trial.verdict
        words = messages.verdict_words(trial.verdict, trial.terms, trial.counts)
        if trial.verdict.solved:
            self.progress.mark_solved()
            onward = f"Enter: {self._onward_words().lower()}"
            self.panel.show_verdict(Banner("Solved!", [words, onward], theme.GREEN))
        else:
            self.panel.show_verdict(Banner("Failed", [words, "Space: try again"], theme.RED))
        self.run.hold()
        self._show_standing()

    def _show_standing(self) -> None:
        solved = self.progress.solved
        self._heading.setText(f"{self._title}  ✓" if solved else self._title)
        bright = "N" if solved and self.run and self.run.trial.verdict else "Space"
        for key, button in self._buttons.items():
            control = control_for(self.controls(), [key])
            button.setVisible(control is not None)
            button.setText(control.meaning if control else "")
            button.setStyleSheet(
                f"color: {theme.GREEN.name()}; font-weight: bold" * (key == bright)
            )
        self._show_progress()
        self._advise()
        self.controls_changed.emit()

    # The ways out

    def _onward_words(self) -> str:
        return "Next challenge" if next_after(self.attempt.challenge) else "Finish"

    def go_on(self) -> None:
        self.dismiss()
        if challenge := next_after(self.attempt.challenge):
            self.arcade.push(ChallengeScreen(self.arcade, challenge))

    def suspend(self) -> None:
        self.state.cancel()

    def closed(self) -> None:
        self.forecast.enable(False)
        self._engine.finished.disconnect(self._show_standing)
        if self.run:
            self.run.close_run()
            self.run = None
