"""Writing a board's rules into the engine's scene."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_BALLS, MAX_CHAIN
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Gizmo
from gizmocade.gizmoball.model.pinball.figures import along
from gizmocade.gizmoball.model.pinball.free_kinds import DRAIN, PLUNGER, SAUCER
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import GAME
from gizmocade.gizmoball.model.rule_checks import ticks_of
from gizmocade.gizmoball.model.wires import Connection, KeyConnection, Wire
from gizmocade.gizmoball.physics.kernels.rule_state import (
    FIRED_ROOM,
    MESSAGE_ROOM,
    SIGNALS,
    Command,
    Light,
    Role,
    Signal,
)
from gizmocade.gizmoball.physics.kernels.state import WALLS
from gizmocade.gizmoball.physics.memory import Tables

_TIMED = Role.SPINNER, Role.TIMER, Role.SAUCER, Role.DROP_TARGET  # in their order at a tick's end
_NUMBERS = (
    p.POINTS,
    p.GOAL,
    p.MULTIPLIER,
    p.EXTRA_BALLS,
    p.ADD_BALLS,
    p.SPEED,
    p.LEAST_SPEED,
    p.PULL_TIME,
)
_ROLES = {name.title().replace("_", ""): role for name, role in Role.__members__.items()}


def role_of(part: Part) -> Role:
    return _ROLES.get(part.kind.keyword, Role.OTHER)


def _command_of(action: str) -> Command:
    """A gizmo's one action needs no telling apart."""
    return Command.__members__.get(action.upper(), Command.FLASH)


