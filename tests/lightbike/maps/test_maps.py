import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.atlas import bundled_map, bundled_names, load_map
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import MapError, parse_map
from gizmocade.lightbike.maps.lineup import line_up
from gizmocade.lightbike.rules import Round
from tests.lightbike.rounds import ride

GAPPY = "5 4\n## ##\n#1   \n     \n#  2#\n"


def test_a_map_is_read_and_written_back():
    arena = parse_map(GAPPY)
    assert (arena.width, arena.height, arena.starts) == (5, 4, ((1, 1), (3, 3)))
    assert (arena.is_open((2, 0)), arena.is_open((1, 0)), arena.is_open((2, -1))) == (1, 0, 0)
    assert arena.text() == GAPPY


@pytest.mark.parametrize(
    "text",
    [
        GAPPY.replace("\n", "\r\n"),
        GAPPY.replace("\n", "\r"),
        GAPPY.replace("\n", "  \t\n"),
        "5 4\n## ##\n#1\n\n#  2#",
        f"\n\n{GAPPY}\n \n",
        GAPPY.replace("5 4", " 5\t04"),
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(text):
    assert parse_map(text) == parse_map(GAPPY)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "width and height"),
        ("####\n#12#\n", 1, "width and height"),
        ("251 3\n", 1, "1 to 250"),
        ("3 0\n", 1, "1 to 250"),
        ("3 2\n1 2\n####\n", 3, "has 4 cells"),
        ("3 2\n1 2\n#x#\n", 3, "'x' in column 2"),
        ("3 2\n1\t2\n###\n", 2, "column 2"),
        ("3 3\n1 2\n###\n", 3, "2 of its 3 rows"),
        ("3 1\n1 2\n\n###\n", 4, "only 1 row"),
        ("3 2\n1 2\n1\n", 3, "already a start 1"),
        ("3 1\n1\n", 1, "no start 2"),
        ("3 1\n124\n", 1, "no start 3"),
    ],
)
def test_a_bad_map_names_the_line(text, line, cause):
    with pytest.raises(MapError, match=f"line {line}: .*{cause}"):
        parse_map(text)


def test_a_files_error_names_the_file(tmp_path):
    (path := tmp_path / "mine.txt").write_text("3 1\n1?2\n")
    with pytest.raises(MapError, match=r"mine\.txt:2: "):
        load_map(str(path))


def test_an_unknown_name_lists_the_bundled_maps():
    with pytest.raises(GizmocadeError, match=r"classic.*halo"):
        load_map("helo")


def test_a_name_is_taken_as_the_menu_or_a_match_shows_it():
    assert load_map("Halo") == bundled_map("halo")
    arena = load_map("generated-9x7", seed=5)
    assert (arena.width, arena.height, load_map(arena.name)) == (9, 7, arena)


def test_a_file_comes_before_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "halo").write_text("3 1\n1 2\n")
    assert load_map("halo").width == 3


@pytest.mark.parametrize("name", ["x" * 5000, "x/" * 5000, ""], ids=len)
def test_an_impossible_name_is_an_ordinary_error(name):
    with pytest.raises(GizmocadeError):
        load_map(name)


def test_there_are_six_maps_besides_the_classic_one():
    assert len(bundled_names()) > 6


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_map_gives_equal_starts_and_time_to_react(name):
    for players in (2, 4):
        game = ride(Round(bundled_map(name), players=players))
        assert game.winner is None
        assert min(bike.crash.tick for bike in game.bikes) > 90


def test_every_contest_map_opens_for_up_to_four(published):
    paths = sorted((published / "maps").glob("*.txt"))
    assert paths
    for path in paths:
        arena = load_map(str(path))
        assert arena.text() == path.read_text()
        for players in (2, 3, 4):
            game = Round(arena, players=players)
            assert len({bike.cell for bike in game.bikes}) == players
            assert all(game.is_free(bike.next_cell) for bike in game.bikes), path.name


def test_extra_starts_mirror_the_marked_ones():
    starts = line_up(parse_map("5 5\n1\n\n\n\n    2\n"), 4)
    assert {start.cell for start in starts} == {(0, 0), (4, 4), (0, 4), (4, 0)}
    assert starts[1].heading is starts[0].heading.opposite


def test_a_bike_faces_the_longest_run():
    assert line_up(parse_map("5 4\n 1 #2\n\n\n\n"), 2)[0].heading is Heading.DOWN


def test_a_map_with_no_room_says_so():
    with pytest.raises(GizmocadeError, match="room for only 2 bikes, not 4"):
        line_up(parse_map("3 1\n1#2\n"), 4)
