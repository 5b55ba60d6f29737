"""Replay files, and the commands that take them."""

import json

import pytest
from click.testing import CliRunner

from gizmocade.cli.main import arcade
from gizmocade.lightbike.atlas import bundled_map
from gizmocade.lightbike.session.replay_file import format_replay, parse_replay

# A file as the first release saves it. Every later release must play it to the same end.
PINNED = """{
 "format": 1,
 "speed": 100,
 "boost": 200,
 "brake": 50,
 "duration": 30,
 "recharge": 180,
 "map_name": "cell",
 "map": [
  "5 4",
  "1    ",
  "  #  ",
  "     ",
  "    2"
 ],
 "players": [
  {"name": "Person", "x": 0, "y": 0, "heading": "right"},
  {"name": "hard", "x": 4, "y": 3, "heading": "left"},
  {"name": "./bot", "x": 0, "y": 3, "heading": "up"}
 ],
 "inputs": [
  [1, 0, "boost"],
  [2, 1, "north"],
  [3, 2, "forfeit", "too slow"],
  [4, 0, "right"]
 ]
}
"""


@pytest.fixture
def run(tmp_path):
    def run(text, *options):
        (path := tmp_path / "round.json").write_text(text)
        return CliRunner().invoke(arcade, ["lightbike", "replay", str(path), *options])

    return run


def test_the_smallest_replay_is_a_head_on_draw(run):
    assert json.loads(run('{"format": 1, "inputs": []}', "--json").output) == {
        "tick": 112,
        "over": True,
        "winner": None,
        "bikes": [
            {"x": 61, "y": 62, "heading": "right", "alive": False},
            {"x": 63, "y": 62, "heading": "left", "alive": False},
        ],
    }


@pytest.mark.parametrize(("until", "tick", "blue"), [(0, 0, [6, 62]), (30, 30, [20, 61])])
def test_until_stops_after_a_tick(run, until, tick, blue):
    text = '{"format": 1, "inputs": [[45, 1, "boost"], [30, 0, "left"]]}'
    state = json.loads(run(text, "--json", "--until", str(until)).output)
    assert (state["tick"], state["over"], state["winner"]) == (tick, False, None)
    assert [state["bikes"][0]["x"], state["bikes"][0]["y"]] == blue


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"inputs": [[30.0, 0, "Left"]]}, {"inputs": [[30, 0, "left"]]}),
        ({"map": "3 2\r\n1\r\n  2\r\n"}, {"map": ["3 2", "1  ", "  2"]}),
        ({"map": "Pocket"}, {"map": bundled_map("pocket").text().splitlines()}),
    ],
)
def test_a_typed_replay_plays_as_a_saved_one_does(run, typed, clean):
    one, other = (
        run(json.dumps({"format": 1, "inputs": []} | f), "--json") for f in (typed, clean)
    )
    assert (one.exit_code, one.output) == (0, other.output)


def test_a_pinned_replay_plays_and_saves_unchanged(run):
    assert format_replay(parse_replay(PINNED)) == PINNED
    state = json.loads(run(PINNED, "--json").output)
    assert (state["tick"], state["winner"]) == (7, 1)
    assert [(bike["x"], bike["y"]) for bike in state["bikes"]] == [(3, 3), (4, 0), (0, 2)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (PINNED[:200], "cut short"),
        ("[" * 100_000, "too deep"),
        ("[]", "not a Light Bike replay"),
        ('{"format": 2}', "newer Gizmocade"),
        ('{"format": 1}', 'no "inputs"'),
        ('{"format": 1, "inputs": [[9, 0, "left"]], "inputs": []}', '"inputs" is given twice'),
        ('{"format": 1, "inputs": [], "map_name": "halo"}', 'give "map": "halo"'),
        ('{"format": 1, "inputs": [], "map": "helo"}', "a bundled map's name"),
        ('{"format": 1, "inputs": [], "map": ["2 1", "12"], "players": 3}', "bikes, not 3"),
        ('{"format": 1, "inputs": [], "speed": null}', '"speed" is missing'),
        ('{"format": 1, "inputs": [], "sped": 3}', 'field "sped"'),
        ('{"format": 1, "inputs": [], "speed": 0}', "from 1 to 1000, not 0"),
        ('{"format": 1, "inputs": [], "speed": true}', "not true"),
        ('{"format": 1, "inputs": [], "players": 5}', "from 2 to 4"),
        ('{"format": 1, "inputs": [[0, 0, "left"]]}', "tick of input 1"),
        ('{"format": 1, "inputs": [[1, 2, "left"]]}', "player of input 1"),
        ('{"format": 1, "inputs": [[1, 0, "left"], [1, 0, "jump"]]}', "action of input 2"),
        ('{"format": 1, "inputs": [[1, 0]]}', "[tick, player, action]"),
        (PINNED.replace("  #  ", "  ?  "), 'line 3 of "map"'),
        (PINNED.replace('"x": 0, "y": 0', '"x": 2, "y": 1'), "starts in a wall"),
    ],
    ids=lambda text: text[:40],
)
def test_a_damaged_replay_gets_a_clear_error(run, text, cause):
    result = run(text, "--json")
    assert result.exit_code == 1
    assert "round.json" in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("replay absent.json --json", 1, "cannot read absent.json"),
        ("replay absent.json --until 3", 2, "needs --json"),
        ("--speed 0", 2, "--speed"),
        ("play --map absent.txt", 1, "cannot read absent.txt"),
        ("--bot easy " * 5, 2, "only 4 bikes"),
        ("maps", 0, "classic     125x125"),
    ],
)
def test_the_commands_answer_without_a_window(words, status, message):
    result = CliRunner().invoke(arcade, ["lightbike", *words.split()])
    assert (result.exit_code, message in result.output) == (status, True)
