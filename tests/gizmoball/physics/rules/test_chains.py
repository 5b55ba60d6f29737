"""The order in which triggers chain, and the bounds on their work."""

import pytest

from gizmocade.gizmoball import Game, Simulation
from tests.gizmoball.physics.boards import SPACE, board, start
from tests.gizmoball.physics.rules.tables import fired, still, told

LOOP = "Counter N 1 1; Goal N 1000000; When N step N add"


def lamps(names):
    return "; ".join(f"Lamp {name} 5 5 0.4 0" for name in names)


def test_events_queue_and_consumers_act_in_the_boards_order():
    run = still(lamps("DCBA"), "When A lit B on; When A lit C on; When C lit D on")
    assert told(run, "A") == ["A lit", "C lit", "B lit", "D lit"]


def test_wires_to_one_consumer_act_with_the_plain_one_first_and_then_alphabetically():
    wires = "When A pass B toggle; When A pass B off; Connect A B; When A pass B test"
    run = still(lamps("AB"), "Start A on", wires)
    assert told(run, "A", "test") == ["A pass", "B lit", "B unlit", "B fail", "B lit"]


def test_all_the_lamps_that_an_event_tests_are_tested_before_anything_follows():
    run = still(
        lamps("AB"), "Start A on; WhenKey T down A test; WhenKey T down B test; Connect A B"
    )
    run.tap("T")
    assert fired(run)[2:] == ["A pass", "B fail", "B lit"]


def test_a_hit_has_scored_before_its_chain_runs_at_that_instant():
    lines = "Square S 9 5; Points S 1; Award A 1 1; Multiplier A 9; Connect S A"
    run = still(lines, "Ball B 5 5.5 7 0")
    run.run(1)
    assert (run.score, run.pinball.fired(2)) == (1, [(run.hits[0].time, "A", "given")])


def test_the_outer_walls_reach_parts_and_parts_reach_gizmos_but_nothing_passes_through():
    lines = "Circle C 3 3; Wall W 1 1 2 1; LeftFlipper F 10 10; Counter N 1 1; Counter M 1 1"
    wires = "Connect OuterWalls N; When N step C flash; When N step W flash; When N step F swing"
    run = still(lines, wires, "Connect C M; Connect W M; Ball B 15 15 0 10")
    run.run(1)
    assert (run.pinball.counts, run.flippers) == ({"N": 1, "M": 0}, {"F": 90})
    assert run.lit[0] == run.pinball.flashed[0] == run.hits[0].time


def test_gizmos_act_before_parts():
    lines = (
        "Plunger P 5.5 6 270; Spawner N 5 5; Timer T 1 1; Delay T 0.01; Connect T P; Connect T N"
    )
    run = still(lines)
    run.trigger("T")
    run.step()
    assert run.ball("New1").vy == -70


def test_a_chain_takes_in_a_thousand_events_and_the_next_starts_afresh():
    run = still(LOOP, "Lamp L 5 5 0.4 0; KeyConnect key A down N")
    for count in 1000, 2000:
        run.tap("A")
        assert run.pinball.counts == {"N": count}


def test_events_that_nothing_listens_for_take_no_room_in_a_chain():
    run = still(LOOP, "Lamp L 5 5 0.4 0; When N step L toggle; KeyConnect key A down N")
    run.tap("A")
    assert run.pinball.counts == {"N": 1000}
    assert (run.pinball.fired_count, len(run.pinball.fired())) == (2 + 1999, 1024)


def test_each_game_part_has_a_chain_of_its_own():
    run = still(lamps("ABC"), "Game G 1 1; Game H 1 1; Connect G A; Connect H B; When A lit C on")
    assert fired(run) == ["game start", "game serve", "A lit", "C lit", "B lit"]


def test_the_end_of_a_tick_has_its_order_whatever_the_boards():
    run = still(
        "Award A 1 1; AddBalls A 1; Saucer H 10 15 1 0; Hold H 0.05; Timer U 1 1; Timer T 1 1",
        "Delay T 0.05; Delay U 0.05; Spinner S 10 4 10 6; Connect T A",
        "Ball B 9.99 5 30 0; Ball C 8.99 15 3 0",
    )
    run.trigger("T")
    run.trigger("U")
    run.step(2)
    before = run.pinball.fired_count
    run.step()
    expected = ["S turn", "U done", "T done", "A given", "H ejected", "game feed"]
    assert fired(run, before) == expected


def heavy_table():
    """Each tick runs 20 loops that have 50 wires to an event."""
    timers = (f"Timer T{n} 1 1; Delay T{n} 0.01; Repeat T{n} yes" for n in range(20))
    wires = (f"Connect Game T{n}; Connect T{n} N" for n in range(20))
    fan = (f"Lamp L{n} 5 5 0.4 0; When N step L{n} toggle" for n in range(50))
    return board(SPACE, LOOP, "Game Game 1 1; Ball B 5 5 40 3", *timers, *wires, *fan)


def test_the_rules_work_counts_towards_an_effort_and_stopping_changes_nothing():
    whole, cut = Simulation(heavy_table()), Simulation(heavy_table())
    whole.step(2)
    calls = 0
    for _ in range(2):
        done = False
        while not done:
            before, done, calls = cut.events, cut.step(effort=10_000), calls + 1
            assert cut.events - before < 10_100
    assert calls > 200
    assert (cut.ticks, cut.checksum(), cut.moment()) == (2, whole.checksum(), whole.moment())


@pytest.mark.parametrize("then", ["moment", "key"])
def test_a_chain_that_was_cut_short_ends_before_a_moment_or_an_input(then):
    whole, cut = Simulation(heavy_table()), Simulation(heavy_table())
    whole.step()
    assert (cut.step(effort=5000), cut.ticks) == (False, 0)
    if then == "key":
        for run in whole, cut:
            run.trigger("N", "subtract")
        assert cut.ticks == 1
    assert cut.moment() == whole.moment()


def test_a_live_game_spreads_a_heavy_tick_over_frames():
    game, plain = Game(heavy_table()), Game(heavy_table())
    frames = 1
    while game.tick(effort=100_000) is None:
        frames += 1
    plain.tick()
    assert (frames > 9, game.session.checksum()) == (True, plain.session.checksum())


def test_moving_a_huge_part_costs_effort_by_its_size():
    wires = "When N step G open; When N step G close; Connect T N"
    run = still("Size 500 500; Gate G 0 0 500 500; Timer T 1 1; Delay T 0.01", LOOP, wires)
    run.trigger("T")
    assert not run.step(effort=100_000)
    assert run.pinball.counts["N"] < 10


def test_a_tick_of_a_game_tells_of_its_own_events_and_messages():
    game = Game(board("Award A 1 1; Message A Hello; KeyConnect key A down A"))
    assert [each.event for each in game.tick().fired] == ["start", "serve"]
    game.press("A")
    events = game.tick()
    assert (events.fired, events.messages[0].text) == ([(1 / 60, "A", "given")], "Hello")
    assert game.tick()[2:4] == ((), ())


def test_a_board_with_no_parts_has_no_rules_to_keep():
    run = start("Square S 5 10; Ball B 5.5 5 0 0")
    run.run(2)
    assert not run.has_rules
    assert (run.pinball.fired(), run.pinball.lamps, [*run.moment().rules.facts()]) == ([], {}, [])
