"""Lamps, groups, counters, timers and awards, and the messages that they show."""

import pytest

from gizmocade.core.errors import GizmocadeError
from tests.gizmoball.physics.rules.tables import fired, still, ticks_until, told

LAMPS = (
    "Lamp C 9 5 0.4 0; Lamp B 7 4 0.4 0; Lamp A 7 5 0.4 0; Group G 1 1",
    "Connect A G; Connect B G; Connect C G",
)


def lights(run):
    return " ".join(run.pinball.lamps[name] for name in "ABC")


def said(run):
    return [message.text for message in run.pinball.messages()]


@pytest.mark.parametrize(
    ("action", "from_off", "from_on", "from_blink"),
    [
        ("on", "on lit", "on", "on lit"),
        ("off", "off", "off unlit", "off unlit"),
        ("blink", "blink", "blink", "blink"),
        ("toggle", "on lit", "off unlit", "on lit"),
        ("test", "off fail", "on pass", "blink pass"),
        ("flash", "off", "on", "blink"),
    ],
)
def test_what_each_action_does_to_a_lamp(action, from_off, from_on, from_blink):
    for start, expected in ("off", from_off), ("on", from_on), ("blink", from_blink):
        run = still(f"Lamp L 5 5 0.4 0; Start L {start}")
        events = [event.split()[1] for event in told(run, "L", action)]
        assert " ".join([run.pinball.lamps["L"], *events]) == expected
        assert (run.pinball.flashed[0] == 0) == (action == "flash")


def test_a_group_completes_when_all_are_on_and_then_resets_without_events():
    run = still(*LAMPS, "Start C blink; Message G {count} lit, {left} to go {other}")
    assert told(run, "A") + told(run, "B") == ["A lit", "B lit"]
    assert said(run) == ["1 lit, 2 to go {other}", "2 lit, 1 to go {other}"]
    assert told(run, "C") == ["C lit", "G complete"]
    assert (lights(run), len(said(run))) == ("off off blink", 2)


def test_a_group_that_does_not_repeat_stays_until_it_is_reset():
    run = still(*LAMPS, "Repeat G no")
    assert [told(run, "G", "advance") for _ in range(4)] == [
        ["A lit"],
        ["B lit"],
        ["C lit", "G complete"],
        [],
    ]
    assert lights(run) == "on on on"
    assert (told(run, "G", "reset"), lights(run)) == ([], "off off off")


def test_all_of_a_lamps_groups_fire_before_any_is_reset():
    run = still("Lamp A 5 5 0.4 0; Group H 1 1; Group G 2 2; Connect A G; Connect A H")
    assert told(run, "A") == ["A lit", "H complete", "G complete"]


def test_a_members_wire_carries_no_trigger():
    run = still(*LAMPS, "Start A on")
    assert (told(run, "A", "test"), lights(run)) == (["A pass"], "on off off")


@pytest.mark.parametrize(("way", "after"), [("left", "blink off on"), ("right", "off on blink")])
def test_a_group_shifts_its_lamps_round_the_ends_and_past_its_targets(way, after):
    run = still(*LAMPS, "Start A on; Start B blink; DropTarget T 8 9 9 9; Connect T G")
    assert (told(run, "G", way), lights(run)) == ([], after)


def test_a_hit_on_the_last_target_completes_a_bank_and_a_drop_does_not():
    bank = "DropTarget T 9 4 9 6; DropTarget U 12 4 12 6; Group G 1 1; Connect T G; Connect U G"
    run = still(bank, "Ball B 5 5 10 0")
    assert told(run, "U", "drop") == []
    run.run(0.4)
    assert fired(run)[2:] == ["T hit", "G complete"]
    run.run(0.6)
    assert run.pinball.targets_down == []
    assert told(run, "U", "drop") + told(run, "T", "drop") == []


def test_a_counter_steps_fills_and_starts_again():
    run = still("Counter N 1 1; Message N {count} and {left}")
    assert [told(run, "N") for _ in range(4)] == [["N step"]] * 2 + [["N full"], ["N step"]]
    assert said(run) == ["1 and 2", "2 and 1", "1 and 2"]
    assert told(run, "N", "subtract") + told(run, "N", "subtract") == []
    assert run.pinball.counts == {"N": 0}


def test_a_counter_that_does_not_repeat_stays_full_and_scores_only_when_paid():
    run = still("Counter N 1 1; Goal N 2; Repeat N no; Points N 7")
    assert [told(run, "N") for _ in range(3)] == [["N step"], ["N full"], []]
    assert run.score == 0
    run.trigger("N", "pay")
    assert (run.score, run.pinball.counts) == (14, {"N": 2})
    run.trigger("N", "reset")
    assert run.pinball.counts == {"N": 0}


