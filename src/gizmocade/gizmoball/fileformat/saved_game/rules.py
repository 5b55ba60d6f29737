"""The `Saved` lines about a table's rules, as `rule_moment.TOPICS` lists them."""

from collections.abc import Callable, Collection, Iterator

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.moment import NEW_BALL, MomentError
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.rule_moment import Fact, RuleMoment, Topic
from gizmocade.gizmoball.model.rule_checks import check_fact


def rule_statements(rules: RuleMoment, named: Callable[[str], object]) -> Iterator[list[object]]:
    """The words of each line. `named` marks those that are names."""
    for topic, name, value in rules.facts():
        values = [*value] if isinstance(value, tuple) else [value] * bool(topic.slot)
        values = [*map(named, values)] if "BALL" in topic.slot or topic.slot == "RAMP" else values
        yield [topic.word, *[named(name)] * topic.is_named, *values]


def read_fact(topic: Topic, values: list[object], board: Board, served: Collection[str]) -> Fact:
    """From the values of a line. Raises `MomentError` if the board makes it impossible."""
    name, rest = (str(values[0]), values[1:]) if topic.is_named else ("", values)
    fact = Fact(topic, name, tuple(rest) if "..." in topic.slot else next(iter(rest), True))
    thing = board.parts.get(name) or board.gizmos.get(name)
    check_fact(fact, thing, board.settings, bool(board.part_count))
    for ball in map(str, rest if "BALL" in topic.slot and topic.kinds else ()):
        may_be_hidden = topic.word != "caught" and (ball in served or NEW_BALL.fullmatch(ball))
        if ball not in board.balls and not may_be_hidden:
            raise MomentError(f"the board has no ball named {ball}")
    return fact


def hidden_balls(rules: RuleMoment, board: Board, table: Board) -> Iterator[Ball]:
    """The locked and released balls that have no line of their own."""
    for name, saucer in rules.hidden_balls():
        if name not in board.balls:
            like = table.balls.get(rules.copies.get(name, name), Ball(name, 0, 0))
            x, y = map(float, board.parts[saucer].points[0])
            mass = like.own_parameters.get("mass")
            yield Ball(name, x, y, color=like.color).with_parameters(mass=mass)
