from importlib.resources import files

import numpy as np
import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.api import BoardWarning
from gizmocade.gizmoball.boards import bundled_names, open_board, templates
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.session.game import Game
from gizmocade.gizmoball.session.replay_file import load_replay
from tests.envs.playing import BALL, make, make_vec, played, random_actions

pytestmark = pytest.mark.filterwarnings("ignore:the board has no")

PARTS = """
Lives 2
Flipper Left 6 17 3 30 -20
Plunger Shooter 18 19 270
Ball B 18 18.5 0 0
Wall Roof 16 1 20 5
Drain Out 0 19.8 16 19.8
DropTarget Target 17 8 19 8
Points Target 500
Lamp Ready 3 3 0.4 270
When Target hit Ready blink
KeyConnect key 37 down Left
KeyConnect key 32 down Shooter
WhenKey 32 up Target reset
"""
MANY_KEYS = "".join(
    f"Spawner S{n} {2 * n} 1\nKeyConnect key {65 + n} down S{n}\n" for n in range(8)
)


def board_of(text):
    reading = parse_board(text)
    assert not reading.errors
    return reading.board


def saved_between_ticks():
    run = Simulation(open_board("supernova").board)
    run.tap("Space")
    run.press("Left")
    run.run(1.2345)
    return run.to_board()


BOARDS = {name: lambda name=name: open_board(name).board for name in bundled_names()} | {
    "parts": lambda: board_of(PARTS),
    "starter": lambda: board_of((files(templates) / "starter.txt").read_text("utf-8")),
    "many keys and ever more balls": lambda: board_of(MANY_KEYS),
    "saved": saved_between_ticks,
    "empty": lambda: board_of(""),
}


@pytest.mark.parametrize("name", BOARDS)
def test_the_same_keys_give_the_same_run_as_the_game(name):
    board, chance = BOARDS[name](), np.random.default_rng(1)
    env, game = make(BALL, board=board), Game(board)
    env.reset()
    choices = env.action_space.n
    pull = [choices - 1] * 16  # every key, for long enough to launch a ball
    for action in [*pull, *chance.integers(choices, size=4 if name == "rainbow" else 200)]:
        before = game.simulation.score
        seen, reward, terminated, _, _ = env.step(action)
        wanted = env.action_keys[action]
        for key in dict.fromkeys(key for keys in env.action_keys for key in keys):
            if key not in wanted:
                game.release(key)
        for key in wanted:
            game.press(key)
        for _ in range(4):
            game.tick()
        assert (reward, terminated) == (game.simulation.score - before, game.session.over)
        assert seen in env.observation_space
        if terminated:
            break
        assert env.game().checksum() == game.simulation.checksum()


def test_a_replay_has_the_keys_as_they_stuck(tmp_path):
    env = make_vec(BALL, 2, sticky=0.5, ticks_per_step=3)
    env.reset(seed=0)
    rewards = played(env, random_actions(env, 200))[1]
    env.save_replay(tmp_path / "game.json", row=1)
    replay = load_replay(tmp_path / "game.json")
    assert replay.session_at().simulation.checksum() == env.game(1).checksum()
    assert env.game(1).score == rewards[:, 1].sum() > 0
    assert {int(line.split()[0]) % 3 for line in replay.input_lines} == {0, 1, 2}


def test_a_game_ends_with_its_last_life(tmp_path):
    env = make(BALL, board=board_of("Lives 2\nBall B 5 15 0 0\nDrain Out 0 19 20 19\n"))
    lives, over = [env.reset()[0][-1]], False
    while not over:
        seen, _, over, _, _ = env.step(0)
        lives.append(seen[-1])
    assert list(dict.fromkeys(lives)) == [1, 0.5, 0]
    env.save_replay(tmp_path / "game.json")
    assert load_replay(tmp_path / "game.json").session_at().over


def test_an_agent_pulls_the_plunger_and_sees_what_follows():
    env = make(BALL, board=board_of(PARTS), balls=1)
    assert env.action_keys == [(), ("Space",), ("Left",), ("Space", "Left")]
    env.reset()
    for _ in range(15):
        seen = env.step(3)[0]
    assert seen[:2] == pytest.approx([1, 0.8])
    assert seen[7:].tolist() == [1, 1, 1, 1, 1, 0, 0, 1]  # keys, flipper, lamp, target, lives
    steps = [env.step(0) for _ in range(3)]
    assert steps[0][0][4] < -1
    assert sum(step[1] for step in steps) == 500
    assert steps[-1][0][7:].tolist() == [0, 0, 0, 0, 0, 0.5, 1, 1]


def test_a_picture_shows_the_parts_as_they_are():
    env = make(BALL, board=board_of(PARTS), render_mode="rgb_array")
    env.reset()
    before = env.render()
    for action in [3] * 15 + [2] * 3:
        env.step(action)
    changed = (before != env.render()).any(axis=2)
    lamp, target, flipper, roof = (3, 3), (17.2, 8), (8.2, 16.2), (18, 3)
    places = lamp, target, flipper, roof
    assert [changed[round(30 * y), round(30 * x)] for x, y in places] == [True, True, True, False]


def test_the_lowest_balls_are_the_ones_observed():
    text = "".join(f"Ball B{x} {x} {y} 0 0\n" for x, y in [(2, 5), (4, 15), (6, 1), (8, 10)])
    seen, _ = make(BALL, board=board_of(text), balls=3).reset()
    assert seen[:21].reshape(3, 7)[:, 2].tolist() == [0.5, 0, -0.5]


def test_keys_can_be_chosen():
    assert make(BALL, keys=["Right", 32]).action_keys == [
        (),
        ("Right",),
        ("Space",),
        ("Right", "Space"),
    ]
    assert make(BALL, board=board_of(MANY_KEYS)).action_keys == [(), *zip("ABCDEFGH")]


def test_a_board_with_an_error_is_refused(tmp_path):
    (path := tmp_path / "bad.txt").write_text("Sqare S 1 1\n")
    with pytest.raises(GizmocadeError, match=r"bad\.txt:1"):
        make(BALL, board=path)


def test_what_a_board_loses_in_reading_is_a_warning(tmp_path):
    (path := tmp_path / "theirs.pb").write_text(
        "ball name=B x=5 y=5 xVelocity=0 yVelocity=0 spin=3\n"
        "leftFlipper name=F x=4 y=9\nkeydown key=a action=F\n"
    )
    with pytest.warns(UserWarning, match=r'theirs\.pb:1: warning: "spin"'):
        make(BALL, board=path)


@pytest.mark.parametrize(("text", "lack"), [("Square A 1 1", "ball"), ("Ball B 1 1 0 0", "keys")])
def test_a_board_with_nothing_to_learn_gets_a_warning(text, lack):
    with pytest.warns(BoardWarning, match=f"has no {lack}"):
        make(BALL, board=board_of(text))


@pytest.mark.parametrize("name", ["supernova", "many keys and ever more balls"])
@pytest.mark.filterwarnings("error")
def test_a_board_that_serves_or_makes_its_balls_gets_none(name):
    assert make(BALL, board=BOARDS[name]()).action_space.n > 1


def test_a_ball_that_is_stuck_ends_its_episode_by_truncation():
    env = make(BALL, board=board_of("Lives 1\nSquare S 5 5\nBall B 5.5 4.75 0 0\n"), max_steps=99)
    env.reset()
    ends = [env.step(0)[2:4] for _ in range(99)]
    assert ends == [(False, False)] * 98 + [(False, True)]
