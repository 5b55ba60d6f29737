import zlib

import numpy as np
import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.mapgen import generate
from gizmocade.lightbike.maps.arena import parse_map
from tests.lightbike.bot.pictures import Position, distances


@pytest.mark.parametrize("size", [(), (7,), (15,), (16, 9), (7, 90)])
def test_a_map_is_fair_connected_and_walled(size):
    for seed in range(12):
        arena = generate(seed, *size)
        walls = np.frombuffer(arena.walls, np.bool_).reshape(arena.height, arena.width)
        (x, y), rival = arena.starts
        mirrored = rival == (arena.width - 1 - x, y) and (walls == walls[:, ::-1]).all()
        turned = rival == (arena.width - 1 - x, arena.height - 1 - y)
        assert mirrored or (turned and (walls == walls[::-1, ::-1]).all())
        free = Position(walls, (x, y), []).free
        assert distances(free, (x, y)).keys() == free > {rival}
        assert walls[[0, -1]].all()
        assert walls[:, [0, -1]].all()
        assert parse_map(arena.text(), arena.name) == arena


def test_a_seed_names_the_same_map_in_every_release():
    assert zlib.crc32(generate("pinned").text().encode()) == 3388122927
    texts = (generate(seed, 7 + seed % 40, 7 + seed % 23).text() for seed in range(200))
    assert zlib.crc32("".join(texts).encode()) == 4119343078


def test_seeds_give_different_maps_of_the_usual_sizes():
    arenas = [generate(seed) for seed in range(20)]
    assert len({arena.walls for arena in arenas}) == 20
    assert all(15 <= arena.width == arena.height <= 50 for arena in arenas)


@pytest.mark.parametrize("size", [(6,), (251,), (20, 0)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(GizmocadeError, match="7 to 250 cells"):
        generate(1, *size)
