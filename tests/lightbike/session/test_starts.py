import pytest

from gizmocade.lightbike.atlas import bundled_map, bundled_names, load_map
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import CLASSIC, parse_map
from gizmocade.lightbike.maps.lineup import line_up
from gizmocade.lightbike.maps.shares import ShareCounter
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.starts import starts_for
from tests.lightbike.rounds import ride


def nearest_cells(arena, starts):
    """Counted cell by cell, as a check on the bit flood."""
    distances = []
    for start in starts:
        steps, queue = {start.cell: 0}, [start.cell]
        for cell in queue:
            for beside in (way.step(cell) for way in Heading):
                if beside not in steps and arena.is_open(beside):
                    steps[beside] = steps[cell] + 1
                    queue.append(beside)
        distances.append(steps)
    rows = [[steps[cell] for steps in distances] for cell in distances[0]]
    owners = [row.index(min(row)) for row in rows if row.count(min(row)) == 1]
    return tuple(map(owners.count, range(len(starts))))


def shares(game):
    return ShareCounter(game.map).shares([start.cell for start in game.starts])


@pytest.mark.parametrize("name", ["pocket", "slalom", "generated-21x17-4"])
@pytest.mark.parametrize("players", [3, 4])
def test_the_flood_counts_the_cells_nearest_to_each_bike(name, players):
    game = Round(load_map(name), players=players)
    assert shares(game) == nearest_cells(game.map, game.starts)


@pytest.mark.parametrize("name", bundled_names())
@pytest.mark.parametrize("players", [3, 4])
def test_a_bundled_map_is_nearly_even_in_a_round_and_exactly_so_over_a_match(name, players):
    arena = bundled_map(name)
    session, rounds = Session(Round(arena, players=starts_for(arena, players))), []
    for number in range(players):
        assert session.round.starts == starts_for(arena, players, number)
        rounds.append(shares(session.round))
        session = session.next_round()
    assert min(rounds[0]) >= 0.97 * max(rounds[0])
    assert len({sum(each) for each in zip(*rounds, strict=True)}) == 1
    assert min(bike.crash.tick for bike in ride(session.round).bikes if bike.crash) > 60


@pytest.mark.parametrize("players", [2, 4])
def test_starts_that_are_equal_stay_where_they_are(players):
    assert starts_for(CLASSIC, players, 1) == line_up(CLASSIC, players)


def test_the_starts_that_a_file_marks_are_only_taken_in_turns():
    arena = parse_map("9 3\n1 2\n\n        3\n")
    cells = [[start.cell for start in starts_for(arena, 3, number)] for number in (0, 1)]
    assert cells == [[(0, 0), (2, 0), (8, 2)], [(2, 0), (8, 2), (0, 0)]]
