"""The menu in which players choose their keys by pressing them."""

from functools import partial

from PySide6.QtCore import Qt

from gizmocade.core.controls import Control, control_for
from gizmocade.core.menu import Row
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.wording import ACTION_NAMES
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.session.bindings import BY_COMPASS, Bindings, Slot

# The arena's own keys, and those that the window or the desktop acts on, alone or with another.
RESERVED = {"Space", "R", "M", "V", "Tab", "F1", "F9", "F11"}
MODIFIERS = {
    Qt.Key[f"Key_{name}"] for name in ("Control", "Alt", "AltGr", "Meta", "Super_L", "Super_R")
}
ABOUT_STEERING = (
    "By turns, two keys turn the bike to its own left and right. "
    "By compass, four keys point it up, down, left and right."
)
ABOUT_KEYS = (
    f"Press {key_label('Enter')}, then the new key. Gamepads go to the people in order: "
    "the stick or pad points, the shoulders turn, A boosts and B brakes."
)


class KeyMenu(Menu):
    help_text = help_texts.KEYS

    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Light Bike controls", "Controls")
        self.bindings = Bindings.load(arcade.store)
        self._listening: Slot | None = None
        self._contested = ""  # a key in use, which a second press takes
        self._key_rows: dict[Slot, Row] = {}
        for player, name in enumerate(COLORS):
            rows = self._rows_of(player)
            self.add_column([name, *rows], {rows[0]: PLAYER_COLORS[player]})

    def controls(self) -> list[Control]:
        if self._listening:
            return [Control("Keep the old key", partial(self._listen, None), "Esc")]
        return super().controls()

    def refresh(self) -> None:
        for slot, row in self._key_rows.items():
            action = self.bindings.action_in(slot)
            row.name = ACTION_NAMES[action] if action else ""
            row.visible = action is not None
        super().refresh()

    def suspend(self) -> None:
        self._listen(None)

    def pad_down(self, press: PadPress) -> bool:
        was_listening = self._listening is not None
        self._listen(None)
        return was_listening

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802 (Qt's name)
        return not self._listening and super().focusNextPrevChild(next)  # Tab arrives as a key

    def key_down(self, key: Key) -> bool:
        slot = self._listening
        if slot is None or self.chosen is not self._key_rows[slot] or key.name == "F1":
            self._listen(None)
            return super().key_down(key)
        if self.obey(control_for(self.controls(), [key.name])):
            return True
        holder = self.bindings.slot_of(key.position)
        in_use = holder and holder != slot and self.bindings.action_in(holder)
        if key.name in RESERVED or key.code in MODIFIERS or not key.position:
            self.say("The game needs that key for itself. Press another.", error=True)
        elif holder and in_use and key.position != self._contested:
            self._contested = key.position
            use = f"{COLORS[holder[0]]}’s “{ACTION_NAMES[in_use]}”"
            advice = "Press it again to swap the two, or press another key."
            self.say(f"{key_label('@' + key.position)} is already {use}. {advice}", error=True)
        else:
            self._adopt(self.bindings.rebound(slot, key.position))
        return True

    def _rows_of(self, player: int) -> list[Row]:
        slots = [(player, index) for index in range(len(BY_COMPASS))]
        for slot in slots:
            self._key_rows[slot] = Row(
                "", ABOUT_KEYS, partial(self._key_in, slot), press=partial(self._listen, slot)
            )
        steering = Row(
            "Steering",
            ABOUT_STEERING,
            lambda: "By compass" if self.bindings.by_compass[player] else "By turns",
            press=lambda: self._adopt(self.bindings.with_other_steering(player)),
        )
        reset = Row(
            "Usual keys",
            "Give this player the keys that the game came with.",
            press=lambda: self._adopt(self.bindings.with_usual_keys(player)),
        )
        return [steering, *(self._key_rows[slot] for slot in slots), reset]

    def _key_in(self, slot: Slot) -> str:
        waiting = slot == self._listening
        return "Press a key…" if waiting else key_label("@" + self.bindings.keys[slot[0]][slot[1]])

    def _adopt(self, bindings: Bindings) -> None:
        self.bindings = bindings
        bindings.save(self.arcade.store)
        self._listen(None)

    def _listen(self, slot: Slot | None) -> None:
        if slot or self._listening:
            self.say("Press the new key." if slot else ABOUT_KEYS)
        self._listening, self._contested = slot, ""
        self.refresh()
        self.controls_changed.emit()
