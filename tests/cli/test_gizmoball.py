import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from gizmocade.cli.main import arcade
from gizmocade.gizmoball.boards import DEFAULT_BOARD, bundled_names, read_bundled

FILES = {
    "drop.txt": "Gravity 20\nFriction 0 0\nBall B 5 9.75 0 0\n",
    "keys.txt": """LeftFlipper F 2 2
        Absorber A 0 19 20 20
        Ball B 19.75 19.75 0 0
        KeyConnect key 81 down F
        KeyConnect key 81 up F
        KeyConnect key 32 up A""",
    "faulty.txt": "Square S 1 1\nSqare T 2 2\nBall B 0 5 0 0\n",
    "noted.txt": "# Mine\nsquare S 1 1\n",
    "sink.txt": "Lives 1\nSink Café 5 5\nPoints Café 7\nBall B 5.5 4 0 0\n",
    "table.txt": """Gravity 0
        Friction 0 0
        Tilt 1
        Ball B 5 5 10 0
        Saucer S 10 5 1 90
        Award A 1 1
        Message A "Locked" {points}
        When S locked A give
        Counter N 1 1
        Goal N 9999
        When N step N add""",
    "page.xml": "<page/>",
    "theirs.pb": "board\nsquareBumper name=S x=1 y=1\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")


