import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from gizmocade.cli.main import arcade

GAME = (sys.executable, "-m", "gizmocade", "arrows")


def run(*options, moves=""):
    return CliRunner().invoke(arcade, ["arrows", *options], input=moves)


def states(*options, moves=""):
    return [json.loads(line) for line in run("--json", *options, moves=moves).stdout.splitlines()]


def test_plain_boards_have_the_size_asked_for():
    assert run("--size", "4x3", "--seed", "a", "--pawn", "P").stdout.splitlines() == [
        "Dancing Arrows 4x3:a",
        "",
        "Round 1  Score 0  Arrows 1",
        "[ ] [ ] [ ] [ ]",
        "[ ] [ ] [P] [ ]",
        "[^] [ ] [ ] [ ]",
    ]


def test_json_gives_the_first_state_then_one_for_each_move():
    first, second = states("--seed", "a", moves="up\nquit\nup\n")
    assert first == {
        "round": 1,
        "score": 0,
        "over": False,
        "size": [5, 5],
        "player": [2, 2],
        "arrows": [{"x": 1, "y": 4, "heading": "up"}],
        "stars": [],
        "hit_by": [],
        "id": "5x5:a",
    }
    assert (second["round"], second["player"]) == (2, [2, 1])


def test_the_last_state_names_the_arrow_that_hit():
    *_, last = states("--seed", "a", moves="up\nleft\n" + "stay\n" * 9)
    assert (last["over"], last["round"]) == (True, 4)
    assert last["hit_by"] == [{"x": 2, "y": 1, "heading": "left"}]


def test_each_refused_line_gets_one_error_and_costs_nothing():
    moves = b"up\n\njump\n\xff\x1b[2J\n" + b"x" * 100_000 + b"\nright\n"
    _, *errors, last = states("--seed", "a", "--start", "corner", moves=moves)
    assert [list(error) for error in errors] == [["error"]] * 5
    assert last["round"] == 2


@pytest.mark.parametrize("moves", ["\ufeffup\r\nleft\r\n", " UP \n\n\tLeft", "up\rleft\r"])
def test_a_file_of_moves_may_be_saved_any_way(moves):
    assert run("--seed", "a", moves=moves).output == run("--seed", "a", moves="up\nleft\n").output


def test_the_id_of_a_random_game_gives_that_game():
    game = states("--size", "12x4", "--spin", "random", moves="up\nleft\n")
    assert states("--id", game[0]["id"], moves="up\nleft\n") == game


def test_the_daily_has_forty_rounds_and_a_par():
    assert "Round 1/40  Score 0  Arrows 1  Par " in run("--daily").stdout


def test_a_piped_game_leaves_the_store_alone(home):
    assert "Game over" in run("--seed", "a", moves="stay\n" * 500).stdout
    assert not home.exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 2", "3 to 30"),
        ("--size 5x", "like 7 or 9x5"),
        ("--pawn ab", "one printable ASCII"),
        ("--pawn é", "one printable ASCII"),
        ("--daily --seed a", "leave out --seed"),
        ("--id 5x5:a --daily", "leave out --daily"),
        ("--id nonsense", "not a game ID"),
        ("--id daily:2999-01-01", "at midnight UTC"),
        ("--id daily:2999-01-01 --json", "at midnight UTC"),
        ("--id daily:2999-01-01 --window", "at midnight UTC"),
        ("--pawn P --window", "--pawn is for the terminal"),
        ("--json --window", "together"),
    ],
)
def test_wrong_usage_is_explained(options, cause):
    result = run(*options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_closed_input_ends_the_game():
    game = subprocess.run(["bash", "-c", '"$@" <&-', "bash", *GAME], capture_output=True)
    assert (game.returncode, game.stdout.count(b"Round"), game.stderr) == (0, 1, b"")


def test_a_program_can_play_move_by_move():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GAME, "--json", "--seed", "a"], **pipes) as game:
        assert json.loads(game.stdout.readline())["round"] == 1
        print("up", file=game.stdin, flush=True)
        assert json.loads(game.stdout.readline())["round"] == 2
    assert game.returncode == 0


def test_a_levels_solution_solves_it():
    moves = run("--level", "8", "--solution").stdout
    assert moves.split() == ["down", "down", "right", "right", "right", "up", "up"]
    first, *middle, last = states("--level", "8", moves=moves)
    assert first["arrivals"] == [{"x": 0, "y": 2, "heading": "up", "in": 2}]
    assert (first["flags"], first["moves_left"], first["id"]) == ([[3, 0]], 7, "level:8")
    assert not any(state["solved"] or state["over"] for state in (first, *middle))
    assert (last["solved"], last["over"], last["moves_left"]) == (True, True, 0)


def test_a_level_that_runs_out_of_moves_is_over_and_not_solved():
    *_, last = states("--level", "1", moves="stay\n" * 20)
    assert (last["solved"], last["over"], last["hit_by"]) == (False, True, [])


def test_a_grade_and_a_seed_give_the_level_of_their_id():
    [first] = states("--grade", "easy", "--seed", "a b")
    assert states("--id", "level-easy:a%20b") == [first]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--level 0", "from 1 to 60"),
        ("--level 61 --solution", "from 1 to 60"),
        ("--level 1 --size 4", "leave out --size"),
        ("--level 1 --daily", "leave out --level"),
        ("--daily --solution", "needs a level"),
        ("--solution", "needs a level"),
        ("--level 1 --solution --json", "leave out --json"),
    ],
)
def test_options_that_give_no_level_are_refused(options, problem):
    result = run(*options.split())
    assert (result.exit_code, problem in result.stderr) == (2, True)