class Wiring:
    """The rules of a board, numbered as the engine needs them."""

    def __init__(self, board: Board, indices: dict[str, int]) -> None:
        self.has_rules = bool(board.part_count or board.settings.tilt)
        """Without them, the engine follows a gizmo's links by itself."""
        self.parts = list(board.parts.values())
        self.first_part = board.gizmo_count + WALLS
        self.by_role: dict[Role, list[int]] = {role: [] for role in Role}
        """The numbers of the parts of each kind."""
        for number, part in enumerate(self.parts):
            self.by_role[role_of(part)].append(number)
        self.numbers = {part.name: number for number, part in enumerate(self.parts)}
        self.key_sources: dict[tuple[int, bool], int] = {}
        """The source of each key's press and release, if anything listens to it."""
        self.own_keys: dict[int, set[int]] = defaultdict(set)
        """The codes of a flipper's or a plunger's keys, by its number."""
        self._first_key = self.first_part + SIGNALS * len(self.parts)
        self.settings = board.settings
        self.things: dict[str, Gizmo | Part] = {**board.gizmos, **board.parts}
        self._orders = self._list_orders(board, indices) if self.has_rules else []
        self._ties, self._tie_ranges = self._list_ties(board)

    def command_for(self, name: str, action: str | None) -> Command:
        """For an action of a gizmo or a part, which is its first unless it is named."""
        if action is None and name not in self.numbers:
            return Command.FLASH
        actions = [*self.things[name].kind.actions] if name in self.things else []
        action = action or next(iter(actions), "act")
        if action not in actions or action == "join":
            known = ", ".join(each for each in actions if each != "join") or "no actions"
            raise GizmocadeError(f"{name} cannot be asked to {action}; it has {known}")
        return _command_of(action)

    def size(self, world: np.void) -> None:
        """Fill in the world's numbers, from which its tables get their lengths."""
        parts, world["first_part"] = self.parts, self.first_part
        if not self.has_rules:
            return
        world["has_rules"], world["safe_nudges"] = True, self.settings.tilt or 0
        world["endless"] = any(part.kind in (GAME, DRAIN) for part in parts)
        world["part_count"], world["order_count"] = len(parts), len(self._orders)
        world["source_room"] = self._first_key + len(self.key_sources) + 1
        world["tie_count"], world["game_count"] = len(self._ties), len(self.by_role[Role.GAME])
        world["timed_count"] = sum(len(self.by_role[role]) for role in _TIMED)
        world["chain_room"] = MAX_CHAIN
        world["fired_room"], world["message_room"] = FIRED_ROOM, MESSAGE_ROOM
        if any(part.kind is SAUCER or part.own_parameters.get("add_balls") for part in parts):
            world["capacity"] = MAX_BALLS

    def write(self, tables: Tables) -> None:
        if not self.has_rules:
            return
        orders = np.array(self._orders, int).reshape(-1, 3)
        sources, consumers, commands = orders[np.argsort(orders[:, 0], kind="stable")].T
        tables["orders"]["consumer"], tables["orders"]["command"] = consumers, commands
        first_order = tables["first_order"]
        first_order[:] = np.searchsorted(sources, np.arange(len(first_order)))
        tables["ties"][:] = self._ties
        table, rows = tables["parts"], list(map(_fields_of, self.parts))
        table["number"] = np.arange(len(rows))
        table["index"] = table["number"] + self.first_part
        for name in {name for row in rows for name in row}:
            table[name] = [row.get(name, 0) for row in rows]
        table["profile"] = tables["gizmos"]["profile"][table["index"]]
        for number, (first, end) in self._tie_ranges.items():
            table["first_tie"][number], table["end_tie"][number] = first, end

    def _list_orders(self, board: Board, indices: dict[str, int]) -> list[tuple[int, int, int]]:
        """Each wire's source, consumer and command. A source's are in the order that they act."""
        orders = (
            (source, indices[wire.consumer], command.value)
            for wire in board.in_order(board.wires)
            for source, command in self._meanings(board, wire, indices)
        )
        return list(dict.fromkeys(sorted(orders, key=_plain_keys_first)))

    def _meanings(
        self, board: Board, wire: Wire, indices: dict[str, int]
    ) -> Iterator[tuple[int, Command]]:
        command = _command_of(board.action_of(wire))
        if isinstance(wire, Connection):
            if not board.joins_group(wire):
                yield from ((source, command) for source in self._sources(board, wire, indices))
        elif board.is_held(wire):
            self.own_keys[self.numbers[wire.consumer]].add(wire.code)
            yield self._key_source(wire._replace(down=True)), Command.KEY_DOWN
            yield self._key_source(wire._replace(down=False)), Command.KEY_UP
        else:
            yield self._key_source(wire), command

    def _sources(self, board: Board, wire: Connection, indices: dict[str, int]) -> range:
        if (number := self.numbers.get(wire.producer)) is None:
            first = indices[wire.producer]
            return range(first, first + (WALLS if wire.producer == OUTER_WALLS else 1))
        signal = Signal[board.event_of(wire).upper().replace("-", "_")]
        source = self.first_part + SIGNALS * number + signal.value
        return range(source, source + 1)

    def _key_source(self, wire: KeyConnection) -> int:
        following = self._first_key + len(self.key_sources)
        return self.key_sources.setdefault((wire.code, wire.down), following)

    def _list_ties(self, board: Board) -> tuple[list[int], dict[int, tuple[int, int]]]:
        tied: dict[int, list[int]] = defaultdict(list)
        for group in self.by_role[Role.GROUP]:
            for member in board.members(self.parts[group].name):
                tied[group].append(self.numbers[member.name])
                tied[self.numbers[member.name]].append(group)
        ties, ranges = (
            [number for role in (*_TIMED, Role.GAME) for number in self.by_role[role]],
            {},
        )
        for number, others in tied.items():
            ranges[number] = len(ties), len(ties) + len(others)
            ties += others
        return ties, ranges


def _plain_keys_first(order: tuple[int, int, int]) -> tuple[int, bool]:
    """A plain wire for a key's release also stands for its press, out of the board's order."""
    _, consumer, command = order
    return consumer, command not in (Command.KEY_DOWN, Command.KEY_UP)


def _fields_of(part: Part) -> dict[str, Any]:
    values = {each: part.value_of(each) for each in part.kind.parameters}
    fields = {each.name: values[each] for each in _NUMBERS if each in values}
    fields["role"], fields["start"] = role_of(part), Light[values.get(p.START, "off").upper()]
    fields["keep"], fields["repeat"] = values.get(p.KEEP) == "yes", values.get(p.REPEAT) == "yes"
    fields["speaks"] = bool(values.get(p.MESSAGE)) or values.get(p.FANFARE, "none") != "none"
    fields["delay"] = ticks_of(sum(values.get(each, 0) for each in (p.DELAY, p.HOLD, p.BALL_SAVE)))
    if part.kind in (PLUNGER, SAUCER):
        fields["x"], fields["y"] = part.x, part.y
        fields["aim_x"], fields["aim_y"] = (round(n, 15) for n in along(0, 0, part.geometry[-1], 1))
    return fields
