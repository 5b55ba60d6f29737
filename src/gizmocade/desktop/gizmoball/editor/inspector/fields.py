"""What the inspector shows of a thing and of the board. The board's own checks judge the values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any

from gizmocade.gizmoball.fileformat import words
from gizmocade.gizmoball.model.colors import NAMED_COLORS
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, BOUNCE, Parameter
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS, all_parameters
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Dimension, Role

Subject = Thing | Settings


@dataclass(frozen=True, eq=False)
class Field:
    """One value of a gizmo, a part, a ball or the settings."""

    label: str
    attribute: str
    parse: Callable[[str], Any] = words.number
    """From what was typed. `ValueError` says what that should have been."""
    step: float = 0
    """What the up and down keys add. 0 for what is no number."""
    tip: str = ""
    blank: str | None = None
    """What it means to leave it empty, where the value may be None."""
    fits: Callable[[Kind], bool] = lambda kind: True
    """Whether a kind of gizmo has it."""
    choices: tuple[str, ...] = ()
    wraps: bool = False
    """Whether it is text that may need several lines."""

    def values(self, subjects: Iterable[Subject]) -> set[Any]:
        return set(map(attrgetter(self.attribute), subjects))

    def start(self, subject: Subject) -> Any:
        """The value that the up and down keys count from."""
        return self.values([subject]).pop() or 0

    def write(self, subject: Subject, value: Any) -> Any:
        return subject._replace(**{self.attribute: value})


@cache
class ParameterField(Field):
    """A parameter that some kinds declare. There is one field for each."""

    def __init__(self, parameter: Parameter) -> None:
        number = words.count if parameter.whole else words.number
        parse = number if parameter.step else str
        blank = "none" if parameter.is_text else "usual"
        about = parameter.label, parameter.name, parse, parameter.step, parameter.tip, blank
        super().__init__(*about, choices=parameter.choices, wraps=parameter.is_text)
        self._parameter = parameter

    def values(self, subjects: Iterable[Any]) -> set[Any]:
        parameter, types = self._parameter, set(map(type, subjects))
        # Plain gizmos and balls have quicker answers, which a large selection needs.
        if types == {Ball}:
            return {BALL_PARAMETERS[parameter]}
        if types != {Gizmo}:
            return {each.value_of(parameter) for each in subjects}
        if self.attribute in Gizmo._fields:
            return super().values(subjects)
        return {kind.parameters[parameter] for kind in set(map(itemgetter(0), subjects))}

    def start(self, subject: Any) -> Any:
        return subject.value_of(self._parameter)

    def write(self, subject: Any, value: Any) -> Any:
        """A file need not give a value that is the usual one."""
        usual = BALL_PARAMETERS if isinstance(subject, Ball) else subject.kind.parameters
        needless = value == usual[self._parameter] and self._parameter is not BOUNCE
        return subject.with_parameters(**{self.attribute: None if needless else value})


@cache
class DimensionField(Field):
    """One of the numbers on a part's line. There is one field for each that a kind declares."""

    def __init__(self, dimension: Dimension) -> None:
        step = {Role.ANGLE: 5, Role.LENGTH: 0.1}.get(dimension.role, 0.25)
        super().__init__(dimension.label, "geometry", step=step, tip=dimension.tip)
        self._dimension = dimension

    def values(self, subjects: Iterable[Any]) -> set[Any]:
        return {part.geometry[part.kind.dimensions.index(self._dimension)] for part in subjects}

    def write(self, subject: Any, value: Any) -> Any:
        return subject.with_number(subject.kind.dimensions.index(self._dimension), value)


class PathField(Field):
    """All the points of a path or a polygon, as its line in a file has them."""

    def values(self, subjects: Iterable[Any]) -> set[Any]:
        return {"  ".join(f"{x:.10g} {y:.10g}" for x, y in part.points) for part in subjects}

    def write(self, subject: Any, value: Any) -> Any:
        return subject.with_points(value)


class ColorField(Field):
    def values(self, subjects: Iterable[Subject]) -> set[Any]:
        return {COLOR_NAMES.get(color, color) for color in super().values(subjects)}


class SideField(Field):
    """The width or the height of a gizmo, which keeps both in its `stretch`."""

    def write(self, subject: Subject, value: Any) -> Any:
        assert isinstance(subject, Gizmo)
        sides = {"width": subject.width, "height": subject.height, self.attribute: value}
        return subject._replace(stretch=tuple(sides.values()))


