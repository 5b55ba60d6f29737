import csv
import gc
import random

import pytest

from gizmocade.core.files import FileError
from gizmocade.gizmoball.fileformat.problems import Log, NotABoardError
from gizmocade.gizmoball.fileformat.reader import parse_board, read_board
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model import free_space, placement_checks
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import KINDS
from gizmocade.gizmoball.model.parts import Ball, Settings
from gizmocade.gizmoball.model.wires import Connection, KeyConnection

CLEAN = """\
Gravity 9.5
Triangle T 19 0
Rotate T
LeftFlipper F 9 2
Absorber A 0 19 20 20
Ball B 1.5 11.0 0.0 -2.0
Connect OuterWalls F
KeyConnect key 32 down A
Color T #ff8800
"""


def read(*lines):
    return parse_board("\n".join(lines))


def clean(*lines):
    reading = read(*lines)
    assert reading.problems == []
    return reading.board


def assert_writes_and_reads_back(board):
    text = format_board(board)
    again = parse_board(text)
    assert (again.problems, again.dropped) == ([], [])
    assert format_board(again.board) == text
    assert [thing._replace(name="") for thing in again.board] == [
        thing._replace(name="") for thing in board
    ]
    assert (again.board.settings, len(again.board.wires)) == (board.settings, len(board.wires))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[("\n", end) for end in ["\r\n", "\r", "\r\r\n", "\n \n\n", "\u2028", "  # note\n"]],
        *[(" ", space) for space in ["\t", "   ", "\xa0"]],
        ("Gravity", "\ufeffGravity"),
        ("Rotate", "#Rotate T\n  # Rotate T\n\ufeff  ROTATE"),
        ("#ff8800\n", "#FF8800"),
        ("Color", "colour"),
        ("LeftFlipper", "leftflipper"),
        ("OuterWalls", "outerwalls"),
        ("key 32 down", "KEY 32.0 Down"),
        *[("32", key) for key in ["Space", '"space"', "'SPACE'", "“Space”", "VK_SPACE"]],
        ("F 9 2", "F 9.0 +2e0"),
        ("11.0 0.0 -2.0", "11 0 −2"),
        (".", ","),
        ("9.5", "95E-1"),
        ("Connect OuterWalls F\n", "Connect OuterWalls F\n" * 2),
    ],
)
def test_harmless_differences_give_the_same_board(old, new):
    assert clean(CLEAN.replace(old, new)) == clean(CLEAN)


@pytest.mark.parametrize(
    ("key", "code"), [("Q", 81), ("q", 81), ("7", 7), ('"7"', 55), ('"Page Up"', 33), (",", 44)]
)
def test_keys_by_name(key, code):
    board = clean("Square S 1 1", f"KeyConnect key {key} up S")
    assert board.key_connections == [KeyConnection(code, False, "S")]


def test_names_are_any_word_and_case_sensitive():
    reading = read("Square s 1 1", "Square S 2 1", "Circle #é-1 3 1", "Connect #é-1 s")
    assert reading.problems == []
    assert reading.board.connections == [Connection("#é-1", "s")]
    assert reading.dropped == ["1 non-standard name"]


@pytest.mark.parametrize("kind", KINDS, ids=repr)
def test_every_kind_is_read_and_written(kind):
    line = f"{kind.keyword} G 3 4{' 5 7' * kind.resizable}\n"
    board = clean(line)
    assert board["G"].kind is kind
    assert format_board(board).endswith(line)


def test_size_holds_wherever_it_stands_and_the_last_setting_wins():
    board = clean("Square S 29 24", "Gravity 1", "Friction 75 75", "Size 30 25", "Gravity -2")
    assert board.settings == Settings(30, 25, -2, 75, 75)


