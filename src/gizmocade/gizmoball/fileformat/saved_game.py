"""The `Saved` lines of a game in progress: what the rest of its board cannot say."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

from gizmocade.gizmoball.fileformat import words as word
from gizmocade.gizmoball.fileformat.advice import quoted
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.saved_rules import hidden_balls, read_fact, rule_statements
from gizmocade.gizmoball.model.board import Board, SavedGame
from gizmocade.gizmoball.model.kinds import ABSORBER, SPAWNER, Action, Kind
from gizmocade.gizmoball.model.limits import MAX_KEY_CODE, MAX_LIVES
from gizmocade.gizmoball.model.moment import (
    FASTEST,
    MOST,
    MOST_TICKS,
    Detail,
    Fields,
    Moment,
    MomentError,
    Swing,
    checked,
    swung,
)
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_moment import TOPIC_OF, TOPICS, Fact, RuleMoment
from gizmocade.gizmoball.model.value_checks import EditError

KEYWORD = "Saved"

_AT_REST, _RAISED = Swing(0.0, False), Swing(90.0, True)
_NUMBERS = {"ticks": "ticks", "score": "score", "hits": "hit_count", "spawned": "spawned"}
_FLAGS = {"ball-lost": "ball_lost", "nudged-left": "nudged_left"}
_USAGES = {
    usage.split()[0]: usage
    for usage in (
        "on DATE",
        "ticks T",
        "nudge-wait T",
        *(f"{name} N" for name in ("score", "hits", "spawned", "table-lives")),
        *("over", *_FLAGS),
        "key CODE",
        "serve NAME X Y VX VY [#rrggbb]",
        "serve-mass NAME M",
        "serve-layer NAME table|ramp",
        "unserved NAME",
        "ball NAME X Y VX VY",
        "loose NAME [ABSORBER]",
        "raised NAME",
        "swing NAME T down|up",
        "triggers NAME N",
        "order [NAME...]",
        *(topic.usage for topic in TOPICS),
        "engine NAME [NOTE...]",
        "part NAME [NOTE...]",
        "slot [NOTE...]",
    )
}
"""A last word in brackets may be left out, and one with dots may be repeated."""
_LIMITS: dict[str, tuple[float, float]] = {  # of a line's only number
    "ticks": (0.0, MOST_TICKS),
    "nudge-wait": (0.0, 1.0),
    "score": (-(2**63), 2**63 - 1),
    "table-lives": (1, MAX_LIVES),
    "key": (-MAX_KEY_CODE, MAX_KEY_CODE),
    "swing": (0.0, _RAISED.angle),
    **dict.fromkeys(("hits", "spawned", "triggers"), (0, MOST)),
}


def saved_lines(board: Board, renamed: dict[str, str]) -> Iterator[str]:
    """The lines of a board's saved game, if it has one. `renamed` has the names to write."""

    def written(value: object) -> str:
        return renamed.get(value.text, value.text) if isinstance(value, _Name) else str(value)

    for words in _statements(board, board.saved_game) if board.saved_game else ():
        yield f"{KEYWORD} {' '.join(map(written, words))}\n"


class _Name:
    """A word that names a thing, as opposed to one that merely reads the same."""

    def __init__(self, text: str) -> None:
        self.text = text


def _statements(board: Board, game: SavedGame) -> Iterator[tuple[object, ...]]:
    table, moment = game.table, game.moment
    yield from ((name, n) for name, field in _NUMBERS.items() if (n := getattr(moment, field)))
    yield from ((name,) for name, field in _FLAGS.items() if getattr(moment, field))
    yield from [("nudge-wait", game.nudge_wait)] * bool(game.nudge_wait)
    if table.settings.lives != board.settings.lives:
        yield "table-lives", table.settings.lives
    if moment.lives == 0:
        yield ("over",)
    yield from (("key", code) for code in sorted(moment.held_keys))
    for ball in table.balls.values():
        yield from _serve_statements(ball, ball.name in board)
    yield from (("unserved", _Name(name)) for name in moment.unserved)
    for name in (*table.gizmos, *(name for name in table.parts if name in moment.flippers)):
        if is_raised := board[name] != table[name]:
            yield "raised", _Name(name)
        if (swing := moment.flippers.get(name, _AT_REST)) != (_RAISED if is_raised else _AT_REST):
            yield "swing", _Name(name), swing.angle, "up" if swing.raised else "down"
    yield from (("triggers", _Name(name), count) for name, count in moment.triggers.items())
    yield from map(tuple, rule_statements(moment.rules, _Name))

    held = moment.holders
    for ball in (ball for ball in moment.balls if ball.name in board):
        if board[ball.name] != ball:
            yield "ball", _Name(ball.name), *ball[1:5]
        under, leaving = board.absorber_under(ball), moment.shots.get(ball.name)
        if ball.name not in held and (board.holder(ball) or leaving != (under and under.name)):
            yield "loose", _Name(ball.name), *([_Name(leaving)] if leaving else [])
    order = [ball.name for ball in moment.balls]
    if order != [*board.balls][: len(order)]:
        yield "order", *map(_Name, order)
    if detail := moment.detail:
        yield "engine", detail.fingerprint, *_notes(detail.run)
        yield from (("part", _Name(name), *_notes(each)) for name, each in detail.parts.items())
        yield from (("slot", *_notes(each)) for each in detail.free_slots)
    # Last, so that a file that was cut short is known by its lack.
    yield "on", game.date.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _serve_statements(ball: Ball, is_shown: bool) -> Iterator[tuple[object, ...]]:
    """A ball that is on the board has its colour and its mass there."""
    color = [ball.color] if ball.color and not is_shown else []
    yield "serve", _Name(ball.name), *map(float, ball[1:5]), *color
    for name, value in ball.own_parameters.items():
        if name == "layer" or not is_shown:
            yield f"serve-{name}", _Name(ball.name), value


