"""Any table, any input and any moment: a copy, a moment, a file and a keyframe all carry on."""

import math
import random
from collections import Counter

import pytest

from gizmocade import gizmoball
from gizmocade.core.records import RecordError
from gizmocade.gizmoball import Game, Simulation, format_board, ranking_of
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.model.moment import MomentError
from gizmocade.gizmoball.model.pinball.rule_moment import TOPICS, Fact, RuleMoment
from gizmocade.gizmoball.session.keyframes import Keyframe
from tests.gizmoball.fileformat.test_saved_game import SAVED, reread
from tests.gizmoball.physics.boards import board
from tests.gizmoball.physics.rules.tables import KEYS, random_table
from tests.gizmoball.physics.test_moments import act, restored, seen
from tests.gizmoball.session.games import SAMPLES

SEEDS = range(60)
TABLE = (
    "Tilt 2; Lamp L 5 5 1 0; Counter N 1 1; Timer T 1 1; DropTarget D 9 9 10 9; Saucer S 3 3 1 0",
    "Plunger P 15 15 0; Flipper F 5 15 2 0 50; Ramp R 1 1 18 18 18 2; Ball B 12 5 0 0",
)


def play(run, turn):
    """Returns what was hit and what fired."""
    chance, before = random.Random(turn), run.pinball.fired_count
    if chance.random() < 0.08:
        run.nudge(chance.choice(["left", "right", "up"]))
    hits = [hit[1:] for hit in act(run, chance)]
    run.finish_instant()
    return hits, [each[1:] for each in run.pinball.fired(before)]


def some_moment(seed):
    table, chance = random_table(seed), random.Random(seed)
    run = Simulation(table)
    if seed % 5 == 0:
        run.trigger("Plunger")
        run.trigger("LockLamp")
    for _ in range(chance.randint(0, 40)):
        play(run, chance.random())
    return table, run, chance


@pytest.mark.parametrize("seed", SEEDS)
def test_a_table_carries_on_from_any_moment_to_the_last_bit(seed):
    table, run, chance = some_moment(seed)
    for _ in range(3):
        moment, saved = run.moment(), reread(run.to_board())
        assert (saved.saved_game.moment, ranking_of(saved)) == (moment, ranking_of(table))
        assert saved.table == table
        twins = run.copy(), restored(table, moment), Simulation(saved)
        assert repr(twins[1].moment()) == repr(moment)
        for turn in [chance.random() for _ in range(10)]:
            expected = play(run, turn), seen(run), run.checksum()
            for twin in twins:
                assert (play(twin, turn), seen(twin), twin.checksum()) == expected


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_without_its_detail_a_moment_keeps_all_of_the_rules(seed):
    table, run, _ = some_moment(seed)
    moment = run.moment(detail=False)
    twin = restored(table, moment)
    assert twin.moment(detail=False) == moment
    twin.step(30, effort=100_000)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_a_replay_of_a_table_reaches_any_tick_through_its_keyframes(seed, tmp_path):
    chance, game = random.Random(seed), Game(random_table(seed))
    checksums = [game.session.checksum()]
    while len(checksums) < 200 and not game.session.over:
        if chance.random() < 0.2:
            chance.choice([game.press, game.release])(chance.choice(KEYS))
        if chance.random() < 0.02:
            game.nudge(chance.choice([None, "left", "right", "up"]))
        game.tick()
        checksums.append(game.session.checksum())
    gizmoball.save_replay(game.replay(), tmp_path / "game.json")
    replay = gizmoball.load_replay(tmp_path / "game.json")
    timeline = replay.timeline()
    for tick in chance.choices(range(len(checksums)), k=5):
        timeline.seek(tick)
        assert timeline.session.checksum() == checksums[tick]
    for frame in (frame for frame in replay.keyframes if frame.exact):
        frame.restore(session := gizmoball.Session(replay.board))
        assert session.checksum() == checksums[frame.tick]


