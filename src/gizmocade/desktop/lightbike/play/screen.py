"""The screen on which rounds are played."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QVBoxLayout

from gizmocade.core.controls import Hint, PadButton
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.lightbike.dialogs import offer_to_save
from gizmocade.desktop.lightbike.play.computer_players import Crew, rider_name
from gizmocade.desktop.lightbike.render import messages, style
from gizmocade.desktop.lightbike.render.stage import Rider, Stage
from gizmocade.desktop.lightbike.replay import ReplayScreen
from gizmocade.desktop.lightbike.setup.screen import SetupScreen
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session import bindings
from gizmocade.lightbike.session.bindings import Command
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.session import Series
from gizmocade.lightbike.session.settings import PERSON, Settings


class Phase(Enum):
    READY = auto()
    STARTING = auto()  # asked to start, but the search engine is still loading
    RIDING = auto()
    PAUSED = auto()
    OVER = auto()


class PlayScreen(Screen):
    def __init__(self, arcade: Window, settings: Settings) -> None:
        super().__init__(arcade, "Light Bike")
        self.settings = settings
        self.game = settings.new_round()
        self.phase = Phase.READY
        self.series = Series(len(settings.seats), settings.target)
        self.last_round: Replay | None = None
        self.stage = Stage(arcade, self.game)
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(lambda: self.stage.draw_frame(self.ticker.fraction))
        self.crew = Crew(self)
        self.crew.became_ready.connect(self._wake_crew)
        self._pending: list[Input] = []  # people's, for the next tick
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.stage)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self.save_replay)
        arcade.gamepads.plugged.connect(self._show_keys)
        arcade.gamepads.unplugged.connect(self._show_keys)
        self._new_match()

    @property
    def may_restart(self) -> bool:
        """Nobody has to sit through the rest of a round that only computers are riding."""
        unmanned = not any(self.game.bikes[player].alive for player in self.settings.people)
        return self.game.over or (unmanned and self.game.ticks > 0)

    def toggle_pause(self) -> None:
        if self.phase in (Phase.READY, Phase.PAUSED):
            self._enter(Phase.RIDING if self.crew.ready else Phase.STARTING)
        else:
            self.suspend()

    def restart(self) -> None:
        if self.may_restart:
            if self.series.champion is not None:
                self.series = Series(len(self.settings.seats), self.settings.target)
            self._new_round()
            self._enter(Phase.RIDING)

    def open_setup(self) -> None:
        self.arcade.push(SetupScreen(self.arcade, self.settings, self._adopt))

    def watch_replay(self) -> None:
        if self.last_round:
            self.arcade.push(ReplayScreen(self.arcade, self.last_round))

    def save_replay(self) -> None:
        if self.last_round:
            self.suspend()
            offer_to_save(self.arcade, self.last_round)

    def leave(self) -> None:
        """A round is paused first, so that a stray Esc does not lose the score."""
        if self.phase is Phase.RIDING:
            self._enter(Phase.PAUSED)
        else:
            self.arcade.back()

    def hints(self) -> list[Hint]:
        return [] if self.arcade.isFullScreen() else self._keys()

    def suspend(self) -> None:
        if self.phase is Phase.RIDING:
            self._enter(Phase.PAUSED)
        elif self.phase is Phase.STARTING:
            self._enter(Phase.READY)

    def closed(self) -> None:
        self.ticker.pause()
        self.crew.dismiss()

    def key_down(self, key: Key) -> bool:
        if key.modifiers & Qt.KeyboardModifier.ControlModifier and self.phase is not Phase.RIDING:
            return super().key_down(key)
        slot = self.settings.controls.slot_of(key.position)
        action = slot and self.settings.controls.action_in(slot)
        if slot and action and self.phase is Phase.RIDING:
            self._wish(slot[0], action)
        elif command := bindings.command_of(key):
            self._obey(command)
        else:
            return super().key_down(key)
        return True

    def pad_down(self, press: PadPress) -> bool:
        """Gamepads go to the people in order. Only Start starts, as A is often hit too late."""
        people = self.settings.people
        if press.button is PadButton.START:
            self._obey(Command.RESTART if self.phase is Phase.OVER else Command.PAUSE)
        elif command := bindings.PAD_COMMANDS.get(press.button):
            self._obey(command)
        elif self.phase is Phase.READY:
            return press.button is not PadButton.B  # which goes back, as in a menu
        elif self.phase is Phase.RIDING and press.pad < len(people):
            self._wish(people[press.pad], bindings.PAD_ACTIONS[press.button])
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_keys()  # going full screen moves them

    def _obey(self, command: Command) -> None:
        commands: dict[Command, Callable[[], None]] = {
            Command.PAUSE: self.toggle_pause,
            Command.RESTART: self.restart,
            Command.LEAVE: self.leave,
        }
        if self.phase is not Phase.RIDING:
            commands[Command.SETUP] = self.open_setup
            commands[Command.REPLAY] = self.watch_replay
        if command in commands:
            commands[command]()

    def _wish(self, player: int, wish: Action) -> None:
        if player in self.settings.people and (
            given := bindings.input_for(self.game, self._pending, player, wish)
        ):
            self._pending.append(given)

    def _tick(self) -> None:
        could_restart = self.may_restart
        inputs, self._pending = [*self.crew.inputs(self.game), *self._pending], []
        self.stage.follow(self.game.tick(inputs))
        self.crew.watch(self.game)
        if self.game.over and self.phase is Phase.RIDING:
            self._finish_round()
        elif self.may_restart != could_restart:
            self._show_keys()
        if self.stage.at_rest:
            self.ticker.pause()

    def _adopt(self, settings: Settings) -> None:
        """New keys leave the round and the score alone. Any other change starts a new match."""
        same_game = replace(settings, controls=self.settings.controls) == self.settings
        self.settings = settings
        if same_game:
            self._seat_riders()
            self._announce()
        else:
            self._new_match()

    def _new_match(self) -> None:
        self.series = Series(len(self.settings.seats), self.settings.target)
        self.crew.hire(self.settings.seats)
        self.stage.show_warmup(self.crew.warmup)
        self._new_round()
        self._seat_riders()
        self._enter(Phase.READY)

    def _wake_crew(self) -> None:
        self.crew.begin(self.game)
        if self.phase is Phase.STARTING:
            self._enter(Phase.RIDING)

    def _new_round(self) -> None:
        self.game = self.settings.new_round()
        self._pending.clear()
        self.crew.begin(self.game)
        self.stage.show_round(self.game)
        self._show_score()

    def _finish_round(self) -> None:
        self.series.record(self.game)
        self.last_round = Replay.of(self.game, [rider_name(s) for s in self.settings.seats])
        if self.series.champion is not None:
            self.arcade.speaker.play(style.WIN)
        self._show_score()
        self._enter(Phase.OVER)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        if phase is Phase.RIDING:
            self.arcade.speaker.prepare()
            if self.game.ticks == 0:
                self.arcade.speaker.play(style.START, 0.6)
            self.ticker.resume()
        elif phase is not Phase.OVER:  # there the ticker runs on until the burst has faded
            self.ticker.pause()
        self._announce()

    def _seat_riders(self) -> None:
        labels_of = self.settings.controls.labels_of
        self.stage.seat(
            [
                Rider(rider_name(seat), labels_of(player) if seat == PERSON else {})
                for player, seat in enumerate(self.settings.seats)
            ]
        )
        self._show_score()

    def _show_score(self) -> None:
        for card, wins in zip(self.stage.cards, self.series.wins, strict=False):
            card.set_score(wins, self.series.target)

    def _announce(self) -> None:
        arena = self.stage.arena
        if self.phase in (Phase.READY, Phase.STARTING):
            banner = messages.READY if self.phase is Phase.READY else messages.STARTING
            arena.announce(banner, messages.tags_for(self.settings))
        elif self.phase is Phase.OVER:
            lines = [*messages.match_result(self.series), "Press r to restart"]
            arena.announce(messages.game_over(self.game, lines))
        else:
            arena.announce(messages.PAUSED if self.phase is Phase.PAUSED else None)
        self._show_keys()

    def _show_keys(self) -> None:
        self.stage.set_hints(self._keys() if self.arcade.isFullScreen() else ())
        self.controls_changed.emit()

    def _keys(self) -> list[Hint]:
        pad = bool(self.arcade.gamepads.connected)

        def hint(key: str, button: str, meaning: str, action: Callable[[], None]) -> Hint:
            return Hint(f"{key} {button}" if pad else key, meaning, action)

        skip = [Hint("R", "Skip this round", self.restart)] if self.may_restart else []
        if self.phase is Phase.RIDING:
            return [hint("Space", "Start", "Pause", self.toggle_pause), *skip]
        if self.phase is Phase.OVER:
            hints = [hint("R", "Start", "Restart", self.restart)]
        else:
            verb = {Phase.READY: "Play", Phase.STARTING: "Cancel"}.get(self.phase, "Resume")
            hints = [hint("Space", "Start", verb, self.toggle_pause), *skip]
        hints.append(hint("M", "Ⓨ", "Menu", self.open_setup))
        if self.last_round:
            hints.append(hint("V", "Ⓧ", "Watch replay", self.watch_replay))
            hints.append(Hint("Ctrl+S", "Save replay", self.save_replay))
        full_screen = Hint("F11", "Full screen", self.arcade.toggle_full_screen)
        return [*hints, full_screen, hint("Esc", "Back", "Leave", self.arcade.back)]
