"""Run mode's screen: a board in play beside its panel, its keys, and the ways out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Score
from gizmocade.core.text import counted, sentence
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.gizmoball.files import opening, saving
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.instruments.instrument_set import TRACES
from gizmocade.desktop.gizmoball.instruments.menu import InstrumentMenu
from gizmocade.desktop.gizmoball.play import control_groups
from gizmocade.desktop.gizmoball.play.input_screen import BoardInputScreen
from gizmocade.desktop.gizmoball.play.kept_menu import KeptMenu
from gizmocade.desktop.gizmoball.play.live_display import LiveDisplay
from gizmocade.desktop.gizmoball.play.name_screen import NameScreen
from gizmocade.desktop.gizmoball.play.players_menu import PlayersMenu
from gizmocade.desktop.gizmoball.play.runner import GameRunner
from gizmocade.desktop.gizmoball.play.setup import setup_for
from gizmocade.desktop.gizmoball.play.whole_game import save_whole_game
from gizmocade.desktop.gizmoball.screen import Editor
from gizmocade.desktop.gizmoball.stage import messages
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.stage.widget import Stage
from gizmocade.desktop.gizmoball.watch import starting
from gizmocade.desktop.gizmoball.watch.replays_menu import NO_REPLAY, ReplaysMenu, Table
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball.challenges.challenge import is_challenge
from gizmocade.gizmoball.model.board import Board, SavedGame
from gizmocade.gizmoball.session.kept import (
    KEPT,
    Kept,
    drop_old_test_runs,
    make_room,
)
from gizmocade.gizmoball.session.players import remember_name
from gizmocade.gizmoball.session.replay_file import is_replay

RESTART, STAY = "Restart", "Keep the game"
MACHINE_BUTTONS = PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER, PadButton.Y
ONLY_IN_PLAY = "Step", "Nudge", "Slower", "Faster"


class PlayScreen(BoardInputScreen):
    """Plays a board and never changes it. `editor` is the build mode that it came from, if any.

    It offers the game `kept`, or else the latest that is kept on its table.
    """

    help_text = help_texts.PLAY

    def __init__(
        self,
        arcade: Window,
        opened: Opened,
        make_editor: Callable[[Window, Opened], Editor],
        editor: Editor | None = None,
        kept: Kept | None = None,
    ) -> None:
        setup = setup_for(opened, kept, arcade.store, from_editor=bool(editor))
        board, title, kept = opened.board, setup.summary.title, setup.kept
        super().__init__(arcade, title, board)
        self._opened, self._make_editor, self._editor = opened, make_editor, editor
        self._summary, self._is_lesson = setup.summary, setup.is_lesson
        if self._is_lesson:
            self.help_text = help_texts.LESSON
        self.runner = GameRunner(board, kept, self._summary, arcade, self)
        self.runner.is_kept = bool(kept) or not self._is_lesson  # each class starts at the question
        self.runner.paused |= self._is_lesson
        self.runner.changed.connect(self._show_standing)
        self.runner.branched.connect(self._say_branched)
        self.runner.failed.connect(self._fail_to_go_on, Qt.ConnectionType.QueuedConnection)
        self._offer = kept or board.saved_game
        self._others_kept = setup.others_kept
        stage = Stage(board, title, setup.story, arcade.store)
        self._display = LiveDisplay(self, stage, self.runner)
        self.view, self.panel, self.bar = stage.view, stage.panel, self._display.bar
        self.instruments = stage.instruments
        self._instrument_menu = InstrumentMenu(self, stage.instruments)
        self.hold_while(self._instrument_menu)
        if self._is_lesson:
            self.instruments.toggle(TRACES)  # which also give the speeds at a finishing line
        self.panel.offer_replays()
        self.panel.score_chosen.connect(self._watch_score)
        self._show_standing()
        self.runner.start()
        # Now, and not on leaving, when the window may be closing and nobody would read this.
        if not kept and (dropped := make_room(arcade.store)):
            arcade.notify("\n".join(map(messages.dropped_words, dropped)))

    @property
    def _awaits_prediction(self) -> bool:
        runner = self.runner
        has_begun = runner.is_on_offer or (runner.game and runner.game.timeline.length)
        return self._is_lesson and runner.paused and not has_begun

    # The keys

    def controls(self) -> list[Control]:
        runner, board = self.runner, self._opened.board
        has_lives = board.settings.lives
        pause = "Play again" if runner.over else "Resume" if runner.paused else "Pause"
        shows = not runner.over or bool(self.arcade.gamepads.connected)  # a keyboard has Restart
        shows &= not self._awaits_prediction
        start = Control(messages.START, runner.resume, "Space Enter", PadButton.A)
        sign = Control(messages.SIGN, self.sign, "Enter Ctrl+Enter", PadButton.X)
        players = Control(messages.PLAYERS, self.choose_players, "U Ctrl+U", PadButton.Y)
        # A ranked game must not be halted, or made practice, by a slip of the thumb.
        is_machine, is_resting = not has_lives, runner.paused and not runner.over
        back, on, again = MACHINE_BUTTONS if is_machine else (None, None, None)
        volume = self.arcade.volume_control._replace(listed=False)
        controls = [
            *[start] * self._awaits_prediction,
            Control(pause, runner.toggle_pause, "P Ctrl+P Pause", PadButton.START, listed=shows),
            *[sign] * (len(runner.places) == 1 and runner.over and all(runner.places)),
            Control("Step back", partial(runner.move, -1), ", Ctrl+,", back, repeats=True),
            Control("Step", self.step, ". Ctrl+.", on, repeats=True),
            Control("Restart", self.restart, "R Ctrl+R", again),
            *[players] * bool(has_lives),
            *control_groups.speed(runner),
            *control_groups.nudges(runner, aimed=bool(board.part_count)),
            Control("Zoom", self.view.zoom_on_ball, "Z Ctrl+Z"),
            *self._instrument_menu.controls(PadButton.X if is_machine or is_resting else None),
            *[volume] * (runner.paused or runner.over),
            Control("Mute", self.arcade.toggle_mute, "M Ctrl+M", listed=False),
            Control("Watch", self.watch, "V Ctrl+V", listed=runner.over),
            Control("Build", self.build, "F5 Ctrl+B"),
            *control_groups.jumps(runner),
            Control(messages.REPLAYS, self.list_replays, "H Ctrl+H", listed=False),
            Control(messages.KEPT_GAMES, self.list_kept, "C Ctrl+K", listed=False),
            Control(messages.SAVE, self.save, "Ctrl+S", listed=False),
            Control(messages.BUILD_FROM_HERE, self.build_from_here, "F6 Ctrl+T", listed=False),
            Control(messages.OPEN, self.open, "Ctrl+O", listed=False),
            Control(messages.EFFECTS, self.toggle_effects, "E Ctrl+E", listed=False),
            *control_groups.pans(self.view),
        ]
        return [c for c in controls if not (runner.over and c.meaning in ONLY_IN_PLAY)]

    # Commands

    def step(self) -> None:
        self.runner.step()
        if not self.runner.over:
            self._display.show_standing(None)

    def restart(self, player_count: int = 0) -> None:
        """Start a new game, with as many players as before unless their number is given."""
        runner, was_paused = self.runner, self.runner.paused
        if points := runner.points_at_stake:
            runner.pause()
            question = f"Restart this game? It has {counted(points, 'point')}."
            if ask(self.arcade, question, (RESTART, STAY)) != RESTART:
                return
        runner.paused, self._offer = self._is_lesson or (was_paused and not player_count), None
        runner.is_on_offer &= not self._is_lesson  # or the new run would not wait
        runner.player_count = player_count or runner.player_count
        runner.restart()

    def choose_players(self) -> None:
        self.runner.pause()
        self.arcade.push(PlayersMenu(self.arcade, self.runner.player_count, self.restart))

    def sign(self) -> None:
        self.runner.pause()
        name = self.runner.keeper.name if self.runner.keeper else ""
        self.arcade.push(NameScreen(self.arcade, "Sign your score", name, self._sign_as))

    def _sign_as(self, name: str) -> None:
        remember_name(self.arcade.store, 0, name)
        if self.runner.keeper:
            self.runner.keeper.sign(name)
        self._display.show_ranks_afresh()
        self._show_standing()

    def watch(self) -> None:
        """This game so far, or the last on its table if this one has yet to begin."""
        self.runner.pause()
        if (keeper := self.runner.keeper) and keeper.is_worth_keeping:
            starting.watch(self.arcade, keeper.replay, self._summary.title)
        else:
            starting.watch_last_game(self.arcade, self._summary.ranking)

    def list_replays(self) -> None:
        self.runner.pause()
        self.arcade.push(
            ReplaysMenu(self.arcade, Table(self._summary.ranking, self._summary.title))
        )

    def list_kept(self) -> None:
        """List the kept games other than this one."""
        self.runner.pause()
        self.keep()
        own = self.runner.keeper and self.runner.keeper.slot
        if others := [each for each in KEPT.all(self.arcade.store) if each.slot != own]:
            self.arcade.push(KeptMenu(self.arcade, others, self.play_on))
        else:
            self.arcade.notify("No other game is kept.")

    def _watch_score(self, score: Score) -> None:
        self.runner.pause()
        if slot := score.detail.get("replay"):
            starting.watch_stored(self.arcade, slot, self._summary.title)
        else:
            self.arcade.notify(NO_REPLAY)

    def toggle_effects(self) -> None:
        self.arcade.reduced_motion = not self.arcade.reduced_motion
        self.arcade.notify(f"Flashes and trails {'off' if self.arcade.reduced_motion else 'on'}")
        self._display.show_frame()

    def save(self) -> None:
        """A board can hold one player's table, so a game of several is saved as its replay."""
        if (keeper := self.runner.keeper) and keeper.game.session.turns:
            self.runner.pause()
            save_whole_game(self.arcade, keeper, self._summary.title)
        elif (moment := self._moment()) is not None:
            saving.save_game(self.arcade, moment, self._opened)

    def _moment(self) -> Board | None:
        """Pause, and make a board that carries on from here."""
        self.runner.pause()
        game = self.runner.game
        try:
            return game.session.to_board() if game else self._opened.board.copy()
        except GizmocadeError as error:
            ask(self.arcade, sentence(error))
            return None

    # The ways out, which all keep the game

    def build(self) -> Editor:
        self.dismiss()
        if not (editor := self._editor):
            self.arcade.push(editor := self._make_editor(self.arcade, self._opened))
        return editor

    def build_from_here(self) -> None:
        if (moment := self._moment()) is not None:
            moment.saved_game = None
            self.build().take_game(moment)

    def open(self, path: Path | None = None) -> None:
        """Watch a replay, or run another board in place of this one."""
        self.runner.pause()
        if not (path := path or opening.ask_for_file(self.arcade)):
            return
        if is_replay(path):
            starting.watch_file(self.arcade, path)
        elif opened := opening.open_file(self.arcade, path):
            self.play_on(opened)

    def play_on(self, opened: Opened, kept: Kept | None = None) -> None:
        leaving = [self, self._editor] if self._editor else [self]
        if all(screen.may_close() for screen in leaving):
            for screen in leaving:
                screen.dismiss()
            if opened.path and not kept and is_challenge(opened.board):
                self.open_below(opened.path)
            else:
                self.arcade.push(PlayScreen(self.arcade, opened, self._make_editor, kept=kept))

    def _fail_to_go_on(self, error: GizmocadeError) -> None:
        ask(self.arcade, f"This game cannot be continued, so a new one starts. {sentence(error)}.")
        if self._offer and not isinstance(self._offer, SavedGame) and self._offer.slot:
            self.arcade.store.set_aside(self._offer.slot, str(error))
        self.runner.restart()

    def keep(self) -> None:
        self.runner.keep()

    def suspend(self) -> None:
        """A machine may run on behind another window, but a game with balls to lose waits."""
        if self._opened.board.settings.lives:
            self.runner.pause()

    def hideEvent(self, event: QHideEvent) -> None:
        """Minimised, or covered by another screen. Qt also hides it before it is first shown."""
        if event.spontaneous() or not self.is_on_top:
            self.runner.pause()

    def closed(self) -> None:
        self.runner.pause()
        self.keep()  # a machine ran on through `suspend`, and its last save may still be under way
        self.runner.close()
        self.view.clear()
        drop_old_test_runs(self.arcade.store)

    # Showing the game

    def _show_standing(self) -> None:
        self._display.show_standing(self._banner())
        self.controls_changed.emit()

    def _say_branched(self) -> None:
        self.arcade.notify(messages.branch_words(self.all_controls()))

    def _banner(self) -> Banner | None:
        runner, controls = self.runner, self.all_controls()
        if runner.game and runner.keeper and runner.over:
            name = runner.keeper.name
            return messages.end_banner(runner.game.session, runner.places, name, controls)
        if runner.game and runner.handover:
            return messages.turn_banner(runner.game.session, runner.handover, runner.last_up)
        if self._awaits_prediction:
            return messages.prediction_banner(controls)
        if runner.is_rewound or not runner.paused:
            return None
        if runner.is_on_offer and self._offer:
            is_practice = bool(runner.keeper and runner.keeper.is_practice)
            return messages.offer_banner(self._offer, is_practice, self._others_kept, controls)
        return messages.pause_banner(controls)