def test_an_instruction_waits_for_the_last_name_that_it_lacks():
    board = clean("Connect A B", "Move A 5 5", "Square A 1 1", "Circle B 1 1", "Rotate A")
    assert (board["A"].x, board["A"].turns, board["B"].x) == (5, 1, 1)
    assert board.connections == [Connection("A", "B")]


def test_waiting_instructions_keep_their_order():
    board = clean("Move A 2 2", "Delete A", "Move A 3 3", "Square A 1 1", "Circle A 2 2")
    assert [(str(gizmo), gizmo.x) for gizmo in board] == [("Circle A", 3)]


@pytest.mark.parametrize("wire", ["Connect S F", "Connect F S"])
def test_a_line_that_waits_does_not_mean_a_namesake_that_comes_meanwhile(wire):
    reading = read(wire, "Square S 1 1", "Square S 2 2", wire, "Square S 3 3", "Square F 5 5")
    others = [set(connection) - {"F"} for connection in reading.board.connections]
    assert others == [{"S"}, {"S_2"}]


def test_both_missing_names_of_a_connection_are_reported():
    [problem] = read("Connect Here There").problems
    assert "named Here" in problem.message
    assert "named There" in problem.message


def test_balls_may_be_stacked_in_an_absorber_that_comes_later():
    balls = [f"Ball B{number} 19.9 19.75 0 0" for number in range(30)]
    assert clean(*balls, "Absorber A 0 19 20 20") == clean("Absorber A 0 19 20 20", *balls)


@pytest.mark.parametrize("line", ["Color A #ff0000", "Move A 0 19", "Rotate T"])
def test_held_balls_are_not_checked_again_for_a_change_that_cannot_free_them(monkeypatch, line):
    checked = []
    monkeypatch.setattr(
        placement_checks, "_check_room", lambda _, __, ball: checked.append(ball.name)
    )
    clean("Absorber A 0 19 20 20", "Triangle T 5 18", "Ball B 5.5 19.1 0 0", line)
    assert checked == ["B"]


def test_remembering_full_places_changes_no_result(monkeypatch):
    uniform = random.Random(1).uniform
    lines = [f"Ball B{number} {uniform(-1, 3)} {uniform(-1, 3)} 0 0" for number in range(250)]
    remembering = read(*lines)
    monkeypatch.setattr(
        free_space.FreeSpaceFinder,
        "nearest",
        lambda self, ball: free_space.nearest_free_place(self._board, ball),
    )
    assert read(*lines) == remembering


def test_a_comma_that_may_mark_thousands_gets_a_warning_unless_the_file_settles_it():
    reading = read("Gravity 1,000", "Friction 0.025 0.025")
    assert reading.board.settings.gravity == 1
    assert "write 1000 or 1.000" in reading.warnings[0].message
    assert clean("Gravity 1,000", "Friction 0,025 0,025") == reading.board


def test_a_delete_takes_connections_with_it():
    board = clean(CLEAN, "Delete F", "Delete A", "Delete B", "Square F 9 2")
    assert (board.wires, list(board.gizmos), board.ball_count) == (set(), ["T", "F"], 0)


def test_a_name_used_again_means_the_newer():
    reading = read("Square S 1 1", "Circle S 2 1", "Move S 5 5", "Square S_2 3 1")
    assert [(gizmo.name, gizmo.x) for gizmo in reading.board] == [("S", 1), ("S_3", 5), ("S_2", 3)]
    assert [problem[:2] for problem in reading.problems] == [(2, "warning")]


@pytest.mark.parametrize(
    "lines",
    [
        ["Triangle T 1 1", "Rotate T", "Triangle T 1 1", "Rotate T"],
        ["Triangle T 1 1", "Triangle U 1 1", "Rotate T", "Rotate U"],
        ["Triangle T 1 1", "Triangle U 1 1", "Rotate U"],
    ],
)
def test_a_gizmo_placed_twice_is_one_and_its_turns_do_not_add_up(lines):
    reading = read(*lines)
    assert reading.board == clean("Triangle T 1 1", "Rotate T")
    assert [problem.severity for problem in reading.problems] == ["warning"]


