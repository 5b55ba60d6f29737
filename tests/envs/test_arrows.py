from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner

from gizmocade.arrows import Move, best_move, parse_id
from gizmocade.arrows.rules.dice import QuickDice
from gizmocade.arrows.rules.grid import HEADINGS
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.replay_file import read_replay
from gizmocade.arrows.session.state import Session
from gizmocade.cli.arrows import command
from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop import start
from tests.envs.playing import ARROWS, make, make_vec

MOVES = list(Move)


def planes_of(board):
    planes = np.zeros((8, board.grid.height, board.grid.width), np.uint8)
    planes[0, board.player.y, board.player.x] = 1
    for arrow in board.arrows:
        planes[1 + HEADINGS.index(arrow.heading), arrow.y, arrow.x] = 1
    for star in board.stars:
        planes[4 + star.life, star.y, star.x] = 1
    return planes


@pytest.mark.parametrize("size", [3, 5, "9x7", "3x21", 8, "16x8", 30])
@pytest.mark.parametrize(("start", "spin"), [("center", "clockwise"), ("corner", "random")])
def test_the_same_moves_give_the_same_boards_as_the_games_id(size, start, spin):
    env, chance = make(ARROWS, size=size, start=start, spin=spin), np.random.default_rng(0)
    for seed in range(12):
        seen, info = env.reset(seed=seed)
        game = Session.start(parse_id(info["id"]))
        while not game.over and game.ticks < 200:
            board = game.board
            assert np.array_equal(seen, planes_of(board))
            ways = board.safe_moves if board.safe_moves and chance.random() < 0.97 else MOVES
            move = ways[chance.integers(len(ways))]
            seen, reward, terminated, _, info = env.step(MOVES.index(move))
            game.step([move if move in board.moves else Move.STAY])
            assert (reward, terminated) == (game.board.score - board.score, game.over)
            assert (env.game(), info["score"]) == (game, game.board.score)


@pytest.fixture
def replay(tmp_path):
    env = make_vec(ARROWS, 2, start="corner")
    env.reset(seed=0)
    env.step([0, 0])  # off the grid
    for _ in range(9):
        env.step([4, MOVES.index(best_move(env.game(1).board))])
    env.save_replay(path := tmp_path / "game.json", row=1)
    return path, env.game(1)


def test_the_window_plays_a_replay(replay, arcade, monkeypatch):
    path, game = replay
    monkeypatch.setattr(start, "open_window", lambda screen: arcade.push(screen(arcade)))
    assert CliRunner().invoke(command, ["--replay", str(path)]).exit_code == 0
    timeline = arcade.screens[-1].playback.timeline
    timeline.seek(timeline.length)
    assert (timeline.session, game.ticks) == (game, 10)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"score": ', '"score": 1', "do not give its score"), ("quick:", "quick:x", "63 bits")],
)
def test_a_damaged_replay_is_refused(replay, old, new, message):
    path, _ = replay
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(GizmocadeError, match=f"game.json: .*{message}"):
        read_replay(path)


def test_a_quick_id_keeps_its_game():
    game = Session.start(parse_id("5x5-quick:8421294867697003771"))
    while not game.over:
        game.step(game.board.safe_moves[:1])
    assert (game.ticks, game.board.score, game.checksum()) == (20, 108, "097f3972a8d4a80f")


def test_the_game_after_a_quick_one_is_an_ordinary_one(store):
    assert Attempt(store, parse_id("7x7-quick:1")).another().puzzle.id.startswith("7x7:")


def test_quick_dice_are_even_from_seed_to_seed_and_throw_to_throw():
    dice = (QuickDice(seed, number) for seed in range(300) for number in range(25))
    counts = Counter((each.below(5), each.below(5)) for each in dice)
    assert len(counts) == 25
    assert sum((count - 300) ** 2 / 300 for count in counts.values()) < 52  # chi-squared, 0.1%