@pytest.mark.parametrize("friction", ["", "Friction 75 0"])
@pytest.mark.parametrize(("delay", "ticks"), [(0.01, 1), (0.024, 1), (0.026, 2), (5, 300)])
def test_a_delay_is_the_nearest_number_of_ends_of_ticks(delay, ticks, friction):
    run = still(f"Timer T 1 1; Delay T {delay}", friction)
    run.run(0.01)
    run.trigger("T")
    run.run_until((ticks - 0.1) / 60)
    assert "T done" not in fired(run)
    run.run(6)
    assert [each.time for each in run.pinball.fired(2)] == [pytest.approx(ticks / 60)]


def test_a_timer_starts_again_repeats_and_is_cancelled():
    run = still("Timer T 1 1; Delay T 1; Repeat T yes")
    run.trigger("T")
    run.step(50)
    run.trigger("T", "start")
    assert [ticks_until(run, "T done") for _ in range(2)] == [60, 60]
    run.trigger("T", "cancel")
    assert (ticks_until(run, "T done"), run.pinball.timers) == (None, {})


def test_a_timer_that_another_starts_gets_its_whole_delay():
    run = still("Timer A 1 1; Timer B 2 2; Delay A 0.01; Delay B 0.01; Connect A B")
    run.trigger("A")
    assert ticks_until(run, "B done") == 2


def test_the_timer_started_last_counts_down_on_the_display():
    run = still("Timer A 1 1; Timer B 2 2; Delay B 2; Message A A {left}; Message B B {left}")
    assert run.pinball.countdown is None
    run.trigger("A")
    run.run(0.5)
    run.trigger("B")
    run.run(0.5)
    assert run.pinball.countdown[:3] == (0.5, "B", "B 2")
    run.run(2)
    assert (run.pinball.countdown.text, run.pinball.timers) == ("A 2", {"A": 2.0})


def test_an_award_scores_before_its_own_multiplier_which_replaces_the_last():
    run = still(
        "Award A 1 1; Points A 1000; Multiplier A 5; Message A {points}!; Fanfare A big",
        "Award B 2 2; Multiplier B 2; Award C 3 3; Points C 1; Fanfare C small",
    )
    assert [told(run, name) for name in "AABC"] == [[f"{name} given"] for name in "AABC"]
    assert (run.score, run.pinball.multiplier) == (6002, 2)
    shown = [message[1:] for message in run.pinball.messages()]
    assert shown == [("A", "1,000!", "big"), ("A", "5,000!", "big"), ("C", "", "small")]
    assert run.pinball.messages(2)[0].part == "C"


def test_an_award_can_say_what_its_own_chain_has_paid():
    run = still(
        "Counter C 1 1; Points C 600; Award First 2 2; Multiplier First 2",
        "Award Then 3 3; Award Total 4 4; Points Total 1; Message Total {paid}",
        "When First given C pay; When First given Then give",
        "When Then given C pay; When Then given Total give",
    )
    run.trigger("C", "add")
    for name in "First", "Total":
        run.trigger(name, "give")
    assert [message.text for message in run.pinball.messages()] == ["2,400", "0"]


def test_the_multiplier_counts_for_the_grids_gizmos_too():
    run = still("Award A 1 1; Multiplier A 3; Square S 9 5; Points S 10; Ball B 5 5.5 10 0")
    run.trigger("A")
    run.run(0.5)
    assert run.score == 30


@pytest.mark.parametrize(("lives", "after"), [("", None), ("Lives 3", 5)])
def test_extra_balls_need_lives(lives, after):
    run = still("Award A 1 1; ExtraBalls A 2", lives)
    run.trigger("A")
    assert run.lives == after


def test_a_ball_save_is_never_shortened():
    run = still("Award A 1 1; BallSave A 5; Award B 2 2; BallSave B 2")
    run.trigger("A")
    for passed, left in (1, 4), (3, 2):
        run.run(passed)
        run.trigger("B")
        assert run.pinball.ball_save == left


def test_a_score_stops_short_of_overflow():
    run = still("Counter N 1 1; Goal N 1000000; Points N 1000000000; Award A 2 2; Multiplier A 100")
    run.trigger("A")
    moment = run.moment()
    run.restore(moment._replace(rules=moment.rules._replace(counts={"N": 999_999})))
    for _ in range(200):
        run.trigger("N", "pay")
    assert run.score == 9 * 10**18


@pytest.mark.parametrize(
    ("name", "action", "message"),
    [
        ("A", "fire", "A cannot be asked to fire; it has on, off"),
        ("G", None, "G cannot be asked to join; it has reset"),
        ("Game", None, "it has no actions"),
        ("S", "on", "it has flash"),
        ("Z", None, "no gizmo named 'Z'"),
    ],
)
def test_an_action_that_is_not_there_is_refused(name, action, message):
    with pytest.raises(GizmocadeError, match=message):
        still(*LAMPS, "Game Game 1 1; Square S 1 1").trigger(name, action)