def test_a_repeat_of_an_older_namesake_leaves_the_newer_alone():
    lines = ["Triangle T 1 1", "Rotate T", "Triangle T 2 2", "Triangle U 1 1", "Rotate T"]
    assert [gizmo.turns for gizmo in read(*lines).board] == [1, 1]


def test_a_thing_is_never_renamed_in_silence():
    reading = read("Square S 1 1", "Square S 2 2", "Delete S", "Square S 3 3")
    assert [problem.line for problem in reading.warnings] == [2, 4]


@pytest.mark.parametrize(
    ("lines", "line", "place"),
    [
        (["Ball B 0 15 0 0"], 1, (0.25, 15)),
        (["Ball B 20.5 20 0 0"], 1, (19.75, 19.75)),
        (["Square S 5 5", "Ball B 5.8 5.5 0 0"], 2, (6.25, 5.5)),
        (["Ball B 5.8 5.5 0 0", "Square S 5 5"], 1, (6.25, 5.5)),
        (["Circle C 5 5", "Ball B 1 1 0 0", "Move B 5.5 5.6"], 3, (5.5, 6.25)),
        (["Ball A 5 5 0 0", "Ball B 5 5 0 0"], 2, (5, 4.5)),
        (["Absorber A 5 6 6 7", "Square S 5 5", "Ball B 5.4 5.7 0 0"], 3, (4.75, 5.7)),
    ],
)
def test_a_ball_that_overlaps_moves_to_the_nearest_free_place(lines, line, place):
    reading = read(*lines)
    assert (reading.board["B"].x, reading.board["B"].y) == place
    assert [problem[:2] for problem in reading.problems] == [(line, "warning")]


def test_a_gizmo_may_turn_clear_of_an_earlier_ball():
    balls = ["Ball B 5.25 5.25 0 0", "Ball C 9 9 0 0"]
    board = clean(*balls, "Triangle T 5 5", "Color B #ffffff", "Rotate T", "Rotate T")
    assert list(board.balls.values()) == [Ball("B", 5.25, 5.25, color="#ffffff"), Ball("C", 9, 9)]


def test_a_crowd_fills_the_room_within_reach_and_no_more():
    reading = read(*[f"Ball B{number} 5 5 0 0" for number in range(60)])
    assert (reading.board.ball_count, len(reading.errors)) == (19, 41)


