"""From the statements of another format to the instructions of ours."""

from collections import defaultdict
from collections.abc import Iterator, Set

from gizmocade.core.text import listed
from gizmocade.gizmoball.fileformat.advice import quoted
from gizmocade.gizmoball.fileformat.other_formats.naming import settle_names
from gizmocade.gizmoball.fileformat.other_formats.omissions import Omissions
from gizmocade.gizmoball.fileformat.other_formats.portals import Portals
from gizmocade.gizmoball.fileformat.other_formats.settings import ball_radius, board_settings
from gizmocade.gizmoball.fileformat.other_formats.statements import (
    FORMS,
    Form,
    Statement,
    Values,
    values_of,
)
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.syntax import Instruction
from gizmocade.gizmoball.model.colors import color_digits

_WORDS = {lower: form.word for lower, form in FORMS.items()}
_WIRES = ("Connect", "KeyConnect")


class Translator:
    """Translates one file, and logs whatever it cannot say exactly."""

    def __init__(self, statements: list[Statement], unplaced_portals: Set[str], log: Log) -> None:
        self._log = log
        self._left_out: set[str | None] = set()
        self._read = list(self._values(statements))
        self._by_keyword: dict[str, list[tuple[int, Values]]] = defaultdict(list)
        for line, form, values in self._read:
            self._by_keyword[form.keyword].append((line, values))

        things = [(line, form.keyword, each) for line, form, each in self._read if "x" in each]
        settle_names(things, self._all(*_WIRES, "Portal"), log)
        self._left_out -= {None, *(values["name"] for _, _, values in things)}
        title = next((board.get("name") for board in reversed(self._all("Board"))), None)
        self._portals = Portals(self._all("Portal"), title, unplaced_portals, log)
        self._styles = {each["class"]: each.get("color") for each in self._all("Style")}
        ends = [_ends(wire) for wire in self._all(*_WIRES)] if self._all("Spawner") else []
        self._producers = {producer for producer, _ in ends}
        self._consumers = {consumer for _, consumer in ends}

    def instructions(self) -> list[Instruction]:
        found = list(ball_radius(self._by_keyword["Ball"], self._log))
        for line, _ in self._by_keyword["Board"][1:]:
            self._log.warn(line, "a second board starts here, and is read as more of the first")
        for line, form, values in self._read:
            if form.keyword in _WIRES:
                found += self._wire(line, form, values)
            elif form.keyword == "Board":
                found += board_settings(line, values, self._log)
            elif form.keyword != "Style":
                found += self._thing(line, form.keyword, values)
                if "color" in values or "class" in values:
                    found += self._color(line, values)
        return found

    def _values(self, statements: list[Statement]) -> Iterator[tuple[int, Form, Values]]:
        omissions = Omissions(self._log)
        for statement in statements:
            line, word, attributes = statement
            try:
                if form := FORMS.get(word.lower()):
                    yield line, form, values_of(form, statement, self._log, omissions)
                else:
                    omissions.statement(line, word, _WORDS)
                    self._left_out.add(attributes.get("name"))
            except ValueError as error:
                self._log.error(line, str(error))
                self._log.faulty.setdefault(attributes.get("name", ""), line)
        omissions.count_the_rest()

    def _all(self, *keywords: str) -> list[Values]:
        return [values for keyword in keywords for _, values in self._by_keyword[keyword]]

    def _thing(self, line: int, keyword: str, values: Values) -> Iterator[Instruction]:
        name, x, y = values["name"], values["x"], values["y"]
        if keyword == "Ball":
            yield from self._ball(line, values)
        elif keyword == "Portal":
            yield from self._portals.instructions(line, values)
        elif keyword == "Absorber":
            yield line, keyword, (name, x, y, x + values["width"], y + values["height"])
        else:
            yield line, keyword, (name, x, y)
        if turns := values.get("orientation"):
            yield line, "Rotate", (name, turns)
        if keyword == "Spawner" and (name in self._producers or name not in self._consumers):
            self._log.warn(
                line,
                f"balls pass through spawner {name} here without setting it off; "
                "to make a ball, trigger it from a key or from another gizmo",
            )

    def _ball(self, line: int, values: Values) -> Iterator[Instruction]:
        name, parts = values["name"], ("xVelocity", "yVelocity")
        if missing := [part for part in parts if part not in values]:
            self._log.warn(line, f"ball {name} has no {listed(missing, 'or')}, so 0 is used")
        velocity = (values.get(part, 0.0) for part in parts)
        yield line, "Ball", (name, values["x"], values["y"], *velocity)
        if "mass" in values:
            yield line, "Mass", (name, values["mass"])

    def _color(self, line: int, values: Values) -> Iterator[Instruction]:
        if "class" in values and values["class"] not in self._styles:
            self._log.warn(
                line, f"the class {quoted(values['class'])} has no style, and is ignored"
            )
        written = values.get("color") or self._styles.get(values.get("class"))
        if written and (digits := color_digits(written)):
            yield line, "Color", (values["name"], digits)
        elif written:
            remedy = "use a name such as orange, or digits such as #ff8800"
            self._log.warn(line, f"{quoted(written)} is ignored, as it is not a colour; {remedy}")

    def _wire(self, line: int, form: Form, values: Values) -> Iterator[Instruction]:
        producer, consumer = _ends(values)
        if producer in self._left_out or consumer in self._left_out:
            gone = consumer if consumer in self._left_out else producer
            self._log.ignore(line, f"ignored, as {gone} is left out")
        elif producer is None:
            down = values.get("keyDirection", form.word == "keydown")
            yield line, "KeyConnect", (None, values["key"], down, consumer)
        elif producer in self._portals and consumer in self._portals:
            # In our format this would make the second a way out of the first.
            remedy = "to lead balls there, use otherPortal"
            self._log.ignore(line, f"ignored, as portal {consumer} has no action; {remedy}")
        else:
            yield line, "Connect", (producer, consumer)


def _ends(wire: Values) -> tuple[str | None, str]:
    """What sets it off, unless that is a key, and what it triggers."""
    return wire.get("trigger") or wire.get("sourceGizmo"), wire.get("action") or wire["targetGizmo"]