def _notes(fields: Fields) -> list[str]:
    return [f"{name}={value}" for name, value in fields.items()]


def read_saved_game(board: Board, lines: list[tuple[int, str]], log: Log) -> SavedGame | None:
    """The game that a board's `Saved` lines describe. Each is its number and its other words."""
    said = _Said(board)
    for line, text in lines:
        try:
            said.take(*text.split())
        except (ValueError, MomentError) as error:
            log.error(line, str(error))
    if not said["on"]:
        remedy = f"if it is whole, add {KEYWORD} on 2030-01-31T12:00:00Z"
        cause = "a saved game ends with its date, so this one is cut short"
        log.error(lines[-1][0], f"{cause}; {remedy}")
        return None
    nudge_wait = said["nudge-wait"][-1][0] if said["nudge-wait"] else 0.0
    try:
        table = said.table()
        return SavedGame(table, said.moment(table), said["on"][-1][0], nudge_wait, lines[0][0])
    except EditError as error:
        blamed = [["serve", thing.name] for thing in error.culprits]
        line = next((n for n, text in lines if text.split()[:2] in blamed), lines[0][0])
        log.error(line, f"the saved game's table cannot be served, as {error}")
        return None


class _Said(dict[str, list[tuple[Any, ...]]]):
    """The values of each `Saved` line, by its second word."""

    def __init__(self, board: Board) -> None:
        super().__init__({topic: [] for topic in _USAGES})
        self._board = board
        self._facts: list[Fact] = []
        self._served: set[str] = set()

    def take(self, topic: str, *given: str) -> None:
        if (usage := _USAGES.get(topic := topic.lower())) is None:
            raise ValueError(f"unknown instruction {quoted(f'{KEYWORD} {topic}')}; remove it")
        slots = usage.split()[1:]
        if slots and slots[-1].startswith("["):
            count = len(given) - len(slots) + 1
            slots[-1:] = [slots[-1].strip("[].")] * (count if "..." in usage else min(count, 1))
        if len(given) != len(slots):
            raise ValueError(f"write this line as {KEYWORD} {usage}")
        values = []
        for slot, text in zip(slots, given, strict=True):
            try:
                values.append(_READERS.get(slot, word.number)(text))
            except ValueError as error:
                raise ValueError(f"{quoted(text)} must be {error}, in {KEYWORD} {usage}") from None
        if topic == "serve":
            self._served.add(given[0])
        elif topic in TOPIC_OF:
            self._facts.append(read_fact(TOPIC_OF[topic], values, self._board, self._served))
        self._check_names(topic, given)
        self._check_numbers(topic, values)
        self[topic].append(tuple(values))

    def _check_numbers(self, topic: str, values: list[object]) -> None:
        if topic in _LIMITS:
            [number] = [value for value in values if type(value) in (int, float)]
            low, high = _LIMITS[topic]
            if topic == "swing" and (flipper := self._free_flipper(str(values[0]))):
                high = float(abs(flipper.swing))
            checked(number, low, high, f"the value of {KEYWORD} {topic}")
        elif topic == "ball":
            sides = (0.0, float(self._board.width)), (0.0, float(self._board.height))
            limits = *sides, *[(-FASTEST, FASTEST)] * 2
            for field, value, limit in zip(Ball._fields[1:], values[1:], limits, strict=False):
                checked(value, *limit, f"{field} of Ball {values[0]}")

    def _check_names(self, topic: str, given: tuple[str, ...]) -> None:
        if topic == "over" and not self._board.settings.lives:
            raise ValueError("a board with no Lives has no end; remove this line")
        if topic == "loose" and len(given) == 2:
            self._expect(given[1], "absorber", lambda kind: kind is ABSORBER)
        elif topic == "raised" or (topic == "swing" and not self._free_flipper(given[0])):
            self._expect(given[0], "flipper", lambda kind: kind.action is Action.SWING)
        elif topic == "triggers":
            self._expect(given[0], "absorber or spawner", (ABSORBER, SPAWNER).__contains__)

    def _free_flipper(self, name: str) -> Part | None:
        part = self._board.parts.get(name)
        return part if part and part.kind is FLIPPER else None

    def _expect(self, name: str, sort: str, fits: Callable[[Kind], bool]) -> None:
        if name not in self._board.gizmos or not fits(self._board.gizmos[name].kind):
            raise ValueError(f"the board has no {sort} named {name}; remove this line")

    def _by_name(self, topic: str) -> dict[str, tuple[Any, ...]]:
        return {values[0]: values[1:] for values in self[topic]}

    def table(self) -> Board:
        """The board as it was before the game."""
        board, raised, table = self._board, self._by_name("raised"), Board()
        lives = self["table-lives"][-1][0] if self["table-lives"] else board.settings.lives
        table.configure(**board.settings._replace(lives=lives)._asdict())
        gizmos = [swung(each) if each.name in raised else each for each in board.gizmos.values()]
        balls = [Ball(name, *values) for name, values in self._by_name("serve").items()]
        balls = [_like(b, board.balls[b.name]) if b.name in board.balls else b for b in balls]
        own = {name: dict(self[f"serve-{name}"]) for name in ("mass", "layer")}
        for place, ball in enumerate(balls):
            said = {name: values[ball.name] for name, values in own.items() if ball.name in values}
            balls[place] = ball.with_parameters(**said) if said else ball
        table.add(*gizmos, *board.parts.values(), *balls, *board.wires)
        return table

    def moment(self, table: Board) -> Moment:
        board, unserved = self._board, self._by_name("unserved")
        exact, loose = self._by_name("ball"), self._by_name("loose")
        balls, rules = [], RuleMoment.of(self._facts)
        in_saucers = dict(rules.saucer_balls())
        shown_on = ((ball.name, board.ramp_of(ball)) for ball in board.balls.values())
        ramps = {name: ramp.name for name, ramp in shown_on if ramp and name not in unserved}
        if ramps or rules.ramps:
            ramps = {name: r for name, r in (ramps | dict(rules.ramps)).items() if name in board}
            rules = rules._replace(ramps=ramps)
        shots: dict[str, str] = {}
        queues: dict[str, list[str]] = {}
        for name, shown in board.balls.items():
            if name in unserved:
                continue
            x, y, vx, vy = exact.get(name, shown[1:5])
            balls.append(ball := shown._replace(x=x, y=y, vx=vx, vy=vy))
            if name in in_saucers or name in ramps:
                continue
            if name in loose:
                shots |= dict(zip([name], loose[name], strict=False))
            elif holder := board.holder(ball):
                queues.setdefault(holder.name, []).append(name)
            elif under := board.absorber_under(ball):
                shots[name] = under.name
        balls += hidden_balls(rules, board, table)
        order = {name: place for names in self["order"] for place, name in enumerate(names)}
        flippers = dict.fromkeys(self._by_name("raised"), _RAISED)
        flippers |= {name: Swing(angle, not down) for name, angle, down in self["swing"]}
        numbers = {field: self[name][-1][0] for name, field in _NUMBERS.items() if self[name]}
        numbers |= {field: True for name, field in _FLAGS.items() if self[name]}
        return Moment(
            lives=0 if self["over"] else board.settings.lives,
            balls=tuple(sorted(balls, key=lambda ball: order.get(ball.name, len(order)))),
            queues={name: tuple(queue) for name, queue in queues.items()},
            shots=shots,
            flippers={name: swing for name, swing in flippers.items() if swing != _AT_REST},
            triggers={  # a held ball that was taken out by hand takes its trigger with it
                name: n if board.gizmos[name].kind is SPAWNER else min(n, len(queues.get(name, ())))
                for name, n in self["triggers"]
            },
            unserved=tuple(unserved),
            held_keys=frozenset(code for (code,) in self["key"]),
            detail=self._detail(),
            rules=rules,
        )._replace(**numbers)

    def _detail(self) -> Detail | None:
        if not self["engine"]:
            return None
        fingerprint, *run = self["engine"][-1]
        parts = {name: dict(notes) for name, notes in self._by_name("part").items()}
        return Detail(fingerprint, dict(run), parts, tuple(map(dict, self["slot"])))


def _like(served: Ball, shown: Ball) -> Ball:
    return served._replace(color=shown.color).with_parameters(mass=shown.own_parameters.get("mass"))


def _date(text: str) -> datetime:
    try:
        date = datetime.fromisoformat(text)
        return date.replace(tzinfo=date.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError("a date such as 2030-01-31T12:00:00Z") from None


def _whole(text: str) -> int:
    """A score may have more digits than a float keeps."""
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 20 else word.count(text)


def _note(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    try:
        return name, word.number(value)
    except ValueError:
        raise ValueError("a name, = and a number") from None


_READERS: dict[str, Callable[[str], object]] = {
    "NAME": str,
    "ABSORBER": str,
    "DATE": _date,
    "BALL": str,
    "RAMP": str,
    "N": _whole,
    "TICKS": _whole,
    "off|on|blink": str.lower,
    "table|ramp": str.lower,
    "CODE": word.key,
    "NOTE": _note,
    "down|up": word.goes_down,
    "#rrggbb": word.color,
}
