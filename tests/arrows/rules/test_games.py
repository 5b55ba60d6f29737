"""Whole games: how they start, what always holds, and that they never change."""

import hashlib
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gizmocade.arrows import (
    Arrow,
    Grid,
    Move,
    Pawn,
    Puzzle,
    RefusedMoveError,
    Rules,
    Spin,
    Star,
    Start,
    first_board,
    play,
)
from gizmocade.arrows.rules.grid import HEADINGS, STEPS
from gizmocade.arrows.rules.turn import Turn
from tests.arrows.drawn import board_of, picture_of

sides = st.sampled_from([3, 4, 5, 11, 30])
rule_sets = st.builds(Rules, st.builds(Grid, sides, sides), *map(st.sampled_from, (Start, Spin)))


def wander(puzzle, rounds):
    """Yield each turn of a game of random safe moves."""
    chance, board = random.Random(1), first_board(puzzle)
    while board.round <= rounds and (safe := board.safe_moves):
        before, board = board, play(puzzle, board, safe[int(chance.random() * len(safe))])
        yield before, board


@pytest.mark.parametrize(
    ("rules", "place"),
    [(Rules(), (2, 2)), (Rules(Grid(12, 3)), (6, 1)), (Rules(start=Start.CORNER), (0, 0))],
)
def test_a_game_starts_in_round_one_with_one_arrow(rules, place):
    board = first_board(Puzzle(rules, "a"))
    assert (board.player.x, board.player.y) == place
    assert (board.round, board.score, board.arrow_count, board.stars) == (1, 0, 1, [])


def test_the_first_arrow_may_be_anywhere_else_and_point_any_way_that_is_inside():
    seen = {first_board(Puzzle(Rules(Grid(3, 3)), str(n))).arrows[0] for n in range(400)}
    assert len(seen) == 4 * 2 + 4 * 3  # corners and sides
    assert all(arrow.moved(arrow.heading) != arrow for arrow in seen)


def test_the_board_is_rows_of_pawns_and_counts_its_arrows():
    board = board_of("@.v .2. ^..")
    grid = board.grid
    assert board.rows == [
        [Pawn(grid, 0, 0), None, Arrow(grid, 2, 0, Move.DOWN)],
        [None, Star(grid, 1, 1, 2), None],
        [Arrow(grid, 0, 2, Move.UP), None, None],
    ]
    assert all(isinstance(pawn, Pawn) for pawn in (*board.arrows, *board.stars))
    assert board.arrow_count == 2


def test_a_pawn_knows_its_grid_and_moves_within_it():
    pawn = Pawn(Grid(3, 4), 1, 1)
    places = [(each.x, each.y) for each in map(pawn.moved, Move)]
    assert places == [(1, 0), (2, 1), (1, 2), (0, 1), (1, 1)]
    with pytest.raises(RefusedMoveError):
        pawn.moved(Move.UP).moved(Move.UP)


@given(rule_sets, st.text(max_size=5))
def test_every_turn_agrees_with_the_rules_applied_cell_by_cell(rules, seed):
    def step(x, y, heading):
        return x + STEPS[heading][0], y + STEPS[heading][1]

    def inside(x, y):
        return 0 <= x < rules.grid.width and 0 <= y < rules.grid.height

    for before, board in wander(Puzzle(rules, seed), 40):
        player = board.player.x, board.player.y
        landings = Counter(step(a.x, a.y, a.heading) for a in before.arrows)
        old = {(star.x, star.y): star.life for star in before.stars}
        stars = {p: n - 1 for p, n in old.items() if n > 1 and p != player and p not in landings}
        stars |= {place: 3 for place, count in landings.items() if count > 1}
        assert {(star.x, star.y): star.life for star in board.stars} == stars
        assert board.score == before.score + len(before.arrows) + 5 * (player in old)
        assert board.round == before.round + 1

        arrows = {(a.x, a.y): a.heading for a in board.arrows}
        assert len(arrows) == len(board.arrows)
        assert all(inside(*step(*place, heading)) for place, heading in arrows.items())
        for arrow in before.arrows:
            if landings[place := step(arrow.x, arrow.y, arrow.heading)] == 1:
                turns = [HEADINGS[(HEADINGS.index(arrow.heading) + n) % 4] for n in (1, 2, 3)]
                allowed = [heading for heading in turns if inside(*step(*place, heading))]
                assert arrows.pop(place) in (allowed if rules.spin == "random" else allowed[:1])
        assert len(arrows) == 1 or rules.grid.width * rules.grid.height < 16
        assert not arrows.keys() & {player, *stars}


def test_a_player_is_trapped_only_by_arrows_that_were_already_there():
    trapped = 0
    for seed in range(150):
        *_, (before, board) = wander(Puzzle(Rules(Grid(4, 4)), str(seed)), 500)
        if newcomer := Turn(before, board).newcomer:
            without = tuple(cells & ~(1 << newcomer.cell) for cells in board.arrow_cells)
            assert board._replace(arrow_cells=without).safe_moves == []
            trapped += 1
    assert trapped > 100


@pytest.mark.parametrize(
    ("rules", "seed", "digest"),
    [
        (Rules(), "pinned", "c1e67dfa9dd9"),
        (Rules(Grid(30, 17), Start.CORNER, Spin.RANDOM), "épinglé ☃", "20bd6a366d62"),
    ],
)
def test_a_seed_gives_the_same_game_in_every_release(rules, seed, digest):
    pictures = "\n".join(picture_of(board) for _, board in wander(Puzzle(rules, seed), 200))
    assert hashlib.sha256(pictures.encode()).hexdigest()[:12] == digest