def test_the_random_tables_bring_up_every_topic():
    found = Counter()
    for seed in SEEDS:
        run = Simulation(random_table(seed))
        for turn in range(60):
            play(run, 1000 * seed + turn)
            found.update(fact.topic.word for fact in run.moment(detail=False).rules.facts())
    assert [topic.word for topic in TOPICS if not found[topic.word]] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lamp L dim", "where it needs off, on or blink"),
        ("lamp N on", "no lamp named N"),
        ("count N 3", "count N must be a whole number from 0 to 2"),
        ("timer T 301", "timer T must be a whole number from 1 to 300"),
        ("down D 31", "from 0 to 30"),
        ("open D", "no gate named D"),
        ("multiplier 0", "from 1 to 100"),
        ("feeds", "too few words; write Saved feeds N"),
        ("locked S B Z", "no ball named Z"),
        ("swing F 51 up", "from 0 to 50"),
        ("raised F", "no flipper named F"),
        ("up-after-tilt F", "no grid flipper named F"),
    ],
)
def test_an_impossible_line_is_an_error_on_that_line(line, message):
    text = "\n".join([*TABLE, SAVED, f"Saved {line}"]).replace("; ", "\n")
    [problem] = parse_board(text).problems
    assert (problem.line, message in problem.message) == (text.count("\n") + 1, True), problem


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"caught": {"S": "B"}, "locked": {"S": ("B",)}}, "'B' is in two places"),
        ({"released": {"S": ("Z",)}}, "named 'Z', and there is none"),
        ({"ejects": {"S": 1}}, "S is about to eject a ball, but holds none"),
        ({"down": {"D": 0}, "rising": {"D": 0}}, "both down and rising"),
        ({"pulled_at": {"P": 9.0}}, "yet to come"),
        ({"calm_at": 9.1}, "higher than any nudges"),
        ({"ramps": {"B": "R"}}, "'B' is not on Ramp R"),
        ({"ramps": {"B": "L"}}, "no ramp named 'L'"),
        ({"copies": {"New1": "Z"}}, "cannot be a copy"),
    ],
)
def test_facts_that_disagree_are_refused_and_change_nothing(rules, message):
    run = Simulation(board(*TABLE))
    moment = run.moment()
    with pytest.raises(MomentError, match=message):
        run.restore(moment._replace(rules=RuleMoment(**rules)))
    assert run.moment() == moment


def test_a_board_without_parts_refuses_their_facts():
    [problem] = parse_board(f"{SAVED}\nSaved multiplier 2").problems
    assert '"multiplier" applies only to a board with pinball parts' in problem.message


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_made_up_facts_are_refused_or_harmless(seed):
    table, run, chance = some_moment(seed)
    moment, accepted = run.moment(), 0
    names = [*table.parts, *table.gizmos, *run.ball_names, "Nothing"]
    for _ in range(150):
        topic, ball = chance.choice(TOPICS), chance.choice([*run.ball_names, "Nothing"])
        fitting = [name for name, part in table.parts.items() if part.kind in topic.kinds]
        odd = [-1, 2**70, math.nan, 0.5, None, [], "on", chance.choice(names), ball, (ball,), ()]
        value = chance.choice([*odd, True, True, 0, 1, 2, 30])
        fact = Fact(topic, chance.choice(fitting * 30 + names), value)
        facts = [each for each in moment.rules.facts() if chance.random() < 0.97]
        try:
            twin = restored(table, moment._replace(rules=RuleMoment.of([*facts, fact])))
        except MomentError:
            continue
        accepted += 1
        play(twin, accepted)
        restored(table, twin.moment())
    assert accepted


def test_a_keyframe_with_an_impossible_fact_is_called_damaged():
    session = gizmoball.Session(board(*TABLE))
    session.simulation.trigger("T")
    with pytest.raises(RecordError, match=r"damaged.*timer T must be a whole number from 1 to 60"):
        Keyframe.of(session).restore(gizmoball.Session(board(*TABLE, "Delay T 1")))


def test_a_saved_table_says_its_rules_in_plain_words():
    run = Simulation(board(*TABLE, "Gravity 0; Ball C 3 4.1 0 -9; When S hit S lock"))
    run.step(3)
    for name, action in ("L", "blink"), ("N", "add"), ("T", "start"), ("D", "drop"), ("F", "raise"):
        run.trigger(name, action)
    run.nudge("left")
    lines = format_board(run.to_board()).splitlines()
    expected = (
        "calm-at 3.05; lamp L blink; count N 1; timer T 300; down D 30; kept-up F; locked S C"
    )
    assert {f"Saved {line}" for line in expected.split("; ")} <= {*lines}


def test_more_balls_can_be_locked_and_saved_than_the_board_has_room_for():
    run = Simulation(board("Saucer S 5 6 1 0; When S hit S lock; Ball B 5 4.9 0 50; Mass B 2"))
    run.step(3000)
    saved = reread(run.to_board())
    assert (run.pinball.locks, saved.ball_count) == ({"S": 3000}, 1)
    assert saved.saved_game.moment == run.moment()


def test_the_sample_of_a_saved_table_opens_whole():
    run = Simulation(gizmoball.load(SAMPLES / "saved_table.txt"))
    now = run.pinball
    assert (now.lamps, now.timers, now.targets_down) == ({"L": "blink"}, {"T": 4.65}, ["D"])
    assert (now.pulls["P"], now.tilt_meter) == pytest.approx((0.25, 2.95 / 3))
    assert (run.ball_names, run.locked.tolist()) == (["B", "New1"], [True, False])
