"""What holds for any sequence of edits."""

import itertools
import math
import pickle
import random
from collections import Counter

import pytest

from gizmocade.gizmoball import edits
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.free_space import nearest_free_place
from gizmocade.gizmoball.model.kinds import KINDS
from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Settings
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection


class Editor:
    """Makes random edits, crowded around the corner where a small board ends."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.board = Board()
        self.earlier = Board()

    def any_edit(self):
        makers = [self.gizmo, self.gizmo, self.ball, self.ball, self.configure]
        if self.board.gizmo_count:
            makers += [self.alter, self.alter, self.wire, self.wire, self.restyle, self.compound]
        return self.random.choice(makers)()

    def name(self):
        return f"N{self.random.randrange(60)}"

    def some(self):
        names = [thing.name for thing in self.board]
        return self.random.sample(names, min(len(names), self.random.randint(1, 3)))

    def gizmo(self):
        kind, between = self.random.choice(KINDS), self.random.randint
        stretch = (between(1, 3), between(1, 3)) if kind.resizable else (1, 1)
        return edits.Add([Gizmo(kind, self.name(), between(13, 21), between(13, 21), 0, stretch)])

    def ball(self):
        uniform = self.random.uniform
        velocity = uniform(-1, 1) * 1e-7, uniform(-50, 50)
        return edits.Add([Ball(self.name(), uniform(13, 21), uniform(13, 21), *velocity)])

    def configure(self):
        choice = self.random.choice
        size = choice([20, 22]), choice([20, 22])
        extras = choice(["", " Table  #1 é"]), choice([None, 3]), choice([1.0, 0.3])
        return edits.Configure(Settings(*size, self.random.uniform(-30, 30), 1e-9, 0, *extras))

    def alter(self):
        step, names = self.random.randint, self.some()
        return self.random.choice(
            [
                edits.Move(names, step(-2, 2), step(-2, 2)),
                edits.Move(names[:1], self.random.random(), 0.1),
                edits.Rotate(names, step(1, 3)),
                edits.Delete(names),
                edits.Rename(names[0], self.name()),
            ]
        )

    def wire(self):
        choice, names = self.random.choice, self.some()
        connection = Connection(choice([OUTER_WALLS, *names]), choice(names))
        key = KeyConnection(choice([32, 37]), choice([True, False]), names[0])
        unwire = edits.Disconnect(self.board.in_order(self.board.wires_of(names[0]))[:2])
        return choice([edits.Connect([connection]), edits.Connect([connection, key]), unwire])

    def restyle(self):
        thing = self.board[self.some()[0]]
        if isinstance(thing, Ball):
            return edits.Replace([thing._replace(vy=-thing.vy, color="#00ff7f")])
        extra = self.random.choice([{"color": "#102030"}, {"bounce": 0.1 + 0.2}, {"points": -5}])
        return edits.Replace([thing._replace(**extra)])

    def compound(self):
        luck = self.random.random()
        if luck < 0.1:
            self.earlier, earlier = self.board.copy(), self.earlier
            return edits.Become(earlier)
        if luck < 0.6:
            return edits.Batch([self.any_edit() for _ in range(3)])
        clip = parse_clip(copy_text(self.board, self.some()[:1]))
        return clip.paste(self.board, self.random.randint(10, 19), self.random.randint(10, 19))


def assert_sound(board):
    """Compare everything with everything, with no help from the index."""
    gizmos = list(board.gizmos.values())
    cells = Counter(
        (x, y, gizmo)
        for gizmo in gizmos
        for x in range(gizmo.x, gizmo.x + gizmo.width)
        for y in range(gizmo.y, gizmo.y + gizmo.height)
    )
    everywhere = itertools.product(range(board.width), range(board.height))
    assert cells == Counter((x, y, g) for x, y in everywhere if (g := board.gizmo_at(x, y)))
    assert set(board.balls_in((-1, -1, 30, 30))) == set(board.balls.values())
    loose = []
    for ball in board.balls.values():
        touched = [gizmo for gizmo in gizmos if ball.gap_to(gizmo) < -SLACK]
        if ball.vy < 0 or not any(gizmo.kind.holds_balls for gizmo in touched):
            assert all(gizmo.kind.holds_balls for gizmo in touched)
            assert max(ball.x - board.width, ball.y - board.height) <= SLACK - 0.25
            loose.append((ball.x, ball.y))
    assert all(math.dist(*pair) >= 0.5 - SLACK for pair in itertools.combinations(loose, 2))


@pytest.mark.parametrize("seed", range(12))
def test_any_edits_undo_to_the_start_and_survive_save_and_load(seed):
    editor = Editor(seed)
    board = editor.board
    texts, changes = [format_board(board)], []
    while len(changes) < 100:
        try:
            changes.append(board.apply(editor.any_edit()))
        except EditError:
            assert format_board(board) == texts[-1]
            continue
        texts.append(format_board(board))
        if len(changes) % 5 == 0:
            assert_sound(board)
            assert parse_board(texts[-1])[:3] == (board, [], [])

    for change, text in zip(reversed(changes), reversed(texts[:-1]), strict=True):
        board.undo(change)
        assert format_board(board) == text
    assert board == Board()
    whole = changes[0]
    board.redo(whole)
    for change, text in zip(changes[1:], texts[2:], strict=True):
        board.redo(change)
        whole = whole.then(change)
        assert format_board(board) == text
    assert_sound(board)
    board.undo(whole)
    assert board == Board()


@pytest.mark.parametrize("seed", range(6))
def test_a_question_never_changes_the_board_and_agrees_with_the_edit(seed, monkeypatch):
    editor = Editor(seed)
    board, refused = editor.board, 0
    committed, commit = [], Board._commit
    monkeypatch.setattr(Board, "_commit", lambda *a: (committed.append(a[0]), commit(*a)))
    for _ in range(250):
        edit = editor.any_edit()
        text, state = format_board(board), pickle.dumps(board)
        committed.clear()
        refusal = board.refusal(edit)
        assert not any(each is board for each in committed), "not even to be undone afterwards"
        trial = board.trial()
        if not refusal:
            trial.apply(edit)
            assert_sound(trial)
        foreseen = format_board(trial), trial.gizmo_count, trial.ball_count
        assert pickle.dumps(board) == state

        if refusal:
            refused += 1
            with pytest.raises(EditError) as raised:
                board.apply(edit)
            assert (str(raised.value), pickle.dumps(board)) == (str(refusal), state)
        else:
            change = board.apply(edit)
            earlier = board.trial()
            earlier.undo(change)
            assert format_board(earlier) == text
        assert (format_board(board), board.gizmo_count, board.ball_count) == foreseen
    assert 20 < refused < 230


@pytest.mark.parametrize("seed", range(4))
def test_no_free_place_is_nearer_than_the_one_found(seed):
    editor = Editor(seed)
    board, uniform = editor.board, editor.random.uniform
    for _ in range(150):
        edit = editor.random.choice([editor.gizmo, editor.ball])()
        if not board.refusal(edit):
            board.apply(edit)
    for _ in range(25):
        ball = Ball("New", uniform(13, 20.5), uniform(13, 20.5), 0, -1)
        found = nearest_free_place(board, ball)
        distance = math.hypot(found.x - ball.x, found.y - ball.y) if found else 1
        assert distance <= 1
        assert found is None or board.refusal(edits.Add([found])) is None
        for _ in range(40 if distance > 0.001 else 0):
            angle, step = uniform(0, math.tau), uniform(0.5, 0.99) * distance
            nearer = ball.moved(step * math.cos(angle), step * math.sin(angle))
            assert board.refusal(edits.Add([nearer]))