@pytest.mark.parametrize(
    ("line", "message", "dropped"),
    [
        ("Gravity 9.5 L/s² down", 'ignored "L/s² down" after Gravity G', "2 words"),
        ("Gravity 9.5 Square S 1 1", "give it a line of its own", "4 words"),
        ("Gravity 9.5 #less", "put a space on each side of the #", "1 word"),
        ("Connect T B", "Ball B has no trigger or action", "1 line"),
        ("KeyConnect key 1 up OuterWalls", "the outer walls have no action", "1 line"),
        ("LeftFlipper G 9 2", "G repeats LeftFlipper F from line 4", "1 line"),
    ],
)
def test_what_is_ignored_gets_a_warning(line, message, dropped):
    reading = parse_board(CLEAN + line)
    [problem] = reading.problems
    assert problem[:2] == (10, "warning")
    assert message in problem.message
    assert (reading.board, reading.dropped) == (clean(CLEAN), [dropped])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Sqaure S 1 1", "did you mean Square?"),
        ("Left Flipper G 1 1", "write LeftFlipper as one word"),
        ("Hexagon H 1 1", "if it belongs to another program"),
        ("// note", "start a comment with #"),
        ("Square,S,1,1", "put spaces between the words"),
        ("Square S 1", "Square lacks Y; write Square NAME X Y"),
        ("Square S 1,2", "with spaces between the numbers"),
        ("Size 30x30", "with spaces between the numbers"),
        ("Square My Square 1 1", 'a name is one word, as in "My_Square"'),
        ("Square S 1 1# note", "put a space on each side of the #"),
        ("Square 1 1", "perhaps its name"),
        ("KeyConnect key 32 A", "lacks the word down or up"),
        ("KeyConnect 32 down A", "lacks the word key"),
        ("KeyConnect key Spaec down A", "a key's code or name"),
        ("KeyConnect key 32 held A", "where it needs down or up"),
        (
            "Square S one 1",
            'Square has "one" for its X, which must be a number; write Square',
        ),
        ("Square S 1_0 1", "which must be a number"),
        ("Square S 1 1Circle C 2 2", "if Circle starts another instruction"),
        ("Gravity NaN", "a finite number"),
        ("Ball C 1 1 1e999 0", "a finite number"),
        ("Square S 12.25 1", "a whole number, such as 12 or 13"),
        ("Move T 1.5 1", "use whole numbers"),
        ("Square S 20 1", "enlarge the board with a line Size W H"),
        ("Square S 1e300 1", "is outside"),
        ("Square S 10 3", "overlaps LeftFlipper F at (9, 2) from line 4"),
        ("Square T 10 3", "Square T at (10, 3) overlaps"),
        ("Move F 18 0", "the top left of the whole 2x2 box"),
        ("Absorber C 8 5 1 3", "as in 1 3 8 5"),
        ("Absorber C 1 12 18 5", "if 18 5 is its size, write 1 12 19 17"),
        ("Ball C 25 25 0 0", "no place within 1 L is free"),
        ("Move B -3 1", "no place within 1 L is free"),
        ("Rotate Nobody", "nothing is named Nobody"),
        ("Rotate " + "x" * 300, "x" * 60 + "... define it"),
        ("Rotate t", "did you mean T?"),
        ("Connect OuterWall F", "did you mean OuterWalls?"),
        ("Rotate A", "Absorber A cannot be rotated"),
        ("Rotate B", "Ball B cannot be rotated"),
        ("Delete OuterWalls", "the outer walls cannot be deleted"),
        ("Square OuterWalls 1 1", "OuterWalls is the name of the walls"),
        ("Color T reddish", "six hexadecimal digits"),
        ("Bounce T 2.5", "the limits are 0 to 2"),
        ("Bounce A 1", "balls do not bounce off Absorber A"),
        ("Points T 1,000", "without commas, such as 1000"),
        ("Points B 1", "Ball B cannot give points"),
        ("Lives 0", "the number of lives cannot be 0"),
        ("Title \x1b[2J", "control character"),
        ("Size 501 20", "the limits are 20 to 500"),
        ("Gravity -10001", "the limits are -10,000 to 10,000"),
        ("Friction 0 -1", "the limits are 0 to 1,000"),
        ("Ball C 5 5 100001 0", "the speed limit is 100,000 L/s"),
    ],
)
def test_a_line_with_an_error_has_no_effect(line, message):
    reading = parse_board(CLEAN + line)
    [problem] = reading.problems
    assert problem[:2] == (10, "error")
    assert message in problem.message
    assert (reading.board, reading.dropped) == (clean(CLEAN), ["1 line"])


def test_a_missing_name_is_traced_to_its_cause():
    lines = ["Rotate X", "Spinner X 1 1", "Square S 1 1", "Delete S", "Rotate S"]
    reading = read(*lines, "Square Far 99 1", "Rotate Far")
    assert [error.line for error in reading.errors] == [1, 2, 5, 6, 7]
    assert "line 2 has an error" in reading.errors[0].message
    assert "deleted on line 4" in reading.errors[2].message
    assert "line 6 has an error" in reading.errors[4].message


