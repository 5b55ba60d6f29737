"""Carrying out a file's instructions as edits, and taking the evident meaning where one is odd."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from gizmocade.gizmoball.edits import Add, Configure, Connect, Delete, Replace, Rotate
from gizmocade.gizmoball.fileformat.names import NameResolver
from gizmocade.gizmoball.fileformat.placing import Placer
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.syntax import Instruction
from gizmocade.gizmoball.fileformat.terms import TERMS_LINES, read_terms
from gizmocade.gizmoball.model import value_checks
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import KIND_OF, Kind
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, BOUNCE, Parameter
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.catalog import PART_KIND_OF, all_parameters
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.value_checks import EditError, NoActionError, OverlapError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection, Wire

_SETTINGS = {
    "Size": ("width", "height"),
    "Gravity": ("gravity",),
    "Friction": ("mu", "mu2"),
    "Title": ("title",),
    "Lives": ("lives",),
    "BallRadius": ("ball_radius",),
    "Tilt": ("tilt",),
    "Description": ("description",),
}


class Builder:
    """Builds the board of one file."""

    def __init__(self, instructions: list[Instruction], log: Log, *, is_ours: bool) -> None:
        """`is_ours` is whether the file is in our own format, in which a remedy may be given."""
        self._instructions = instructions
        self._log = log
        self._board = Board()
        self._placer = Placer(self._board, log, _absorbers(instructions), self._has_parts, is_ours)
        self._defining = {*KIND_OF, *PART_KIND_OF, "Ball"}
        defined = {given[0] for _, keyword, given in instructions if keyword in self._defining}
        self.names = NameResolver(defined)
        self.wire_lines: dict[Wire, int] = {}
        self.part_lines: dict[str, int] = {}
        self._line = 0
        self._name_in_file = ""
        self._refused: tuple[int, str] | None = None  # the latest definition, if it failed
        # For repeated gizmos: the turns of each copy, by its name in the file and on the board.
        self._twin_turns: dict[tuple[str, str], int] = {}
        self._actions: dict[str, Callable[..., None]] = {
            "Rotate": self._rotate,
            "Move": self._move,
            "Delete": self._delete,
            "Connect": lambda *ends: self._connect(Connection(*ends)),
            "KeyConnect": lambda _, *key: self._connect(KeyConnection(*key)),
            "When": self._when,
            "WhenKey": lambda *key: self._connect(KeyConnection(*key)),
            "Color": self._color,
            **{each.keyword: partial(self._set, each) for each in all_parameters().values()},
        }

    def build(self, settings: Settings) -> Board:
        self._configure(settings)
        terms = []
        for instruction in self._instructions:
            if instruction[1] in self._defining:
                self._define(instruction)
            elif instruction[1] in TERMS_LINES:
                terms.append(instruction)
            elif instruction[1] not in _SETTINGS and not self._is_moot(instruction):
                self._carry_out(instruction)
        self._placer.put_back_balls()
        read_terms(self._board, terms, self.names, self._log)
        for line, message in self.names.still_waiting():
            self._log.error(line, message)
        return self._board

    def _is_moot(self, instruction: Instruction) -> bool:
        """In other formats one line both places a thing and turns it, and fails as a whole."""
        return self._refused is not None and self._refused == (instruction[0], instruction[2][0])

    def _has_parts(self) -> bool:
        return any(keyword in PART_KIND_OF for _, keyword, _ in self._instructions)

    def _configure(self, settings: Settings) -> None:
        """Settings hold wherever they stand, so they come first."""
        for line, keyword, arguments in self._instructions:
            if fields := _SETTINGS.get(keyword):
                changed = settings._replace(**dict(zip(fields, arguments, strict=True)))
                try:
                    value_checks.check_settings(changed)
                except EditError as error:
                    self._log.error(line, str(error))
                else:
                    settings = changed
        self._board.apply(Configure(settings))

    def _carry_out(self, instruction: Instruction) -> None:
        arguments = self.names.resolve(instruction)
        if arguments is not None:
            self._line, keyword, given = instruction
            self._name_in_file = given[0]
            try:
                self._actions[keyword](*arguments)
            except EditError as error:
                self._log.error(self._line, self._placer.explain(error))

    # Definitions

    def _define(self, instruction: Instruction) -> None:
        self._line, keyword, (name, *numbers) = instruction
        older, own = self.names.meaning(name), self.names.unused(name)
        try:
            if keyword == "Ball":
                self._placer.place_ball(Ball(own, *numbers), self._line)
                meaning = own
            elif part_kind := PART_KIND_OF.get(keyword):
                self._placer.apply(Add((Part(part_kind, own, tuple(numbers)),)))
                self._placer.lines[own], meaning = self._line, own
                self.part_lines[own] = self._line
            else:
                meaning = self._add_gizmo(_gizmo(KIND_OF[keyword], own, *numbers), name)
        except EditError as error:
            self._log.error(self._line, self._placer.explain(error).replace(own, name, 1))
            self.names.blame(name, self._line)
            self._refused = self._line, name
            return
        self._refused = None
        if meaning == own and (older or own != name):
            used_on = self._placer.lines[older or name]
            self._log.warn(
                self._line,
                f"the name {name} is already used on line {used_on}, so both "
                f"stay and later lines mean this one, now called {own}; give it a name of its own",
            )
        self.names.define(name, meaning, self._line)
        for waiting in self.names.woken(name):
            self._carry_out(waiting)

    def _add_gizmo(self, gizmo: Gizmo, name_in_file: str) -> str:
        """Add a gizmo unless it is there already, and return the name that it has on the board."""
        try:
            self._placer.apply(Add((gizmo,)))
        except OverlapError as error:
            twin = error.culprits[1]
            if not (isinstance(twin, Gizmo) and (twin.kind, twin.box) == (gizmo.kind, gizmo.box)):
                raise
            value_checks.check_name(name_in_file)
            self._log.ignore(
                self._line,
                f"{gizmo.kind.keyword} {name_in_file} repeats {twin} from line "
                f"{self._placer.lines[twin.name]}, and is taken to be the same gizmo; remove one",
            )
            self._twin_turns.setdefault((self.names.first_for(twin.name), twin.name), twin.turns)
            self._twin_turns[name_in_file, twin.name] = 0
            return twin.name
        self._placer.lines[gizmo.name] = self._line
        self._twin_turns.pop((name_in_file, gizmo.name), None)
        return gizmo.name

    # Instructions that name things

    def _thing(self, name: str, action: str) -> Thing:
        if name == OUTER_WALLS:
            raise EditError(f"the outer walls cannot {action}", "remove this line")
        return self._placer.lifted.get(name) or self._board[name]

    def _gizmo(self, name: str, action: str) -> Gizmo | Part:
        thing = self._thing(name, action)
        if isinstance(thing, Ball):
            raise EditError(f"{thing} cannot {action}", "remove this line")
        return thing

    def _rotate(self, name: str, turns: int = 1) -> None:
        gizmo = self._gizmo(name, "be rotated")
        if isinstance(gizmo, Gizmo) and (copy := (self._name_in_file, name)) in self._twin_turns:
            # Each copy of a repeated gizmo comes with its own turns, which must not add up.
            self._twin_turns[copy] += turns
            turns = self._twin_turns[copy] - gizmo.turns
        self._placer.apply(Rotate((name,), turns))

    def _move(self, name: str, x: float, y: float) -> None:
        thing = self._thing(name, "be moved")
        if isinstance(thing, Ball):
            self._placer.place_ball(thing._replace(x=x, y=y), self._line)
        elif isinstance(thing, Part):
            self._placer.apply(Replace((thing.moved(x - thing.x, y - thing.y),)))
            self._placer.lines[name] = self._line
        elif x.is_integer() and y.is_integer():
            self._placer.apply(Replace((thing._replace(x=int(x), y=int(y)),)))
            self._placer.lines[name] = self._line
        else:
            raise EditError(
                f"{thing} cannot be between cells at ({x:g}, {y:g})", "use whole numbers"
            )

    def _delete(self, name: str) -> None:
        self._thing(name, "be deleted")
        if not self._placer.lifted.pop(name, None):
            self._placer.apply(Delete((name,)))
        self.names.forget(name, self._line)

    def _when(self, producer: str, event: str, consumer: str, action: str) -> None:
        self._connect(Connection(producer, consumer, event, action))

    def _connect(self, wire: Wire) -> None:
        try:
            if ball := next(filter(None, map(self._placer.lifted.get, wire.ends)), None):
                raise NoActionError(ball)
            for added in self._board.apply(Connect((wire,))).connected:
                self.wire_lines[added] = self._line
        except NoActionError as error:
            self._log.ignore(self._line, f"ignored, as {error}")

    def _color(self, name: str, color: str) -> None:
        thing = self._thing(name, "have a colour")._replace(color=color)
        if isinstance(thing, Ball) and name in self._placer.lifted:
            self._placer.lifted[name] = thing
        else:
            self._board.apply(Replace((thing,)))

    def _set(self, parameter: Parameter, name: str, value: Any) -> None:
        if name == OUTER_WALLS and parameter is BOUNCE:
            self._board.configure(wall_bounce=value)
            return
        of_ball = parameter in BALL_PARAMETERS
        verb = parameter.verb.format(name=parameter.keyword)
        thing = (self._thing if of_ball else self._gizmo)(name, verb)
        thing = thing.with_parameters(**{parameter.name: value})
        if isinstance(thing, Ball):
            self._placer.lift(thing)
        elif isinstance(thing, Part):
            self._placer.apply(Replace((thing,)))
        else:
            self._board.apply(Replace((thing,)))


def _absorbers(instructions: list[Instruction]) -> Iterator[Gizmo]:
    for line, keyword, arguments in instructions:
        if (kind := KIND_OF.get(keyword)) and kind.holds_balls:
            with suppress(EditError):
                yield _gizmo(kind, str(line), *arguments[1:])


def _gizmo(kind: Kind, name: str, x: int, y: int, *far_corner: int) -> Gizmo:
    if not far_corner:
        return Gizmo(kind, name, x, y)
    right, bottom = far_corner
    if right <= x or bottom <= y:
        reason = f"the second corner of {kind.keyword} {name} is not right of and below the first"
        if min(right, bottom) > 0 and right != x and bottom != y and not (right < x and bottom < y):
            remedy = f"if {right} {bottom} is its size, write {x} {y} {x + right} {y + bottom}"
        else:
            left, top = min(x, right), min(y, bottom)
            far = f"{max(x, right, left + 1)} {max(y, bottom, top + 1)}"
            remedy = f"give the top left and then the bottom right, as in {left} {top} {far}"
        raise EditError(reason, remedy)
    return Gizmo(kind, name, x, y, stretch=(right - x, bottom - y))
