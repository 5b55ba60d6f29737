import pytest

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.bot.engine import Engine
from gizmocade.lightbike.compass import Heading
from tests.lightbike.bot.pictures import NO_HURRY, drawn, exits, is_path, scattered


def choice_in(position, work=2000):
    return Engine(Level.CHAMPION).choose(*position, NO_HURRY, work)


def test_it_races_a_far_bike_for_a_large_room_rather_than_the_nearest_for_a_small_one():
    picture = """
        ..######..........####
        ..######..........####
        2...1................3
        ..######..........####
        ..######..........####
    """
    assert choice_in(drawn(picture)).heading is Heading.RIGHT


def test_it_does_not_wall_itself_into_a_small_room():
    picture = """
        ..###........
        ...1.......2.
        #####........
        #####.......3
    """
    assert choice_in(drawn(picture)).heading is Heading.RIGHT


@pytest.mark.parametrize("last_row", ["3..####........", "#######.......3"])
def test_it_keeps_out_of_a_cell_that_a_beaten_rival_could_crash_into(last_row):
    picture = f"""
        ###.###........
        ###2###........
        ....1..........
        #######........
        {last_row}
    """
    assert choice_in(drawn(picture)).heading is Heading.RIGHT


@pytest.mark.parametrize("side", [3, 4, 6])
def test_in_a_tiny_arena_it_has_a_move_and_its_odds_are_a_number(side):
    engine = Engine()
    for seed in range(100):
        position = scattered(seed, side, side, walls=0.2, rivals=3)
        _, line, odds = engine.choose(*position, NO_HURRY, work=50)
        assert bool(line) == bool(exits(position.free, position.me))
        assert abs(odds or 0) < 20


def test_its_odds_count_a_bike_that_is_out_of_reach():
    def odds(room):
        return choice_in(drawn(f"...1..2#3{room} .......#.{room} .......#.{room}")).odds

    assert odds("." * 20) < odds("#" * 20) - 1


def test_with_no_rival_in_reach_it_plans():
    choice = choice_in(drawn("1..#2.3 ...#..."))
    assert (choice.odds, len(choice.line)) == (None, 5)


@pytest.mark.parametrize("rivals", [2, 3, 5])
def test_it_enters_no_dead_end_of_one_cell_while_there_is_room(rivals):
    tested = 0
    for seed in range(150):
        position = scattered(seed, 14, 14, walls=0.3, rivals=rivals)
        ways = exits(position.free, position.me)
        near = any(
            abs(x - position.me[0]) + abs(y - position.me[1]) < 5 for x, y in position.rivals
        )
        onward = [way for way in ways if exits(position.free, way)]
        if onward and len(onward) < len(ways) and not near:
            line = choice_in(position, work=50).line
            assert line[0] in onward
            assert is_path(position, line)
            tested += 1
    assert tested > 3