def run(line, status=0):
    result = CliRunner().invoke(arcade, ["gizmoball", *line.split()], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def records(line, status=0):
    return [json.loads(record) for record in run(line, status).stdout.splitlines()]


def test_check_reports_every_problem_of_every_file():
    result = run("check faulty.txt missing.txt page.xml drop.txt", status=1)
    assert [line.split(": ")[:2] for line in result.stdout.splitlines()] == [
        ["faulty.txt:2", "error"],
        ["faulty.txt:3", "warning"],
        ["missing.txt:0", "error"],
        ["page.xml:0", "error"],
    ]
    assert result.stderr == "3 errors and 1 warning in 4 boards.\n"


def test_check_as_json():
    clean, faulty, missing = records("check --json keys.txt faulty.txt missing.txt", status=1)
    assert clean == {"file": "keys.txt", "size": [20, 20], "gizmos": 2, "balls": 1, "problems": []}
    assert faulty["problems"][0].keys() == {"line", "severity", "message"}
    assert (missing["size"], missing["problems"][0]["severity"]) == (None, "error")


def test_warnings_do_not_fail_a_check_and_names_cannot_command_the_terminal():
    Path("odd.txt").write_text("Ball \x1b[2J 0 5 0 0")
    assert "Ball \\x1b[2J at" in run("check odd.txt").stdout


def test_bundled_boards_are_listed_and_clean():
    names = [line.split()[0] for line in run("list").stdout.splitlines()]
    assert names == bundled_names()
    assert names[0] == DEFAULT_BOARD
    assert [read_bundled(name).problems for name in names] == [[]] * len(names)


def test_a_board_is_a_file_or_else_a_bundled_name():
    assert f"did you mean {DEFAULT_BOARD}?" in run(f"format {DEFAULT_BOARD}x", status=1).stderr
    assert "Ball" in run(f"format {DEFAULT_BOARD}").stdout
    Path(DEFAULT_BOARD).write_text("Square Mine 1 1")
    assert run(f"format {DEFAULT_BOARD}").stdout.endswith("Square Mine 1 1\n")


@pytest.mark.parametrize("command", ["format", "simulate --seconds 0"])
def test_a_board_with_errors_is_refused_unless_they_are_skipped(command):
    refused = run(f"{command} faulty.txt", status=1)
    assert refused.stdout == ""
    assert "faulty.txt:2: error" in refused.stderr
    assert "0.25" in run(f"{command} faulty.txt --skip-errors").stdout


def test_the_standard_format_says_what_it_leaves_out():
    result = run("format sink.txt --standard")
    assert result.stderr == "The standard format leaves out the lives, 1 sink.\n"
    assert "Sink" not in result.stdout


@pytest.mark.parametrize(
    ("line", "loss"),
    [
        ("format noted.txt -o ./noted.txt", "1 comment"),
        ("format faulty.txt --skip-errors -o faulty.txt", "1 line"),
        ("format sink.txt --standard -o sink.txt", "1 sink"),
        ("simulate noted.txt --seconds 0 --save noted.txt", "1 comment"),
    ],
)
def test_writing_over_the_source_loses_nothing_unless_forced(line, loss):
    name = line.split()[1]
    assert loss in run(line, status=1).stderr.splitlines()[-1]
    assert Path(name).read_text("utf-8") == FILES[name]
    run(f"{line} --force")
    assert Path(name).read_text("utf-8") != FILES[name]


@pytest.mark.parametrize(
    "line", ["format theirs.pb -o", "format drop.txt -o", "simulate theirs.pb --seconds 1 --save"]
)
def test_another_format_is_written_over_only_if_forced(line):
    assert "it is a Pingball or Flingball board" in run(f"{line} theirs.pb", status=1).stderr
    assert Path("theirs.pb").read_text() == FILES["theirs.pb"]
    run(f"{line} theirs.pb --force")
    assert Path("theirs.pb").read_text().startswith("Gravity")


def test_format_rewrites_a_file_that_loses_nothing():
    printed = run("format keys.txt").stdout
    run("format keys.txt -o keys.txt")
    assert Path("keys.txt").read_text() == printed


def test_simulate_prints_states_and_hits_in_order():
    lines = records("simulate drop.txt --seconds 1.2 --every 0.4 --events")
    assert [line["time"] for line in lines] == [0, 0.4, 0.8, pytest.approx(1), 1.2]
    ball = {"name": "B", "x": 5, "y": 9.75, "vx": 0, "vy": 0, "held_by": None}
    assert lines[0] == {"time": 0, "score": 0, "flippers": [], "balls": [ball]}
    assert lines[2]["balls"][0]["y"] == pytest.approx(9.75 + 10 * 0.8**2)
    assert lines[3] == {"time": pytest.approx(1), "hit": "OuterWalls", "ball": "B"}


@pytest.mark.parametrize(
    ("options", "times"),
    [
        ("--seconds 0 --every 1", [0]),
        ("--seconds 0.25 --every 0.1", [0, 0.1, 0.2, 0.25]),
        ("--seconds 0.9 --every 0.3", [0, 0.3, 0.6, 0.9]),
        ("--seconds 0.05 --every 1/60", [0, 1 / 60, 2 / 60, 3 / 60]),
        ("--seconds 0.01 --every 0.005", [0, 0.005, 0.01]),
    ],
)
def test_each_time_is_met_once(options, times):
    assert [line["time"] for line in records(f"simulate drop.txt {options}")] == times


@pytest.mark.parametrize(
    ("keys", "angle"),
    [
        ("0:Q:down", 90),
        ("0.95:81:down", 54),
        ("0.5:q:up 0:q:down", 0),
        ("0:Q:down 0.5:Q:down", 0),
        ("0:Q:up", 90),
        ("2:Q:down", 0),
    ],
)
def test_each_key_given_fires_at_its_time(keys, angle):
    options = " ".join(f"--key {key}" for key in keys.split())
    [state] = records(f"simulate keys.txt --seconds 1 {options}")
    assert state["flippers"] == [{"name": "F", "angle": pytest.approx(angle)}]
    assert state["balls"][0]["held_by"] == "A"


def test_keys_that_do_nothing_get_a_warning():
    warnings = run("simulate keys.txt --seconds 1 --key 2:W:down").stderr
    assert "does not use W; it uses Space, Q" in warnings
    assert "after the end" in warnings


def test_a_game_shows_its_score_and_its_end():
    hit, state = records("simulate sink.txt --seconds 3 --events")
    assert hit["hit"] == "Café"
    assert state == {"time": 3, "score": 7, "flippers": [], "balls": [], "lives": 0, "over": True}


def test_a_saved_game_carries_on():
    [whole] = records("simulate keys.txt --seconds 1 --key 0:Space:up")
    run("simulate keys.txt --seconds 0.5 --key 0:Space:up --save half.txt")
    [rest] = records("simulate half.txt --seconds 0.5")
    assert rest["balls"] == [pytest.approx(whole["balls"][0])]


@pytest.mark.parametrize(
    "options",
    [
        "",
        *[f"--seconds {time}" for time in ["-1", "nan", "inf", "soon", "1/0", "1,000"]],
        "--seconds 1 --every 0",
        *[f"--seconds 1 --save {path}" for path in ["-", ".", "nowhere/game.txt"]],
        *[f"--seconds 1 --key {key}" for key in ["Q", "1:Nokey:up", "1:Q:left", "x:Q:up", "1::up"]],
    ],
)
def test_wrong_usage(options):
    assert "Error: " in run(f"simulate drop.txt {options}", status=2).stderr


def test_a_replay_prints_what_simulate_printed():
    keys = "--key 0.01:Space:up --key 0.507:Q:down --key 1.01:Q:up --key 1.012:Q:down"
    printed = run(f"simulate keys.txt --seconds 1.013 --every 0.5 {keys} --record r.json").stdout
    first, *_, second, last = printed.splitlines(keepends=True)
    Path("keys.txt").unlink()
    assert run("replay r.json --json").stdout == last
    assert run("replay r.json --json --until 0").stdout == first
    assert run("replay r.json --json --until 1").stdout == second
    late = run("replay r.json --json --until 9")
    assert (late.stdout, late.stderr) == (last, "warning: the replay ends at 1.013 s\n")


def test_a_replays_gif_is_the_one_that_render_draws(qapp):
    run("simulate keys.txt --seconds 3 --key 0.9:Space:up --key 1.507:Q:down --record r.json")
    stretch = "--start 0.8 --seconds 1.4 --fps 10 --size 200"
    run(f"replay r.json -o replay.gif {stretch}")
    run(f"render keys.txt -o render.gif --key 0.9:Space:up --key 1.507:Q:down {stretch}")
    assert Path("replay.gif").read_bytes() == Path("render.gif").read_bytes()


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("simulate drop.txt --seconds 1 --record x.gif", 1, "a replay is not a .gif file"),
        ("simulate drop.txt --seconds 1 --record ./drop.txt --force", 2, "that file is the board"),
        ("simulate drop.txt --seconds 1 --record keys.txt", 1, "which a replay would destroy"),
        ("simulate drop.txt --seconds 1 --record x --save x", 2, "that file is for --save"),
        ("simulate r.json --seconds 1", 1, "it is a replay, not a board"),
        ("replay drop.txt --json", 1, "it is a board, not a replay"),
        ("replay r.json -o x.json", 2, "it must end in .gif"),
        ("replay r.json -o x.gif --start 2", 2, "the replay ends at 1 s"),
        ("replay r.json --until 1", 2, "--until is for --json"),
        ("replay r.json --json --fps 10", 2, "add -o"),
    ],
)
def test_a_wrong_use_of_a_replay_is_refused_and_writes_nothing(line, status, message):
    run("simulate drop.txt --seconds 1 --record r.json")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert message in run(line, status).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_check_reports_a_saved_game_that_the_engine_refuses():
    saved = "Saved on 2030-01-31T12:00:00Z\nSaved ball B 5.5 5.5 0 0"
    Path("saved.txt").write_text(f"Square S 5 5\nBall B 2 2 0 0\n{saved}")
    assert run("check saved.txt", status=1).stdout.startswith("saved.txt:3: error: the saved game")


