"""Checking `Saved` lines against their board, and making a game of them."""

from collections.abc import Callable
from typing import Any

from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.saved_game.rules import hidden_balls, read_fact
from gizmocade.gizmoball.fileformat.saved_game.syntax import (
    AT_REST,
    FLAGS,
    NUMBERS,
    RAISED,
    USAGES,
    values_of,
)
from gizmocade.gizmoball.fileformat.syntax import SAVED
from gizmocade.gizmoball.model.board import Board, SavedGame
from gizmocade.gizmoball.model.kinds import ABSORBER, SPAWNER, Action, Kind
from gizmocade.gizmoball.model.limits import MAX_KEY_CODE, MAX_LIVES
from gizmocade.gizmoball.model.moment import (
    FASTEST,
    MOST,
    MOST_TICKS,
    Detail,
    Moment,
    MomentError,
    Swing,
    checked,
    swung,
)
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_moment import TOPIC_OF, Fact, RuleMoment
from gizmocade.gizmoball.model.terms import NO_TERMS
from gizmocade.gizmoball.model.value_checks import EditError

_LIMITS: dict[str, tuple[float, float]] = {  # of a line's only number
    "ticks": (0.0, MOST_TICKS),
    "nudge-wait": (0.0, 1.0),
    "score": (-(2**63), 2**63 - 1),
    "table-lives": (1, MAX_LIVES),
    "key": (-MAX_KEY_CODE, MAX_KEY_CODE),
    "swing": (0.0, RAISED.angle),
    **dict.fromkeys(("hits", "spawned", "triggers"), (0, MOST)),
}


def read_saved_game(board: Board, lines: list[tuple[int, str]], log: Log) -> SavedGame | None:
    """The game that a board's `Saved` lines describe. Each is its number and its other words."""
    said = _Said(board)
    for line, text in lines:
        try:
            said.take(*text.split())
        except ValueError as error:
            log.error(line, str(error))
        except MomentError as error:
            log.error(line, f"{error}; correct this line, or remove it")
    if not said["on"]:
        remedy = f"if it is whole, add {SAVED} on 2030-01-31T12:00:00Z"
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
        log.error(line, f"the saved game could not serve its balls again, as {error}")
        return None


class _Said(dict[str, list[tuple[Any, ...]]]):
    """The values of each `Saved` line, by its second word."""

    def __init__(self, board: Board) -> None:
        super().__init__({topic: [] for topic in USAGES})
        self._board = board
        self._facts: list[Fact] = []
        self._served: set[str] = set()

    def take(self, topic: str, *given: str) -> None:
        values = values_of(topic := topic.lower(), given)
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
            checked(number, low, high, f"the value of {SAVED} {topic}")
        elif topic == "ball":
            sides = (0.0, float(self._board.width)), (0.0, float(self._board.height))
            limits = *sides, *[(-FASTEST, FASTEST)] * 2
            for field, value, limit in zip(("X", "Y", "VX", "VY"), values[1:], limits, strict=True):
                checked(value, *limit, f"the {field} of Ball {values[0]}")

    def _check_names(self, topic: str, given: tuple[str, ...]) -> None:
        if topic == "over" and not self._board.settings.lives:
            raise ValueError("a game with no Lives cannot be over; remove this line")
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
        table.configure(**board.settings._replace(lives=lives, terms=NO_TERMS)._asdict())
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
        flippers = dict.fromkeys(self._by_name("raised"), RAISED)
        flippers |= {name: Swing(angle, not down) for name, angle, down in self["swing"]}
        numbers = {field: self[name][-1][0] for name, field in NUMBERS.items() if self[name]}
        numbers |= {field: True for name, field in FLAGS.items() if self[name]}
        return Moment(
            lives=0 if self["over"] else board.settings.lives,
            balls=tuple(sorted(balls, key=lambda ball: order.get(ball.name, len(order)))),
            queues={name: tuple(queue) for name, queue in queues.items()},
            shots=shots,
            flippers={name: swing for name, swing in flippers.items() if swing != AT_REST},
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
