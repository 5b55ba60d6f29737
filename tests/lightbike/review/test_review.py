import json
import shutil
from dataclasses import asdict

import pytest
from click.testing import CliRunner

from gizmocade.cli.main import arcade
from gizmocade.desktop import display
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.shares import ShareCounter
from gizmocade.lightbike.review.games import GameSummary, bots_in, losses_first
from gizmocade.lightbike.review.odds import Review
from gizmocade.lightbike.review.sent import positions_sent
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.replay_file import parse_replay, read_replay
from gizmocade.lightbike.tournament.turn_notes import read_notes
from tests.lightbike.bots import drawn
from tests.lightbike.review.saved import save_match


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return save_match(tmp_path_factory.mktemp("games"))


@pytest.fixture
def folder(played, tmp_path):
    return shutil.copytree(played, tmp_path / "games")


def replay(*words):
    return CliRunner().invoke(arcade, ["lightbike", "replay", *map(str, words)])


def notes_of(path):
    return read_notes(read_replay(path), path)


@pytest.mark.parametrize(("name", "seat"), [("game-0001.json", 1), ("game-0002.json", 0)])
def test_position_prints_exactly_what_the_bot_heard_in_each_turn(folder, name, seat):
    notes = notes_of(folder / name)[seat]
    printed = [replay(folder / name, "--position", n, "--seat", seat) for n in range(1, 5)]
    assert [each.stdout_bytes.decode() for each in printed] == notes.logs
    so_far = replay(folder / name, "--position", "1-3", "--seat", seat)
    assert so_far.stdout_bytes.decode() == "".join(notes.logs[:3])
    assert len(notes.seconds) == len(set(notes.logs)) == 4


def test_in_the_window_a_position_is_sent_as_the_bike_enters_a_cell():
    ridden = parse_replay('{"format": 1, "inputs": [[1, 1, "boost"]]}')
    first, second, third = (positions_sent(ridden, tick, tick, 0) for tick in (1, 2, 3))
    assert first == second != third
    assert positions_sent(ridden, 2, 3, 0) == first + third


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("game-0001.json", "--position 0 --seat 0", "ticks 1 to 4"),
        ("game-0001.json", "--position 5 --seat 1", "ticks 1 to 4"),
        ("game-0001.json", "--position 1 --seat -1", "the seats are 0 to 1"),
        ("game-0001.json", "--position 1", "go together"),
        ("game-0001.json", "--position 1 --seat 0 --json", "cannot be combined"),
        ("", "--position 1 --seat 0", "not a folder"),
        ("game-0001.json", "--position 1-5 --seat 1", "not in tick 5"),
        ("game-0001.json", "--position 3-1 --seat 1", "a range such as 1-28"),
        ("game-0001.turns", "--json", "game-0001.json"),
        ("game-0001-seat-1.log", "", "game-0001.json"),
        ("empty", "", "there are no replays in"),
    ],
)
def test_a_mistake_is_named(folder, name, options, message):
    (folder / "empty").mkdir()
    ran = replay(folder / name, *options.split())
    assert (ran.exit_code > 0, ran.stdout) == (True, "")
    assert message in ran.stderr


def test_a_folder_lists_losses_first_and_a_bad_file_hides_no_other(folder):
    (folder / "game-0001.json").rename(folder / "game-0003.json")
    shutil.copy(folder / "game-0002.json", folder / "game-0004.json")
    (folder / "game-0005.json").write_text("{")
    ran = replay(folder, "--json")
    games = [json.loads(line) for line in ran.stdout.splitlines()]
    assert [(game["replay"][-6], game["result"]) for game in games] == [
        ("2", "lost"),
        ("4", "lost"),
        ("3", "won"),
    ]
    assert (ran.exit_code, "game-0005.json" in ran.stderr) == (1, True)


def test_a_program_is_listed_before_a_level_and_against_itself_by_its_loss():
    pairs = ("hard", "easy"), ("hard", "./bot"), ("./bot", "./bot")
    crashes = parse_replay('{"format": 1, "inputs": [[1, 1, "forfeit"]]}').play().bikes
    games = [GameSummary(None, pair, "", 1, 0, (None, crashes[1].crash)) for pair in pairs]
    assert bots_in(games) == ["./bot", "hard", "easy"]
    assert [each.seat for each in losses_first(games, "./bot")] == [1, 1]