def test_simulate_prints_the_rules_in_order_with_the_hits_and_their_state():
    *lines, state = records(
        "simulate table.txt --seconds 0.5 --events --rules --trigger .45:S:lock"
    )
    told = [line.get("fired") or line.get("message") or line["hit"] for line in lines]
    assert told == ["start", "serve", "S", "hit", "locked", "given", '"Locked" 0', "feed"]
    assert [line["time"] for line in lines] == sorted(line["time"] for line in lines)
    assert (state["pinball"]["locks"], state["pinball"]["locked"]) == ({"S": 1}, ["B"])
    assert "pinball" not in records("simulate drop.txt --seconds 0 --rules")[0]


def test_simulate_says_how_many_events_of_a_vast_chain_it_missed():
    *lines, state = records("simulate table.txt --seconds 0 --rules --trigger 0:N:add")
    assert len(lines) - 2 == state["pinball"]["counts"]["N"] == 1001
    twice = "When N step L toggle\nLamp L 1 1 1 0"
    Path("more.txt").write_text(f"{FILES['table.txt']}\n{twice}", encoding="utf-8")
    assert records("simulate more.txt --seconds 0 --rules --trigger 0:N:add")[2]["missed"] == 977


def test_simulate_nudges_and_records_that():
    keys = "--key 0:Nudge:left --key 0.1:nudge:up"
    result = run(f"simulate table.txt --seconds 0.1 {keys} --record r.json")
    [state] = map(json.loads, result.stdout.splitlines())
    assert (result.stderr, state["balls"][0]["vx"], state["balls"][0]["vy"]) == ("", 7, -1)
    assert records("replay r.json --json") == [state]
    assert records(f"simulate table.txt --seconds 1 {keys} --key 0.8:nudge:hop")[0]["pinball"][
        "tilted"
    ]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--trigger 9:S:fire", 1, "S cannot be asked to fire; it has eject, lock, release"),
        ("--key 0:nudge:down", 2, "expected left, right, up or hop"),
        ("--trigger 0:S", 2, "is not TIME:NAME:ACTION"),
        ("--trigger 0:S:lock --record r.json", 2, "a replay holds only keys and nudges"),
    ],
)
def test_simulate_refuses_a_wrong_nudge_or_action(options, status, message):
    assert message in run(f"simulate table.txt --seconds 1 {options}", status).output


