"""What each key and gamepad button asks of a bike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from PySide6.QtCore import Qt

from gizmocade.core.controls import PadButton
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.layout import label_of
from gizmocade.lightbike.bike import COMPASS, Action
from gizmocade.lightbike.maps.lineup import MOST_PLAYERS
from gizmocade.lightbike.rules import Input, Round

# A player has six keys, in this order. Steering by turns uses only the first four.
BY_TURNS = (Action.LEFT, Action.RIGHT, Action.BOOST, Action.BRAKE)
BY_COMPASS = (Action.WEST, Action.EAST, Action.NORTH, Action.SOUTH, Action.BOOST, Action.BRAKE)
USUAL_KEYS = (
    ("A", "D", "W", "S", "E", "Q"),
    ("Left", "Right", "Up", "Down", "/", "."),
    ("J", "L", "I", "K", "O", "U"),
    ("F", "H", "T", "G", "Y", "B"),
)
NAMES = {
    Action.LEFT: "Turn left",
    Action.RIGHT: "Turn right",
    Action.BOOST: "Boost",
    Action.BRAKE: "Brake",
    **{action: f"Go {heading.word}" for action, heading in COMPASS.items()},
}
PAD_ACTIONS = {
    PadButton.UP: Action.NORTH,
    PadButton.RIGHT: Action.EAST,
    PadButton.DOWN: Action.SOUTH,
    PadButton.LEFT: Action.WEST,
    PadButton.LEFT_SHOULDER: Action.LEFT,
    PadButton.RIGHT_SHOULDER: Action.RIGHT,
    PadButton.A: Action.BOOST,
    PadButton.B: Action.BRAKE,
}

Slot = tuple[int, int]  # a player, and one of that player's six keys


class Command(Enum):
    """The game's own keys, which no player can take. A value is what is printed on the key."""

    PAUSE = "Space"
    RESTART = "R"
    SETUP = "M"
    REPLAY = "V"
    LEAVE = "Esc"


PAD_COMMANDS = {
    PadButton.Y: Command.SETUP,
    PadButton.X: Command.REPLAY,
    PadButton.BACK: Command.LEAVE,
}


def command_of(key: Key) -> Command | None:
    """By the key's letter or, on a layout without Latin letters, by its position."""
    latin = Qt.Key.Key_Exclam <= key.code <= Qt.Key.Key_ydiaeresis
    name = chr(key.code) if latin else key.position
    return next((command for command in Command if command.value == name), None)


def input_for(game: Round, pending: Sequence[Input], player: int, wish: Action) -> Input | None:
    """A person's wish as an input to follow `pending`. Unlike a bot, a person cannot reverse."""
    if wish not in COMPASS:
        return Input(player, wish)
    bike = game.bikes[player].copy()
    for given in pending:
        if given.player == player:
            bike.obey(given.action, game.ticks + 1, game.pace)
    turn = bike.turn_towards(COMPASS[wish])
    return Input(player, turn) if turn else None


@dataclass(frozen=True)
class Controls:
    keys: tuple[tuple[str, ...], ...] = USUAL_KEYS  # positions; no two are the same
    by_compass: tuple[bool, ...] = (False,) * MOST_PLAYERS

    def actions_of(self, player: int) -> tuple[Action, ...]:
        return BY_COMPASS if self.by_compass[player] else BY_TURNS

    def labels_of(self, player: int) -> dict[Action, str]:
        return dict(zip(self.actions_of(player), map(label_of, self.keys[player]), strict=False))

    def label_rows(self, player: int) -> list[list[str]]:
        """The keys in the shape of the arrow keys."""
        left, right, up, down, boost, brake = map(label_of, self.keys[player])
        return [[brake, up, boost] if self.by_compass[player] else [up], [left, down, right]]

    def slot_of(self, position: str) -> Slot | None:
        slots = ((p, keys.index(position)) for p, keys in enumerate(self.keys) if position in keys)
        return next(slots, None)

    def action_in(self, slot: Slot) -> Action | None:
        """None for a key that the player's way of steering leaves unused."""
        player, index = slot
        actions = self.actions_of(player)
        return actions[index] if index < len(actions) else None

    def rebound(self, slot: Slot, position: str) -> "Controls":
        """With a new key in a slot. Whichever slot had that key gets the old one."""
        old = self.keys[slot[0]][slot[1]]
        swap = {old: position, position: old}
        return replace(self, keys=tuple(tuple(swap.get(k, k) for k in row) for row in self.keys))

    def with_steering(self, player: int, *, by_compass: bool) -> "Controls":
        choices = (*self.by_compass[:player], by_compass, *self.by_compass[player + 1 :])
        return replace(self, by_compass=choices)
