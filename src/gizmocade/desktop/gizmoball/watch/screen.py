"""The screen on which a replay is watched, saved and exported."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QTimer

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.playback import Playback
from gizmocade.core.text import printable, sentence
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.gizmoball.files import opening, saving
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.instruments.menu import InstrumentMenu
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.gizmoball.render.replay_film import replay_gif
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.stage import messages, sounds
from gizmocade.desktop.gizmoball.stage.readout import Standing
from gizmocade.desktop.gizmoball.stage.widget import EFFORT, FADE_SECONDS, SEEK_EFFORT, Stage
from gizmocade.desktop.gizmoball.wording import bundled_name_of, date_words, story_of, title_of
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.shell.file_dialogs import REPLAYS
from gizmocade.desktop.shell.replay_screen import ReplayScreen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.gif_export import RATE, SIDE, GifExport
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball.fileformat.reader import read_board
from gizmocade.gizmoball.session.inputs import Input
from gizmocade.gizmoball.session.kept import to_play_on
from gizmocade.gizmoball.session.recording import Recording
from gizmocade.gizmoball.session.replay import Replay
from gizmocade.gizmoball.session.replay_file import is_replay, load_replay, save_replay
from gizmocade.gizmoball.session.scores import ranking_of
from gizmocade.gizmoball.session.session import Events, Session
from gizmocade.gizmoball.session.summary import Summary

USUAL_STRETCH = 10 * TICKS_PER_SECOND
LONGEST_STRETCH = 600 * TICKS_PER_SECOND


class WatchScreen(ReplayScreen[Session, Input], GizmoballScreen):
    help_text = help_texts.WATCH

    def __init__(self, arcade: Window, replay: Replay, title: str = "") -> None:
        """`title` is the table's, which one without a `Title` line does not know."""
        self.replay, table = replay, replay.board.table
        self.timeline = self._new_timeline()
        bundled = bundled_name_of(table)
        self._title = title or title_of(table, bundled or "Gizmoball")
        story = f"Played on {date_words(replay.date)}.\n{story_of(table, bundled)}"
        stage = Stage(table, self._title, story, arcade.store)
        super().__init__(arcade, f"{self._title} – Replay", Playback(self.timeline), stage)
        self.view, self.panel, self._readout = stage.view, stage.panel, stage.readout
        self.instruments = stage.instruments
        self._instrument_menu = InstrumentMenu(self, stage.instruments)
        stage.plate = self.export = GifExport(stage)
        self.export.ended.connect(self._end_export)
        self.export.failed.connect(self._report)
        self.bar.can_mark = True
        self.bar.stretch_marked.connect(self._mark)
        self._sounds = sounds.Sounds(arcade.speaker)
        self._seeker = QTimer(self, singleShot=True, interval=0)
        self._seeker.timeout.connect(self._seek_further)
        self._shown: Session | None = None
        self._unfinished = _unfinished_turns(replay)

    def controls(self) -> list[Control]:
        exporting = self.export.running
        return [
            *(
                c._replace(listed=c.meaning not in ("Jump", "Start", "End"))
                for c in super().controls()
            ),
            *[Control("Play on", self.take_over, "P", PadButton.Y)] * bool(self._unfinished),
            Control("Zoom", self.view.zoom_on_ball, "Z"),
            *self._instrument_menu.controls(),
            Control("Mark in, out", self.mark_start, "I ["),
            Control("Mark in, out", self.mark_end, "O ]"),
            Control("Export a GIF", self.export_gif, "G Ctrl+G", enabled=not exporting),
            Control("Save", self.save, "Ctrl+S"),
            Control("Open", self.open, "Ctrl+O", listed=False),
            Control("Mute", self.arcade.toggle_mute, "M", listed=False),
            *([Control("Cancel", self.export.cancel, "Esc")] if exporting else []),
        ]

    def obey(self, control: Control | None) -> bool:
        try:
            return super().obey(control)
        except GizmocadeError as error:
            self._report(error)
            return True

    def seek(self, tick: int) -> None:
        try:
            super().seek(tick)
        except GizmocadeError as error:
            self._report(error)

    def _tick(self) -> None:
        try:
            super()._tick()
        except GizmocadeError as error:
            self._report(error)

    # Commands

    def mark_start(self) -> None:
        here, (_, end) = self.timeline.position, self.bar.stretch or (0, 0)
        self._mark(here, end if end > here else self.timeline.length)

    def mark_end(self) -> None:
        here, (start, _) = self.timeline.position, self.bar.stretch or (0, 0)
        self._mark(start if start < here else 0, here)

    def export_gif(self) -> None:
        """With no stretch marked, take the next ten seconds, or the last."""
        length = self.timeline.length
        if not self.bar.stretch:
            start = max(0, min(self.timeline.position, length - USUAL_STRETCH))
            self._mark(start, min(start + USUAL_STRETCH, length))
        self.suspend()
        start, end = self.bar.stretch or (0, 0)
        if end - start > LONGEST_STRETCH:
            keys = f"{key_label('I')} and {key_label('O')}"
            ask(self.arcade, f"A GIF lasts 10 minutes at most. Mark a shorter stretch with {keys}.")
        elif path := self._ask_where("Export the stretch", "gif", "Animations (*.gif)"):
            first, seconds = start / TICKS_PER_SECOND, (end - start) / TICKS_PER_SECOND
            frames = replay_gif(self._new_timeline(), first, seconds, RATE, SIDE)
            self.export.begin(frames, seconds, path)

    def save(self) -> None:
        self.suspend()
        if path := self._ask_where("Save the replay", "json", REPLAYS):
            save_replay(self.replay, path)
            self.arcade.notify(f"Saved {printable(path.name)}")

    def open(self, path: Path | None = None) -> None:
        """The screen that this replay was opened from opens the file."""
        self.suspend()
        path = path or opening.ask_for_file(self.arcade)
        if path and self._can_read(path) and (under := self._make_way()):
            under.open(path)

    def take_over(self) -> None:
        """Play on from the end, as a game of several players is continued from a file."""
        if (end := self._unfinished) and (under := self._make_way()):
            table, title = self.replay.board.table, self._title
            summary = Summary(
                ranking_of(table),
                title,
                title,
                points=end.best_score,
                ticks=end.ticks,
                is_practice=True,
                players=len(end.names),
            )
            under.play_on(Opened(table, title), to_play_on(self.replay, summary))

    def _make_way(self) -> GizmoballScreen | None:
        """Go back to the screen that this replay was opened from, and return that."""
        under = [each for each in self.arcade.screens[:-1] if isinstance(each, GizmoballScreen)]
        if not (under and self.may_close()):
            return None
        self.dismiss()
        while self.arcade.top is not under[-1]:
            self.arcade.back()
        return under[-1]

    def _can_read(self, path: Path) -> bool:
        try:
            (load_replay if is_replay(path) else read_board)(path)
        except GizmocadeError as error:
            self._report(error)
            return False
        return True

    def may_close(self) -> bool:
        if self.dismissed or not self.export.running:
            return True
        return self.export.may_stop()

    def closed(self) -> None:
        if self.export.running:
            self.export.cancel()
        self._seeker.stop()
        self.view.clear()

    # Showing the game

    def describe_place(self, tick: int, length: int) -> str:
        return messages.place_words(tick, length)

    def show_game(self) -> None:
        self._shown = game = self.game
        self.view.moving = MovingLayer(game.board, game.simulation)
        self.instruments.follow(self.timeline)
        self._announce_end()

    def show_tick(self, events: Events | None) -> None:
        if events:
            self.instruments.played(events)
        if events and events.turn_passed:
            self.show_game()
        elif moving := self.view.moving:
            moving.record()
            self._sounds.hear(moving.history, self.playback.speed)
            if events and events.nudged:
                self.arcade.speaker.play(sounds.NUDGE)
            if self.playback.at_end:
                moving.history.simulation = self.game.simulation.copy()  # for `fade` to run on
                self._announce_end()

    def is_at_rest(self) -> bool:
        moving, simulation = self.view.moving, self.game.simulation
        if not (moving and self.game.over) or moving.history.simulation is simulation:
            return True
        return moving.history.time - simulation.time > FADE_SECONDS

    def fade(self) -> None:
        if self.view.moving and not self.is_at_rest():
            self.view.moving.history.simulation.step(effort=EFFORT)
            self.view.moving.record()

    def draw_frame(self, fraction: float) -> None:
        if self._shown is not self.game:
            self.show_game()
        game, moving = self.game, self.view.moving
        if moving:
            moving.effects = not self.arcade.reduced_motion
        if self.ticker.running:
            self.view.advance(fraction, game.nudged_at, game.nudge_direction)
        else:
            self.view.hold()
        held, paused = game.simulation.held_keys, not self.playback.playing
        self._readout.show(Standing(game, moving, held, paused=paused), self.ticker)
        if self.timeline.goal is not None and not self.ticker.running:
            self._seeker.start()

    def _announce_end(self) -> None:
        at_end = self.playback.at_end
        self.view.banner = messages.replay_end_banner(self.game) if at_end else None
        self.view.hold()

    def _seek_further(self) -> None:
        if self.timeline.goal is not None:
            self.seek(self.timeline.goal)

    def _new_timeline(self) -> Recording:
        timeline = self.replay.timeline()
        timeline.effort, timeline.reach = SEEK_EFFORT, 0
        return timeline

    def _mark(self, start: int, end: int) -> None:
        self.bar.show_stretch((start, end) if start < end else None)

    def _ask_where(self, title: str, suffix: str, kinds: str) -> Path | None:
        when = f"{datetime.fromtimestamp(self.replay.date):%Y-%m-%d-%H%M%S}"
        name = f"{saving.stem_of(self._title) or 'gizmoball'}-{when}.{suffix}"
        return saving.ask_where(self.arcade, title, name, kinds)

    def _end_export(self, message: str) -> None:
        self.arcade.notify(message)
        self.controls_changed.emit()

    def _report(self, error: GizmocadeError) -> None:
        self.suspend()
        ask(self.arcade, f"{sentence(error)}.")


def _unfinished_turns(replay: Replay) -> Session | None:
    """The end of a game of several players, if it is not over."""
    with suppress(GizmocadeError):  # watching it will say what is wrong
        if len(replay.players) > 1 and not (end := replay.session_at()).over:
            return end
    return None