@pytest.mark.parametrize("name", ["b.svg", "b.png", "b.gif"])
@pytest.mark.parametrize("text", [FILES["drop.txt"], '<?xml version="1.0"?><board/>'])
def test_a_picture_replaces_neither_its_own_board_nor_another(name, text):
    Path(name).write_text(text)
    assert "the board itself" in run(f"render {name} -o ./{name}", 2).stderr
    assert "other than a picture" in run(f"render drop.txt -o {name}", 2).stderr
    assert Path(name).read_text() == text


def test_a_replays_gif_replaces_no_board():
    Path("b.gif").write_text(FILES["drop.txt"])
    run("simulate drop.txt --seconds 0.1 --record game.json")
    assert "other than a picture" in run("replay game.json -o b.gif", 2).stderr


@pytest.mark.parametrize("name", ["b.svg", "b.png", "b.gif"])
def test_a_picture_replaces_an_earlier_one(name, qapp):
    run(f"render drop.txt -o {name} --size 100 --seconds 0.1")
    before = Path(name).read_bytes()
    run(f"render keys.txt -o {name} --size 100 --seconds 0.1")
    assert Path(name).read_bytes() != before


@pytest.mark.parametrize("data", [b"Square S 1 1\n", b"# caf\xe9\nSquare S 1 1", b"Square S 1\n"])
@pytest.mark.parametrize("way", ["format drop.txt -o", "simulate drop.txt --seconds 0 --save"])
def test_a_board_is_replaced_by_a_board_but_not_by_a_replay(way, data):
    Path("mine").write_bytes(data)
    assert "it is a board" in run("simulate drop.txt --seconds 0 --record mine", 1).stderr
    assert Path("mine").read_bytes() == data
    run(f"{way} mine")
    assert Path("mine").read_bytes() != data


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            b"Ball B 1 1 0 0\r\n\r\n# caf\xe9",
            "b:3: error: it is not UTF-8 text: line 3 has",
        ),
        ("Square S 1 1".encode("utf-16"), "b:1: error: it is UTF-16"),
        (b"{\\rtf1\\ansi board\\\nball name=B x=1 y=1}", "b:1: error: it is RTF, the rich text"),
    ],
)
def test_a_file_that_is_not_plain_utf8_is_told_so_with_its_line(data, expected):
    Path("b").write_bytes(data)
    said = run("check b", 1).stdout
    assert said.startswith(expected)
    assert "save it again as" in said
