import pytest

from gizmocade.lightbike.atlas import bundled_names, named_map
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.maps.lineup import free_run
from gizmocade.lightbike.session.map_order import MapOrder, playable_map
from gizmocade.lightbike.session.starts import evenness, is_clear, starts_for


def test_every_bundled_map_has_its_turn():
    arena, names = CLASSIC, []
    for _ in bundled_names():
        names.append((arena := MapOrder.BUNDLED.after(arena, 2)).name)
    assert names == [*bundled_names()[1:], CLASSIC.name]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", [0, 500, 9000])
def test_a_random_map_is_even_gives_time_to_react_and_can_be_named(players, seed):
    arena = playable_map(players, seed)
    starts = starts_for(arena, players)
    assert evenness(arena, starts) >= 0.95
    assert min(free_run(arena, *start) for start in starts) >= arena.width / 4
    assert named_map(arena.name) == arena
    assert all(is_clear(arena, start.cell) for start in starts)


@pytest.mark.parametrize("players", [3, 4])
def test_a_crowd_starts_clear_of_the_walls_on_a_generated_map_that_has_room(players):
    arena = named_map("generated-57x57-8915")
    assert not is_clear(arena, arena.starts[0])
    assert all(is_clear(arena, start.cell) for start in starts_for(arena, players))
    assert len(set(starts_for(named_map("generated-7x7-1"), players))) == players
