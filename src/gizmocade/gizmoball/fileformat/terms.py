"""The lines that set a challenge."""

from collections.abc import Callable, Iterator, Mapping

from gizmocade.gizmoball.edits import Configure
from gizmocade.gizmoball.fileformat.names import NameResolver
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.syntax import Instruction
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.terms import NO_TERMS, Goal, Hazard, Terms
from gizmocade.gizmoball.model.value_checks import EditError

TERMS_LINES: Mapping[str, Callable[..., Terms]] = {
    "Need": lambda terms, name, event, times: terms.with_goal(Goal(name, event, times)),
    "Deliver": lambda terms, ball, name: terms.with_goal(Goal(name, ball=ball)),
    "Avoid": lambda terms, name, event: terms.with_hazard(Hazard(name, event)),
    "Bin": lambda terms, name: terms.with_bin([name]),
    "BinWire": lambda terms, producer, consumer: terms.with_bin(wires=[(producer, consumer)]),
    "Within": lambda terms, seconds: terms._replace(seconds=seconds),
}
"""What each makes of the terms so far and of its arguments."""


def read_terms(
    board: Board, instructions: list[Instruction], names: NameResolver, log: Log
) -> None:
    """Carry out these lines on a board that is otherwise complete."""
    for instruction in instructions:
        line, keyword, _ = instruction
        if (arguments := names.resolve(instruction)) is not None:
            terms = TERMS_LINES[keyword](board.settings.terms, *arguments)
            try:
                board.apply(Configure(board.settings._replace(terms=terms)))
            except EditError as error:
                log.error(line, str(error))


def terms_lines(terms: Terms) -> Iterator[str]:
    for name, event, times, ball in terms.goals:
        yield f"Deliver {ball} {name}\n" if ball else f"Need {name} {event} {times}\n"
    yield from (f"Avoid {name} {event}\n" for name, event in terms.hazards)
    if terms.seconds != NO_TERMS.seconds:
        yield f"Within {float(terms.seconds)}\n"
    yield from (f"Bin {name}\n" for name in terms.bin)
    yield from (f"BinWire {producer} {consumer}\n" for producer, consumer in terms.bin_wires)
