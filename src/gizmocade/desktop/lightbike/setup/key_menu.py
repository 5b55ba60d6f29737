"""The menu in which players choose their keys by pressing them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.layout import label_of
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.setup.controls import (
    BY_COMPASS,
    NAMES,
    Command,
    Controls,
    Slot,
    command_of,
)
from gizmocade.desktop.shell.menu import ENTER, Menu, Row
from gizmocade.desktop.ui.hints import Hint
from gizmocade.lightbike.maps.lineup import COLORS

if TYPE_CHECKING:
    from gizmocade.desktop.shell.window import Window

# The window and the desktop act on these, alone or with another player's key.
UNFIT = (
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
    Qt.Key.Key_Super_L,
    Qt.Key.Key_Super_R,
    Qt.Key.Key_Tab,
    Qt.Key.Key_Backtab,
    Qt.Key.Key_F11,
)
ABOUT_STEERING = (
    "By turns, two keys turn the bike to its own left and right. "
    "By compass, four keys point it up, down, left and right."
)
ABOUT_KEYS = (
    "Press Enter, then the new key. Gamepads go to the people in order: "
    "the stick or pad points, the shoulders turn, A boosts and B brakes."
)


class KeyMenu(Menu):
    def __init__(
        self, arcade: "Window", controls: Controls, changed: Callable[[Controls], None]
    ) -> None:
        super().__init__(arcade, "Light Bike controls", "Controls")
        self.controls = controls
        self._changed = changed
        self._listening: Slot | None = None
        self._contested = ""  # a key in use, which a second press takes
        self._key_rows: dict[Slot, Row] = {}
        for player, name in enumerate(COLORS):
            self.add_column([name, *self._rows_of(player)])
        for row in self.rows:
            row.installEventFilter(self)

    def hints(self) -> list[Hint]:
        if self._listening:
            return [Hint("Esc", "Keep the old key", partial(self._listen, None))]
        return [
            Hint("↑ ↓ ← →", "Choose"),
            Hint("Enter", "Change"),
            Hint("Esc", "Back", self.arcade.back),
        ]

    def refresh(self) -> None:
        for slot, row in self._key_rows.items():
            action = self.controls.action_in(slot)
            row.name = NAMES[action] if action else ""
            row.setVisible(action is not None)
        super().refresh()

    def suspend(self) -> None:
        self._listen(None)

    def pad_down(self, press: PadPress) -> bool:
        was_listening = self._listening is not None
        self._listen(None)
        return was_listening

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While a key is awaited, none reaches the menu."""
        if self._listening and event.type() == QEvent.Type.FocusOut:
            self._listen(None)
        listening = self._listening is not None
        # The keyboard must also see the Enter that starts the wait, to know its repeats for such.
        if not isinstance(event, QKeyEvent) or not (listening or event.key() in ENTER):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.keyboard.press(event)
        elif event.type() == QEvent.Type.KeyRelease:
            self.keyboard.release(event)
        return listening

    def key_down(self, key: Key) -> bool:
        if self._listening is None:
            return False
        command, holder = command_of(key), self.controls.slot_of(key.position)
        in_use = holder and holder != self._listening and self.controls.action_in(holder)
        if command is Command.LEAVE:
            self._listen(None)
        elif command or key.code in UNFIT or not key.position:
            self.say("The game needs that key for itself. Press another.", error=True)
        elif holder and in_use and key.position != self._contested:
            self._contested = key.position
            use = f"{COLORS[holder[0]]}’s “{NAMES[in_use]}”"
            advice = "Press it again to swap the two, or press another key."
            self.say(f"{label_of(key.position)} is already {use}. {advice}", error=True)
        else:
            self._adopt(self.controls.rebound(self._listening, key.position))
        return True

    def _rows_of(self, player: int) -> list[Row]:
        def switch() -> None:
            by_compass = not self.controls.by_compass[player]
            self._adopt(self.controls.with_steering(player, by_compass=by_compass))

        slots = [(player, index) for index in range(len(BY_COMPASS))]
        for slot in slots:
            self._key_rows[slot] = Row(
                "", ABOUT_KEYS, partial(self._key_in, slot), press=partial(self._listen, slot)
            )
        steering = Row(
            "Steering",
            ABOUT_STEERING,
            lambda: "By compass" if self.controls.by_compass[player] else "By turns",
            press=switch,
            color=PLAYER_COLORS[player],
        )
        about = "Give this player the keys that the game came with."
        reset = Row("Usual keys", about, press=partial(self._reset, player))
        return [steering, *(self._key_rows[slot] for slot in slots), reset]

    def _key_in(self, slot: Slot) -> str:
        waiting = slot == self._listening
        return "Press a key…" if waiting else label_of(self.controls.keys[slot[0]][slot[1]])

    def _reset(self, player: int) -> None:
        controls = self.controls
        for index, position in enumerate(Controls().keys[player]):
            controls = controls.rebound((player, index), position)
        self._adopt(controls)

    def _adopt(self, controls: Controls) -> None:
        self.controls = controls
        self._changed(controls)
        self._listen(None)

    def _listen(self, slot: Slot | None) -> None:
        if slot or self._listening:
            self.say("Press the new key." if slot else ABOUT_KEYS)
        self._listening, self._contested = slot, ""
        self.refresh()
        self.hints_changed.emit()