class AngleField(Field):
    """A gizmo's quarter turns, in degrees."""

    def values(self, subjects: Iterable[Subject]) -> set[Any]:
        return {90 * turns for turns in super().values(subjects)}

    def write(self, subject: Subject, value: Any) -> Any:
        return super().write(subject, value // 90 % 4)


class TimeLimitField(Field):
    """The time limit of a challenge, which is among the settings' `terms`."""

    def values(self, subjects: Iterable[Subject]) -> set[Any]:
        return {terms.seconds for terms in super().values(subjects)}

    def write(self, subject: Any, value: Any) -> Any:
        return super().write(subject, subject.terms._replace(seconds=value))


def _right_angle(text: str) -> int:
    return words.right_angle(text.removesuffix("°"))


def _points(text: str) -> list[tuple[float, float]]:
    numbers = [words.number(word) for word in text.split()]
    if len(numbers) % 2:
        raise ValueError("an X and a Y for each point")
    return list(zip(numbers[::2], numbers[1::2], strict=True))


NAME = Field("Name", "name", str)
COLOR = ColorField(
    "Colour", "color", words.color, blank="usual", tip="A name such as gold, or #rrggbb"
)
COLOR_NAMES = {color: name for name, color in reversed(NAMED_COLORS.items())}
PATH = PathField("Path", "geometry", _points, tip="The X and Y of each point")

GIZMO_FIELDS = (
    Field("X", "x", words.whole, 1, "The column of its left edge"),
    Field("Y", "y", words.whole, 1, "The row of its top edge"),
    SideField("Width", "width", words.whole, 1, fits=lambda kind: kind.resizable),
    SideField("Height", "height", words.whole, 1, fits=lambda kind: kind.resizable),
    AngleField("Rotation", "turns", _right_angle, 90, "Clockwise", fits=lambda kind: kind.rotates),
)
BALL_FIELDS = (
    Field("X", "x", step=0.25, tip="Of its centre, in cells"),
    Field("Y", "y", step=0.25, tip="Of its centre, in cells"),
)
VELOCITY_FIELDS = (
    Field("Velocity X", "vx", step=1, tip="In cells a second, to the right"),
    Field("Velocity Y", "vy", step=1, tip="In cells a second, downward"),
)
TIME_LIMIT = TimeLimitField("Time limit", "terms", step=1, tip="Of the challenge, in seconds")
SETTINGS_FIELDS = (
    Field("Title", "title", str, wraps=True),
    Field("Description", "description", str, tip="Shown in the gallery and in play", wraps=True),
    TIME_LIMIT,
    Field("Width", "width", words.whole, 1, "In cells"),
    Field("Height", "height", words.whole, 1, "In cells"),
    Field("Gravity", "gravity", step=1, tip="In cells a second squared, downward"),
    Field("Friction", "mu", step=0.005, tip="The share of its speed that a ball loses a second"),
    Field("Drag", "mu2", step=0.005, tip="The share of its speed that a ball loses a cell"),
    Field("Wall bounce", "wall_bounce", step=0.1, tip=BOUNCE.tip),
    Field("Lives", "lives", words.count, 1, "How often the balls are served", blank="endless"),
    Field("Ball radius", "ball_radius", step=0.05, tip="Of every ball. 0.5 on 20×40 is to scale"),
    Field("Tilt", "tilt", words.count, 1, "How many nudges in a row are safe", blank="never"),
)


def all_fields() -> list[Field]:
    """Every field, in the order of the inspector's rows."""
    # Places first, then sizes, then angles: the order in which every kind gives them.
    dimensions = dict.fromkeys(each for kind in PART_KINDS for each in kind.dimensions)
    in_order = sorted(dimensions, key=lambda each: max(each.role.value, Role.Y.value))
    places = *GIZMO_FIELDS, *BALL_FIELDS, *VELOCITY_FIELDS, *map(DimensionField, in_order), PATH
    return [NAME, *places, *map(ParameterField, all_parameters().values()), COLOR, *SETTINGS_FIELDS]


def subjects_of(things: list[Thing], settings: Settings) -> dict[Field, list[Any]]:
    """The fields to show for a selection, each with the things that it would change."""
    if not things:
        return {
            field: [settings]
            for field in SETTINGS_FIELDS
            if field is not TIME_LIMIT or settings.terms.goals
        }
    kinded = [thing for thing in things if not isinstance(thing, Ball)]
    found: dict[Field, list[Any]] = {COLOR: things}
    if not kinded:
        found |= dict.fromkeys((*VELOCITY_FIELDS, *map(ParameterField, BALL_PARAMETERS)), things)
    if len(things) == 1:
        found |= dict.fromkeys((NAME, *_places_of(things[0])), things)
    kinds = frozenset(map(itemgetter(0), kinded))

    @cache
    def of_kinds(some: frozenset[Any]) -> list[Any]:
        return kinded if some == kinds else [thing for thing in kinded if thing[0] in some]

    for parameter in {parameter for kind in kinds for parameter in kind.parameters}:
        having = frozenset(kind for kind in kinds if parameter in kind.parameters)
        found[ParameterField(parameter)] = of_kinds(having)
    if len(kinds) == 1 and isinstance(first := kinded[0], Part):
        shared = (each for each in first.kind.dimensions if each.role in (Role.LENGTH, Role.ANGLE))
        found |= dict.fromkeys(map(DimensionField, shared), kinded)
    return found


def _places_of(thing: Thing) -> Iterable[Field]:
    if isinstance(thing, Part):
        return *map(DimensionField, thing.kind.dimensions), *[PATH] * bool(thing.kind.path)
    if isinstance(thing, Gizmo):
        return [field for field in GIZMO_FIELDS if field.fits(thing.kind)]
    return BALL_FIELDS
