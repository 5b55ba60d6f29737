"""What each key and gamepad button asks of a bike."""

from dataclasses import dataclass, replace

from gizmocade.core import records
from gizmocade.core.controls import PadButton
from gizmocade.core.storage import Setting, Store
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.maps.lineup import MOST_PLAYERS

# A player has six keys, in this order. Steering by turns uses only the first four.
BY_TURNS = (Action.LEFT, Action.RIGHT, Action.BOOST, Action.BRAKE)
BY_COMPASS = (Action.WEST, Action.EAST, Action.NORTH, Action.SOUTH, Action.BOOST, Action.BRAKE)
USUAL_KEYS = (
    ("A", "D", "W", "S", "E", "Q"),
    ("Left", "Right", "Up", "Down", "/", "."),
    ("J", "L", "I", "K", "O", "U"),
    ("F", "H", "T", "G", "Y", "B"),
)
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


@dataclass(frozen=True)
class Bindings:
    keys: tuple[tuple[str, ...], ...] = USUAL_KEYS  # positions; no two are the same
    by_compass: tuple[bool, ...] = (False,) * MOST_PLAYERS

    def actions_of(self, player: int) -> tuple[Action, ...]:
        return BY_COMPASS if self.by_compass[player] else BY_TURNS

    def slot_of(self, position: str) -> Slot | None:
        slots = ((p, keys.index(position)) for p, keys in enumerate(self.keys) if position in keys)
        return next(slots, None)

    def action_in(self, slot: Slot) -> Action | None:
        """None for a key that the player's way of steering leaves unused."""
        player, index = slot
        actions = self.actions_of(player)
        return actions[index] if index < len(actions) else None

    def input_of(self, position: str) -> tuple[int, Action] | None:
        """The player whose key that is, and what it asks for. None if it does nothing."""
        slot = self.slot_of(position)
        action = slot and self.action_in(slot)
        return (slot[0], action) if slot and action else None

    def rebound(self, slot: Slot, position: str) -> "Bindings":
        """With a new key in a slot. Whichever slot had that key gets the old one."""
        old = self.keys[slot[0]][slot[1]]
        swap = {old: position, position: old}
        return replace(self, keys=tuple(tuple(swap.get(k, k) for k in row) for row in self.keys))

    def with_usual_keys(self, player: int) -> "Bindings":
        bindings = self
        for index, position in enumerate(USUAL_KEYS[player]):
            bindings = bindings.rebound((player, index), position)
        return bindings

    def with_other_steering(self, player: int) -> "Bindings":
        choices = (each != (n == player) for n, each in enumerate(self.by_compass))
        return replace(self, by_compass=tuple(choices))

    @classmethod
    def load(cls, store: Store) -> "Bindings":
        return cls(KEYS.get(store), STEERING.get(store))

    def save(self, store: Store) -> None:
        KEYS.set(store, self.keys)
        STEERING.set(store, self.by_compass)


def _read_keys(value: list[object]) -> tuple[tuple[str, ...], ...]:
    rows = [
        tuple(records.text(key, "a key") for key in records.items(row, "keys")) for row in value
    ]
    keys = [key for row in rows for key in row]
    if list(map(len, rows)) != list(map(len, USUAL_KEYS)) or len(set(keys)) < len(keys):
        raise records.wrong("the keys", "six for each player, all different", value)
    return tuple(rows)


def _read_steering(value: list[object]) -> tuple[bool, ...]:
    if len(value) != MOST_PLAYERS:
        raise records.wrong("the steering", "a choice for each player", value)
    return tuple(records.flag(each, "a choice of steering") for each in value)


KEYS = Setting("lightbike/keys", Bindings.keys, _read_keys, list)
STEERING = Setting("lightbike/by compass", Bindings.by_compass, _read_steering, list)
