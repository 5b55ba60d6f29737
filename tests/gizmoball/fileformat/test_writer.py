import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import FileError
from gizmocade.gizmoball.fileformat import writer
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.standard import standard_only
from gizmocade.gizmoball.fileformat.writer import format_board, write_board
from gizmocade.gizmoball.model.wires import Connection, KeyConnection

# Users keep such files, so every later release must read this one as it is.
SAVED = """\
Title Everything #1
Size 30 20
Gravity 9.81
Friction 0.0000001 0.0
Lives 3
Bounce OuterWalls 0.5
Square S 1 1
Bounce S 1.5
Points S 100
Color S #ff8800
Circle Far 25 1
Triangle T 3 1
Rotate T
Rotate T
LeftFlipper L 1 5
RightFlipper R 4 5
Absorber A 0 19 20 20
Sink Drain 10 10
Spawner Source 11 10
Portal P 12 10
Ball B 7.1 0.30000000000000004 -1.0 0.0
Color B #ffffff
Connect OuterWalls Source
Connect S L
Connect Far L
Connect A A
KeyConnect key 32 down A
KeyConnect key 37 down L
KeyConnect key 37 up L
"""


@pytest.fixture
def board():
    return parse_board(SAVED).board


def test_a_saved_board_reads_back_to_the_letter(board):
    assert format_board(board) == SAVED
    assert (board["S"].bounce, board["S"].points, board["T"].turns) == (1.5, 100, 2)
    assert board.settings[:8] == (30, 20, 9.81, 1e-7, 0, "Everything #1", 3, 0.5)


def test_a_standard_board_gets_no_extensions():
    text = format_board(parse_board("Rotate T\nBall B 1 1 -0 0\nTriangle T 3 3\nSize 20 20").board)
    assert text.splitlines() == [
        "Gravity 25.0",
        "Friction 0.025 0.025",
        "Triangle T 3 3",
        "Rotate T",
        "Ball B 1.0 1.0 0.0 0.0",
    ]


def test_odd_names_are_written_as_distinct_standard_ones():
    board = parse_board("Square a-b 1 1\nSquare a.b 2 1\nSquare a_b 3 1\nConnect a-b a.b").board
    assert format_board(board).splitlines()[2:] == [
        "Square a_b_2 1 1",
        "Square a_b_3 2 1",
        "Square a_b 3 1",
        "Connect a_b_2 a_b_3",
    ]


def test_a_board_too_large_to_open_again_is_not_saved(board, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_FILE_MB", 0)
    with pytest.raises(FileError, match="over the limit"):
        write_board(board, tmp_path / "board.txt")
    assert not (tmp_path / "board.txt").exists()


def test_the_standard_export_says_what_it_leaves_out(board):
    plain, left_out = standard_only(board)
    assert sorted(left_out) == [
        "1 bounce setting",
        "1 points setting",
        "1 portal",
        "1 sink",
        "1 spawner",
        "2 colours",
        "2 connections",
        "the bounce of the walls",
        "the lives",
        "the size of 30x20, with 1 thing beyond 20x20",
        "the title",
    ]
    assert [thing.name for thing in plain] == ["S", "T", "L", "R", "A", "B"]
    keywords = {line.split()[0] for line in format_board(plain).splitlines()}
    assert not keywords & {"Size", "Title", "Lives", "Color", "Bounce", "Points"}
    assert standard_only(plain) == (plain, [])


def test_a_copy_is_a_board_with_the_connections_inside_it(board):
    assert copy_text(board, {"L", "Far"}).splitlines() == [
        "Size 26 20",
        "Circle Far 25 1",
        "LeftFlipper L 1 5",
        "Connect Far L",
        "KeyConnect key 37 down L",
        "KeyConnect key 37 up L",
    ]


def test_a_paste_gets_fresh_names_and_its_own_connections(board):
    clip = parse_clip(copy_text(board, ["S", "L", "B"]))
    assert clip.box == (1, 0, 8, 7)
    for x, suffix in [(1, "1"), (2 + 12, "2")]:
        change = board.apply(clip.paste(board, x, 11))
        s, flipper = f"S{suffix}", f"L{suffix}"
        assert board[s] == board["S"]._replace(name=s, x=x, y=12)
        keys = {KeyConnection(37, down, flipper) for down in (True, False)}
        assert change.connected == {Connection(s, flipper), *keys}


def test_text_from_a_message_can_be_pasted(board):
    clip = parse_clip("```text\nsquare my-wall 100 100\n```")
    board.apply(clip.paste(board, 8, 8))
    assert board.gizmo_at(8, 8).name == "my_wall"


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no gizmo or ball"), ("hello you", "cannot paste"), ("Square S 1", "1: error: Square")],
)
def test_other_text_is_not_pasted(text, message):
    with pytest.raises(GizmocadeError, match=message):
        parse_clip(text)
