"""Parts, their parameters and named wires, in files, on the clipboard and in high scores."""

import copy
import pickle

import pytest

from gizmocade.gizmoball import (
    Ball,
    Board,
    Connection,
    KeyConnection,
    Part,
    format_board,
    parse,
    ranking_of,
)
from gizmocade.gizmoball.edits import Disconnect, Rename
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.standard import standard_only
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS
from tests.gizmoball.starter import STARTER

SMALL = "Wall W 1 1 5 1\nLamp L 3 3 1 0\nGroup G 9 9\nText T 5 5 1 0\nBall B 9 5 0 0\n"


def unusual(parameter, usual):
    if parameter.choices:
        return next(choice for choice in parameter.choices if choice != usual)
    return " Two  wörds #1 " if parameter.is_text else parameter.limits[1]


@pytest.mark.parametrize("kind", PART_KINDS, ids=repr)
def test_every_parameter_is_saved_and_ranked_unless_it_is_cosmetic(kind):
    part, keys = Part(kind, "P", kind.sample).moved(9, 9).turned(10, 3, 3), set()
    for parameter, usual in kind.parameters.items():
        plain, board = Board(), Board()
        plain.add(part)
        board.add(part.with_parameters(**{parameter.name: unusual(parameter, usual)}))
        assert parse(format_board(board)) == board != plain
        unranked = parameter.cosmetic or kind.is_decoration
        assert (ranking_of(board) == ranking_of(plain)) == unranked
        keys.add(ranking_of(board))
    assert not kind.is_decoration or keys == {ranking_of(Board())}


def test_the_starter_table_survives_saving_copying_and_renaming():
    board = parse(STARTER + "Mass Ball 2")
    key = ranking_of(board)
    assert parse(format_board(board)) == pickle.loads(pickle.dumps(board)) == board
    assert copy.deepcopy(board) == board
    for number, thing in enumerate(list(board)):
        board.apply(Rename(thing.name, f"N{999 - number}"))
    assert ranking_of(parse(format_board(board))) == key


@pytest.mark.parametrize(
    "line",
    [
        "Mass Ball 2",
        "Tilt 4",
        "BallRadius 0.4",
        "Move Pop1 7 8",
        "Move LaneLamp1 11 6",
        "When Lock ejected Locks add",
        "WhenKey Left down Lanes right",
    ],
)
def test_what_changes_play_changes_the_ranking(line):
    assert ranking_of(parse(STARTER + line)) != ranking_of(parse(STARTER))


def test_what_does_not_change_play_keeps_the_ranking():
    lines = "Move Locks 1 1\nMove LockLamp 3 3\nColor Pop1 Teal\nDescription New\nKick Dome 0"
    assert ranking_of(parse(STARTER + lines)) == ranking_of(parse(STARTER))


def test_a_wire_has_one_spelling_and_a_plain_one_is_the_documented_tuple():
    board = parse(SMALL + "When W HIT L On\nConnect W L\nWhenKey Space down L on")
    assert (board.connections, board.key_connections) == ([("W", "L")], [(32, True, "L")])
    assert (board.event_of(Connection("L", "W")), board.action_of(Connection("W", "L"))) == (
        "pass",
        "on",
    )
    board.apply(Disconnect([Connection("W", "L", "hit", "on"), KeyConnection(32, True, "L", "on")]))
    assert not board.wires
    assert Connection("A", "B", action="off")._replace(consumer="C").action == "off"
    assert tuple(Ball("B", 1, 2)) == ("B", 1, 2, 0, 0, None)


def test_wires_act_on_gizmos_before_parts_as_they_would_once_saved():
    board = parse(SMALL + "Square S 15 15\nWhen W hit L off\nConnect W L\nConnect W S")
    order = [Connection("W", "S"), Connection("W", "L"), Connection("W", "L", action="off")]
    assert board.connections == parse(format_board(board)).connections == order


def test_any_new_keyword_may_be_a_name():
    board = parse("Square Game 1 1\nSquare When 2 2\nConnect Game When")
    assert board.connections == [("Game", "When")]


def test_a_ball_waits_for_the_lines_that_make_room_for_it():
    board = parse("Wall W 1 5 9 5\nBall B 5 5.27 0 0\nMass B 3\nThickness W 0.02")
    assert board["B"] == Ball("B", 5, 5.27).with_parameters(mass=3)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Gate X 4 13", "Gate lacks X2 and Y2"),
        ("Wall X 1 1 1 1", "has two points at (1, 1)"),
        ("Arc X 5 5 2 90 90", "for a ring, use 0 360"),
        ("Post X 5 5 0", "the radius of Post X cannot be 0"),
        ("Post X 50 5 1", "is outside"),
        ("Flipper X 5 5 3 0 180", "1 to 179 degrees apart"),
        ("Polygon X 1 1 2 2 3 1 4", "an X and a Y for each point"),
        ("Polygon X 1 1 2 2 3 1 4 y", '"y" for its Y4'),
        ("Polygon X" + " 1 1" * 201, "the limit is 200"),
        ("Ramp X 2 1 1 1 9 1 1 2", "bends too sharply"),
        ("Ramp X 1 1 1 9 18 9 18 1 9 1 9 18", "crosses itself"),
        ("When W full L on", "Wall W has no event called full; use hit"),
        ("When W hit L light", "Lamp L has no action called light; use on, off"),
        ("When OuterWalls full L on", "the outer walls have no event called full"),
        ("Connect W T", "Text T has no actions"),
        ("Connect W G", "only a lamp or a drop target can join"),
        ("WhenKey Z down G join", "only a lamp or a drop target can join"),
        ("Start L maybe", "where it needs off, on or blink"),
        ("UpSpeed W 100", "Wall W has no up speed"),
        ("Mass W 2", "Wall W has no mass"),
        ("Mass B 0", "the limits are 0.01 to 100"),
        ("Label T " + "x" * 81, "the limit is 80"),
        ("Label T \x1b[2J", "control character"),
        ("BallRadius 2", "the limits are 0.1 to 1"),
        ("Tilt 0", "the limits are 1 to 100"),
    ],
)
def test_a_bad_line_has_no_effect(line, message):
    reading = parse_board(SMALL + line)
    (error,) = reading.problems
    assert (error.line, error.severity) == (6, "error")
    assert message in error.message
    assert reading.board == parse(SMALL)


def test_the_standard_export_lists_what_it_leaves_out():
    plain, left_out = standard_only(parse(SMALL + "Mass B 2\nBallRadius 1\nTilt 2\nConnect W L"))
    assert list(plain) == [Ball("B", 9, 5)]
    assert ", ".join(left_out) == (
        "the radius of the balls, the tilt, 1 wall, 1 lamp, 1 group, 1 text, 1 mass setting, "
        "1 connection"
    )


def test_parts_are_pasted_with_their_wires():
    board = parse(STARTER)
    clip = parse_clip(copy_text(board, ["Bank", "Target1", "Target2", "LockLamp"]))
    assert clip.filling(Board()) is None
    board.apply(clip.paste(board, 5, 22))
    assert [member.name for member in board.members("Bank1")] == ["Target4", "Target5"]
    assert board.has_wire(Connection("Bank1", "LockLamp1", action="blink"))


def test_a_whole_board_brings_its_settings_to_an_empty_one():
    table, board = parse(STARTER), Board()
    clip = parse_clip(copy_text(table, [thing.name for thing in table]))
    board.apply(clip.filling(board))
    assert board == table
    assert clip.filling(parse("Square S 1 1")) is None
