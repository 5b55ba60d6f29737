"""Each bundled challenge is fair: it needs solving, and can be solved with the editor's steps."""

import random

import pytest

from gizmocade.gizmoball.challenges.attempt import Attempt
from gizmocade.gizmoball.challenges.bundled import (
    bundled_challenge,
    challenge_names,
    challenge_text,
    next_after,
)
from gizmocade.gizmoball.challenges.pieces import TURN_STEP
from gizmocade.gizmoball.challenges.trial import Trial, judge
from gizmocade.gizmoball.edits import Disconnect, Replace
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.pinball.part import Part

JITTER = 1e-4  # some hundred billion times what another system's rounding can do

each_challenge = pytest.mark.parametrize("name", challenge_names())


def solved_attempt(name):
    attempt = Attempt(challenge := bundled_challenge(name))
    attempt.apply(attempt.copying(challenge.solution))
    return attempt


def test_there_are_twenty_and_each_leads_to_the_next():
    names = challenge_names()
    following = [next_after(bundled_challenge(name)) for name in names]
    assert len(names) == 20
    assert [each and each.name for each in following] == [*names[1:], None]


@each_challenge
def test_its_file_is_clean_and_reads_back(name):
    reading = parse_board(challenge_text(name))
    assert (reading.problems, reading.advice()) == ([], [])
    assert reading.board.settings.title
    assert reading.board.settings.description
    assert parse_board(format_board(reading.board)).board == reading.board


@each_challenge
def test_doing_nothing_fails(name):
    assert not judge(Attempt(bundled_challenge(name))).solved


@each_challenge
def test_the_stored_solution_solves_it_with_time_to_spare_at_any_pace(name):
    attempt = solved_attempt(name)
    trial = Trial(attempt)
    while not trial.step():
        pass
    assert trial.verdict == judge(attempt)
    assert trial.verdict.solved
    assert trial.verdict.time < attempt.settings.terms.seconds - 0.5


@each_challenge
def test_the_solution_does_not_hang_on_the_last_bits(name):
    dice = random.Random(name)

    def off():
        return dice.uniform(-JITTER, JITTER)

    for _ in range(8):
        board = solved_attempt(name).copy()
        board.configure(gravity=board.settings.gravity * (1 + off()))
        shaken = [*board.parts.values(), *board.balls.values()]
        board.apply(Replace([thing.moved(off(), off()) for thing in shaken]))
        assert judge(board).solved


@each_challenge
def test_every_wire_of_the_solution_is_needed(name):
    attempt = solved_attempt(name)
    for wire in attempt.added_wires:
        board = attempt.copy()
        board.apply(Disconnect([wire]))
        assert not judge(board).solved
    assert attempt.wires_left == 0


@each_challenge
def test_the_solution_lies_on_the_editors_fine_grid_and_its_steps_of_turning(name):
    attempt = solved_attempt(name)
    turns = range(0, 360, TURN_STEP)
    samples = [piece.sample for piece in attempt.challenge.pieces]
    for thing in (each for each in attempt.placed if not isinstance(each, Gizmo)):
        points = thing.points if isinstance(thing, Part) else [(thing.x, thing.y)]
        x, y = (round(4 * sum(axis) / len(points)) / 4 for axis in zip(*points, strict=True))
        alike = (sample for sample in samples if type(sample) is type(thing))
        boxes = [sample.turned(by, 0, 0).moved(x, y).box for sample in alike for by in turns]
        assert pytest.approx(thing.box, abs=0.01) in boxes
