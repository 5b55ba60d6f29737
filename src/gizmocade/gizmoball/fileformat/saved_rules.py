"""The `Saved` lines about a table's rules, as `rule_moment.TOPICS` lists them."""

from collections.abc import Callable, Iterator

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.moment import MomentError
from gizmocade.gizmoball.model.pinball.rule_moment import Fact, RuleMoment, Topic
from gizmocade.gizmoball.model.rule_checks import check_fact


def rule_statements(rules: RuleMoment, named: Callable[[str], object]) -> Iterator[list[object]]:
    """The words of each line. `named` marks those that are names."""
    for topic, name, value in rules.facts():
        values = [*value] if isinstance(value, tuple) else [value] * bool(topic.slot)
        values = [*map(named, values)] if "BALL" in topic.slot or topic.slot == "RAMP" else values
        yield [topic.word, *[named(name)] * topic.is_named, *values]


def read_fact(topic: Topic, values: list[object], board: Board) -> Fact:
    """From the values of a line. Raises `MomentError` if the board makes it impossible."""
    name, rest = (str(values[0]), values[1:]) if topic.is_named else ("", values)
    fact = Fact(topic, name, tuple(rest) if "..." in topic.slot else next(iter(rest), True))
    thing = board.parts.get(name) or board.gizmos.get(name)
    check_fact(fact, thing, board.settings, bool(board.part_count))
    for ball in rest if "BALL" in topic.slot and topic.kinds else ():
        if ball not in board.balls:
            raise MomentError(f"the board has no ball named {ball}; take it off this line")
    return fact
