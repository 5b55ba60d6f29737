"""The editor's Challenge menu, which makes goals, hazards and a bin of what is selected."""

from functools import partial, reduce

from PySide6.QtWidgets import QInputDialog

from gizmocade.core.controls import Control
from gizmocade.core.text import sentence
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.editing.wire_choices import events_of
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.edits import Configure
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_GOAL_TIMES
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.terms import NO_TERMS, Goal, Hazard, Terms
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection

CHECK_EFFORT = 1_000_000  # events, which take well under a second


def solves(board: Board) -> bool | None:
    """Whether a board meets its goals as it stands. None if that cannot be found out at once."""
    if not warm_up(KERNELS).ready:
        return None
    from gizmocade.gizmoball.challenges.trial import judge_within  # imports numba

    verdict = judge_within(board, CHECK_EFFORT)
    return verdict.solved if verdict else None


class TermsControls:
    def __init__(self, state: EditorState, arcade: Window) -> None:
        self._state, self._arcade = state, arcade

    @property
    def _terms(self) -> Terms:
        return self._state.board.settings.terms

    def menu(self) -> list[Control | None]:
        state, terms = self._state, self._terms
        things = sorted(state.things, key=lambda thing: state.board.rank(thing.name))
        names = [thing.name for thing in things]
        balls = [thing.name for thing in things if isinstance(thing, Ball)]
        ends = [each.name for each in things if not isinstance(each, Ball) and each.kind.events]
        wires = sorted((w.producer, w.consumer) for w in state.wires if isinstance(w, Connection))
        events = [event for event in events_of(state.board, ends) if event] if ends else []
        delivering = terms
        for ball in balls if len(ends) == 1 and "hit" in events else ():
            delivering = delivering.with_goal(Goal(ends[0], ball=ball))

        def row(meaning: str, new: Terms) -> Control:
            return Control(meaning, partial(self._set, meaning, new), "", enabled=new != terms)

        def avoiding(event: str) -> Terms:
            return reduce(Terms.with_hazard, (Hazard(name, event) for name in ends), terms)

        return [
            *(
                Control(
                    f"Goal: {event}…", partial(self._need, ends, event), "", enabled=bool(events)
                )
                for event in events or ["hit"]
            ),
            row("Goal: this ball reaches this target", delivering),
            *(row(f"Avoid: {event}", avoiding(event)) for event in events or ["hit"]),
            row("Put in the bin", terms.with_bin(names, wires)),
            None,
            row("Unmark the selection", terms.without(names, wires)),
            row("Remove the challenge", NO_TERMS),
        ]

    def _need(self, names: list[str], event: str) -> None:
        question = f"How many times must “{event}” fire?"
        times, agreed = QInputDialog.getInt(self._arcade, "Goal", question, 1, 1, MAX_GOAL_TIMES)
        if agreed:
            terms = self._terms
            for name in names:
                terms = terms.with_goal(Goal(name, event, times))
            self._set("Set a goal", terms)

    def _set(self, label: str, terms: Terms) -> None:
        state = self._state
        state.cancel()
        try:
            state.document.do(label, Configure(state.board.settings._replace(terms=terms)))
        except EditError as error:
            self._arcade.notify(sentence(error))
