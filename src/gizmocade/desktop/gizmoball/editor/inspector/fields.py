"""What the inspector shows of a thing and of the board. The board's own checks judge the values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from gizmocade.gizmoball.fileformat import words
from gizmocade.gizmoball.model.kinds import Kind, gizmo_parameters
from gizmocade.gizmoball.model.parameters import BOUNCE, KICKING, Parameter
from gizmocade.gizmoball.model.parts import Gizmo, Settings, Thing

Subject = Thing | Settings


@dataclass(frozen=True, eq=False)
class Field:
    """One value of a gizmo, a ball or the settings."""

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
        parse = words.count if parameter.whole else words.number
        blank = "usual" if parameter.unset is None else None
        about = parameter.keyword, parameter.name, parse, parameter.step, parameter.tip, blank
        super().__init__(*about, fits=lambda kind: parameter in kind.parameters)
        self._parameter = parameter

    def values(self, subjects: Iterable[Any]) -> set[Any]:
        if self.attribute in Gizmo._fields:  # far quicker, for a large selection
            return super().values(subjects)
        return {each.own_parameters.get(self.attribute, self._parameter.unset) for each in subjects}

    def start(self, subject: Any) -> Any:
        return subject.value_of(self._parameter)

    def write(self, subject: Any, value: Any) -> Any:
        return subject.with_parameters(**{self.attribute: value})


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


def _right_angle(text: str) -> int:
    degrees = words.whole(text.removesuffix("°"))
    if degrees % 90:
        raise ValueError("0, 90, 180 or 270")
    return degrees


def _color(text: str) -> str:
    return words.color("#" + text.removeprefix("#"))


NAME = Field("Name", "name", str)
COLOR = Field("Colour", "color", _color, blank="usual", tip="As #rrggbb")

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
SETTINGS_FIELDS = (
    Field("Title", "title", str),
    Field("Description", "description", str),
    Field("Width", "width", words.whole, 1, "In cells"),
    Field("Height", "height", words.whole, 1, "In cells"),
    Field("Gravity", "gravity", step=1, tip="In cells a second squared, downward"),
    Field("Friction", "mu", step=0.005, tip="The share of its speed that a ball loses a second"),
    Field("Drag", "mu2", step=0.005, tip="The share of its speed that a ball loses a cell"),
    Field("Wall bounce", "wall_bounce", step=0.1, tip=BOUNCE.tip),
    Field("Lives", "lives", words.count, 1, "How often the balls are served", blank="endless"),
)


def all_fields() -> list[Field]:
    """Every field, in the order of the inspector's rows."""
    places = *GIZMO_FIELDS, *BALL_FIELDS, *VELOCITY_FIELDS
    return [NAME, *places, *_parameter_fields(), COLOR, *SETTINGS_FIELDS]


def _parameter_fields() -> Iterable[Field]:
    return (ParameterField(each) for each in gizmo_parameters().values() if each not in KICKING)


def subjects_of(things: list[Thing], settings: Settings) -> dict[Field, list[Any]]:
    """The fields to show for a selection, each with the things that it would change."""
    if not things:
        return {field: [settings] for field in SETTINGS_FIELDS}
    gizmos = [thing for thing in things if isinstance(thing, Gizmo)]
    found: dict[Field, list[Any]] = {COLOR: things}
    if not gizmos:
        found |= dict.fromkeys(VELOCITY_FIELDS, things)
    if len(things) == 1:
        found |= dict.fromkeys((NAME, *(() if gizmos else BALL_FIELDS)), things)
    kinds = {gizmo.kind for gizmo in gizmos}
    for field in (*_parameter_fields(), *(GIZMO_FIELDS if len(things) == 1 else ())):
        if fitting := set(filter(field.fits, kinds)):
            found[field] = [gizmo for gizmo in gizmos if gizmo.kind in fitting]
    return found