def test_a_deleted_twin_is_not_taken_for_a_new_gizmo_with_the_other_twins_name():
    lines = ["Square T 1 1", "Square S 1 1", "Delete S", "Delete S", "Rotate S", "Square S 1 1"]
    [error] = read(*lines, "Square T 2 1").errors
    assert error == (5, "error", "S was deleted on line 4; remove one of these lines")


def test_comments_count_as_dropped():
    assert read("# one", "Square S 1 1 # two").dropped == ["2 comments"]


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet"])
def test_an_empty_file_is_an_empty_board(text):
    assert clean(text) == Board()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN.encode("utf-16-le"), "binary or UTF-16"),
        (b'<?xml version="1.0"?>\n<board>\n<square x="1" y="1"/>\n</board>', "XML"),
        (b'{"gizmos": []}', "JSON"),
        (b"Dear Sir,\nI write to you\n", "no line is an instruction"),
        (b" " * (32 * 1024 * 1024 + 1), "the limit of 32 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_board_gets_one_message(tmp_path, data, reason):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(FileError, match=reason):
        read_board(tmp_path / "file")


def test_balls_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(placement_checks, "MAX_BALLS", 2)
    reading = read(*[f"Ball B{x} {x} 1 0 0" for x in (1, 2, 3)])
    assert reading.problems == [(3, "error", "there are too many balls; the limit is 2")]


def test_reading_stops_at_the_limit_on_errors(monkeypatch):
    monkeypatch.setattr(Log, "MAX_ERRORS", 3)
    with pytest.raises(NotABoardError, match="the first is on line 2: Rotate lacks a name"):
        read("Square S 1 1", *["Rotate"] * 4)


def scrambled(seed):
    """Instructions on a few names in a small corner, some with a word replaced or left out."""
    choice = random.Random(seed).choice
    forms = [
        *[f"{kind.keyword} name cell cell{' cell cell' * kind.resizable}" for kind in KINDS],
        *["Ball name real real 0 speed", "Rotate name", "Move name cell cell"] * 3,
        *["Delete name", "Connect name name", "KeyConnect key cell up name", "Size 21 20"],
        *["Color name #abcdef", "Bounce name 0.5", "Points name cell", "Title name name"],
    ]
    words = {
        "name": ["A", "B", "C", "D", "A_2", "a-", "a_", "OuterWalls"],
        "cell": ["17", "18", "19", "20"],
        "real": ["17.5", "18", "18.3", "19.75", "20"],
        "speed": ["0", "-5"],
    }
    junk = ["", "#", "-1", "1e308", "-1e308", "1e-320", "nan", "²", '"', "\x1b", "Ball", "9" * 5000]
    lines = []
    for _ in range(40):
        line = [choice(words.get(word, [word])) for word in choice(forms).split()]
        if choice(range(8)) == 0:
            line[choice(range(len(line)))] = choice(junk)
        lines.append(" ".join(line))
    return "\n".join(["Gravity 1", *lines])


def test_whatever_is_read_can_be_written_and_read_back():
    for seed in range(200):
        assert_writes_and_reads_back(parse_board(scrambled(seed)).board)


def test_published_boards(published):
    with (published / "boards/INDEX.tsv").open(encoding="utf-8") as index:
        rows = list(csv.DictReader(index, delimiter="\t"))
    assert rows
    for row in rows:
        reading = read_board(published / "boards" / row["file"])
        unexpected = {"clean": reading.problems, "opens": reading.errors, "any": []}
        assert unexpected[row["expect"]] == [], row["file"]
        assert_writes_and_reads_back(reading.board)


def test_the_garbage_collector_keeps_running_during_a_read():
    text = "\n".join(f"Square S{i} {i % 100} {i // 100}" for i in range(5000))
    collections = gc.get_stats()[0]["collections"]
    threshold = gc.get_threshold()
    gc.set_threshold(100)
    try:
        parse_board(f"Size 100 100\n{text}")
    finally:
        gc.set_threshold(*threshold)
    assert gc.get_stats()[0]["collections"] > collections + 20
