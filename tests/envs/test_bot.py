"""An agent outside its environment."""

import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.envs.lightbike.bot import heading_in, play_as_bot
from gizmocade.envs.lightbike.observations import REACH
from gizmocade.lightbike.atlas import load_map
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.maps.arena import parse_map
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.players.player import ProgramPlayer
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.review.sent import positions_sent
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.tournament.referee import play_game
from tests.envs.playing import BESIDE, BIKE, first_open, make

TIED = parse_map("7 5\n\n\n 1 # 2\n\n\n", "tied")
"""North and south are equally open, and a half turn of the map takes one start to the other."""

_CODE = f"""
from gizmocade.envs.lightbike.bot import play_as_bot
play_as_bot(lambda view: next((n for n, cell in enumerate({BESIDE}) if not view[cell]), 0))
"""
AGENT = [sys.executable, "-c", _CODE]


@pytest.fixture
def answers(monkeypatch):
    def run(positions, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(positions)))
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO()))
        play_as_bot(*arguments)
        sys.stdout.flush()
        return output.getvalue().decode().split()

    return run


@pytest.mark.parametrize("observation", ["view", "grid"])
def test_a_bot_sees_what_it_saw_in_training_on_any_map_and_seat(observation, answers, tmp_path):
    env = make(BIKE, map=[TIED, "pocket", "generated-9x7"], observation=observation)
    chance, places = np.random.default_rng(0), set()
    for seed in range(30):
        (seen, info), trained, over = env.reset(seed=seed), [], False
        places.add((info["map"][:4], info["seat"]))
        while not over:
            trained.append(seen)
            seen, _, over, _, _ = env.step(chance.choice(3, p=[0.6, 0.2, 0.2]))
        env.save_replay(tmp_path / "round.json")
        sent, heard = positions_sent(read_replay(tmp_path / "round.json"), 1, len(trained), 0), []
        answers(sent, lambda seen, heard=heard: heard.append(seen) or 0, observation, seen.shape)
        assert np.array_equal(heard, trained)
    assert len(places) == 6


@pytest.mark.parametrize("arena", [TIED, load_map("pocket")], ids=["tied", "pocket"])
def test_an_agent_rides_for_the_referee_as_it_does_in_its_environment(arena):
    bots = [ProgramPlayer(AGENT, 60) for _ in range(2)]
    refereed = [bike.trail for bike in play_game(arena, bots).replay.play().bikes]
    for seat in range(2):
        env = make(BIKE, map=arena, opponent=first_open, seat=seat)
        view, over = env.reset()[0], False
        while not over:
            view, _, over, _, _ = env.step(first_open(view))
        assert [bike.trail for bike in env.game().bikes] == refereed[seat:] + refereed[:seat]


def test_an_agent_rides_in_the_window_as_it_does_in_its_environment():
    env = make(BIKE, opponent=first_open, seat=0)
    view, over = env.reset()[0], False
    while not over:
        view, _, over, _, _ = env.step(first_open(view))
    trails, game = [bike.trail for bike in env.game().bikes], Round(load_map("pocket"))
    pilots = [Pilot(lambda: ProgramPlayer(AGENT, 60, live=True), uses_effects=False) for _ in "12"]
    for seat, pilot in enumerate(pilots):
        pilot.begin(game, seat)
    while not game.over:
        for pilot in pilots:
            pilot.watch(game)
            pilot.wait()
        game.tick([given for pilot in pilots for given in pilot.inputs(game)])
    for pilot in pilots:
        pilot.close()
    assert [bike.trail for bike in game.bikes] == trails


@pytest.mark.parametrize("turns", ["..L.", "LL", "LRR", "L.LL.", "RRL.LL"])
def test_a_bot_knows_its_heading_when_positions_were_skipped(turns):
    game = Round.contest(load_map("classic"))
    for _ in range(4):
        game.tick([])
    before = parse_map(position_of(game, 0).text())
    for turn in turns:
        game.tick([] if turn == "." else [Input(0, Action.LEFT if turn == "L" else Action.RIGHT)])
        if game.bikes[0].alive:
            position = parse_map(position_of(game, 0).text())
            assert heading_in(position, before) is game.bikes[0].heading


def test_an_old_wall_is_not_taken_for_the_way_that_a_bot_came():
    before, position = parse_map("5 2\n1#  2\n\n"), parse_map("5 2\n##2##\n#1\n")
    assert heading_in(position, before).word == "right"
    before, position = parse_map("5 2\n1   2\n#\n"), parse_map("5 2\n##2##\n#1\n")
    assert heading_in(position, before).word == "down"


def test_what_a_policy_prints_goes_to_standard_error(answers, capsys):
    assert answers(b"4 1\n1  2\n", lambda _: print("thinking") or 0) == ["2"]
    assert capsys.readouterr().err == "thinking\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["model.zip"], "policy must be a function"),
        ([len, "grid", 25], "shape must be"),
        ([len, "grid", (3, 3)], "the map is 4×1, but the agent sees 3×3"),
        ([lambda _: (0, None)], "an action must be"),
    ],
)
def test_a_mistake_is_named(answers, arguments, message):
    with pytest.raises(GizmocadeError, match=message):
        answers(b"4 1\n1  2\n", *arguments)


def test_a_bot_starts_without_numba():
    code = "import sys, gizmocade.envs.lightbike.bot; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_example_bot_rides_by_its_weights(tmp_path):
    sees_ahead = np.zeros((1, 121))
    sees_ahead[0, 4 * 11 + REACH] = 1
    np.savez(tmp_path / "bike.npz", sees_ahead, [0], [[0], [2], [0]], [1, 0, 0])  # left at a wall
    script = Path(__file__).parents[2] / "examples" / "lightbike_bot.py"
    positions = "5 3\n1   \n\n    2\n5 3\n#1#  \n\n   2#\n"
    command = [sys.executable, script, tmp_path / "bike.npz"]
    result = subprocess.run(command, input=positions, capture_output=True, text=True)
    assert result.stdout.split() == ["2", "1"]