def test_the_losing_move_is_the_one_into_the_trap_and_not_the_crash(folder, engine):
    review = Review(read_replay(folder / "game-0002.json"))
    list(review.study())
    assert (review.mistakes[0].turn, review.mistakes[1]) == (3, None)
    assert (review.moves[0][2], review.opinions[2].best[0]) == (Heading.UP, Heading.RIGHT)
    assert [round(each.chances[0]) for each in review.opinions] == [1, 1, 1, 0, 0]


def contest(rows, inputs):
    arena = drawn("\n".join(rows))
    fields = asdict(Round.contest(arena).pace) | {"map": arena.text(), "inputs": inputs}
    return Review(parse_replay(json.dumps({"format": 1} | fields)))


def test_a_draw_is_blamed_on_the_side_that_threw_away_its_win(engine):
    review = contest([".......1.2", "......####"], [[1, 0, "east"], [1, 1, "west"]])
    list(review.study())
    assert (review.winner, review.mistakes[1]) == (None, None)
    assert review.mistakes[0] == (1, pytest.approx(1, abs=0.05), 0.5)


def test_a_long_game_is_sketched_before_every_turn_is_judged(engine):
    lane = "." * 200
    rows = ["#" * 150 + "." + "#" * 50, "1" + lane, "#" * 201, "2" + lane[:180] + "#" * 20]
    review = contest(rows, [[151, 0, "north"]])
    steps = review.study()
    judged = next(count for count, _ in enumerate(steps) if review.mistakes[0])
    assert (judged < 40, review.mistakes[0].turn, review.is_complete) == (True, 151, False)
    list(steps)
    assert (all(review.opinions), review.mistakes[0].turn, review.is_complete) == (True, 151, True)


def test_each_match_in_a_folder_is_tallied_apart_and_the_latest_comes_first(folder, monkeypatch):
    save_match(folder)
    games = [json.loads(line) for line in replay(folder, "--json").stdout.splitlines()]
    assert [(game["replay"][-6], game["match"]) for game in games] == [
        *zip("3412", (2, 2, 1, 1), strict=True)
    ]
    assert (folder / "match-2.games").read_text() == "game-0003.json\ngame-0004.json\n"
    (folder / "match-1.games").unlink()
    monkeypatch.setattr(display, "has_no_display", lambda: True)
    assert [line for line in replay(folder).stdout.splitlines() if line.endswith(":")] == [
        "theirs lost 1, drawn 0, won 1 in match 2:",
        "theirs lost 1, drawn 0, won 1 in earlier games:",
    ]


def test_a_game_with_only_a_log_shows_it_whole(folder):
    (folder / "game-0002.turns").unlink()
    mine, theirs = notes_of(folder / "game-0002.json")
    assert (mine.whole_log.count("10 6"), mine.logs, theirs.whole_log) == (4, (), "")


def test_notes_keep_their_format_and_belong_to_one_game(tmp_path):
    path = tmp_path / "game.json"
    path.write_text('{"format": 1, "map": ["3 1", "1 2"], "inputs": []}')
    seat = '{"microseconds": [1500], "stderr": ["hi"]}'
    path.with_suffix(".turns").write_text(
        f'{{"format": 1, "replay": 1496586889, "seats": [{seat}, {seat}]}}'
    )
    assert notes_of(path)[1][:2] == ([0.0015], ["hi"])
    path.write_text('{"format": 1, "inputs": []}')
    assert "belongs to another game" in notes_of(path)[0].trouble


def test_territory_is_the_cells_that_a_bike_reaches_first():
    arena = drawn("1...2\n.#..#")
    mine, theirs = ShareCounter(arena).grids(arena.starts)
    assert list(mine) == [1, 1, 0, 0, 0, 1, 0, 0, 0, 0]
    assert list(theirs) == [0, 0, 0, 1, 1, 0, 0, 0, 1, 0]
