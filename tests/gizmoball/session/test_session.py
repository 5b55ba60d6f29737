import math
import random

import pytest

from gizmocade.core.timeline import Timeline
from gizmocade.gizmoball import Game, GizmocadeError, Input, Session, load, parse
from gizmocade.gizmoball.session.script import play
from tests.core.sessions import check_rollback, check_seeking
from tests.desktop.gizmoball.boards import QUICK_GAME
from tests.gizmoball.physics.boards import random_board


def random_inputs(chance, keys=(32, 65, 66)):
    def choose(session):
        times = sorted((session.ticks + chance.random()) / 60 for _ in range(2))
        actions = ["down", "up"] * 3 + ["nudge"]
        inputs = [Input(chance.choice(actions), chance.choice(keys), t) for t in (None, *times)]
        return [given for given in inputs if chance.random() < 0.1]

    return choose


@pytest.mark.parametrize("seed", range(2))
def test_it_can_be_rolled_back_and_sought(seed):
    chance = random.Random(seed)
    start = Session(random_board(seed) if seed else load("supernova"))
    choose = random_inputs(chance, (32, 37, 39, 65))

    def coast(session, ticks):
        session.run_until((session.ticks + ticks) / 60)

    check_rollback(start, choose, 30)
    check_seeking(start, choose, 300, chance, spacing=100, coast=coast)


@pytest.mark.parametrize("seed", range(4))
def test_how_a_tick_is_cut_up_changes_neither_the_game_nor_its_events(seed):
    chance = random.Random(seed)
    whole, cut = Session(random_board(seed)), Session(random_board(seed))
    for _ in range(90):
        inputs = random_inputs(chance)(whole)
        while not cut.work_ahead(inputs, chance.randint(1, 20)):
            assert cut.ticks == whole.ticks
        assert cut.step(inputs).hits.tolist() == whole.step(inputs).hits.tolist()
        assert cut.checksum() == whole.checksum()


@pytest.mark.parametrize("seed", range(4))
def test_a_script_is_the_same_game_however_it_is_watched_and_as_a_log(seed):
    chance, table = random.Random(seed), random_board(seed)
    keys = [Input("down", code, chance.uniform(0, 1)) for code in (32, 65, 66) * 3]
    log = [(math.ceil(key.time * 60), key) for key in sorted(keys, key=lambda key: key.time)]
    timeline = Timeline(Session(table), log, 90)
    timeline.seek(90)
    for every, hits in (None, False), (0.037, False), (0.1, True):
        session = Session(table)
        batches = [each for each in play(session, 1.5, keys, every, hits) if each is not None]
        assert sum(map(len, batches)) == session.simulation.hit_count * hits
        assert session.checksum() == timeline.session.checksum()


def test_the_log_of_an_overloaded_game_plays_it_again():
    game, chance = Game(load("supernova")), random.Random(1)
    while game.session.ticks < 200:
        chance.choice([game.press, game.release])(chance.choice(["Space", "Left", "Right"]))
        game.tick(effort=2)
    again = Timeline(game.timeline.start, game.timeline.inputs, 200)
    again.seek(200)
    assert again.session.checksum() == game.session.checksum()


def test_nudges_are_three_quarters_of_a_second_apart():
    session = Session(parse("Ball B 5 19.75 0 0"))
    nudged = [tick for tick in range(200) if session.step([Input("nudge")]).nudged]
    assert nudged == [0, 45, 90, 135, 180]


@pytest.mark.parametrize(
    ("more", "speed", "ranked"),
    [("", 1, True), ("", 4, True), ("", 0.5, False), ("", 0, False), ("Points C 0", 1, False)],
)
def test_only_a_game_that_scores_at_full_speed_is_ranked(more, speed, ranked):
    game = Game(parse(QUICK_GAME + more))
    game.tick(speed)
    assert not game.session.ranked
    for _ in range(100):
        game.tick()
    assert game.session.over
    assert game.timeline.length < 100
    assert game.session.ranked == ranked


def test_an_unknown_input_is_refused():
    with pytest.raises(GizmocadeError, match="not 'press'"):
        Session(parse("")).step([Input("press", 32)])
