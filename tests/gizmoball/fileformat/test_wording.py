"""What has one evident meaning is taken, and what has none is explained in plain words."""

import pytest

from gizmocade.gizmoball import (
    FLIPPER,
    LAMP,
    Ball,
    EditError,
    KeyConnection,
    Part,
    format_board,
    parse,
)
from gizmocade.gizmoball.edits import Replace
from gizmocade.gizmoball.fileformat.reader import parse_board

PARTS = "Lamp L 2 2 1 0\nGroup Bank 6 6\nFlipper F 6 15 2.8 30 -20\n"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *(
            (f"Color L {color}", "Color L #ff8800")
            for color in (
                "255 136 0",
                "255, 136, 0",
                "rgb(255,136,0)",
                "#F80",
                "ff8800",
                "0xFF8800",
            )
        ),
        ("Keep L true", "Keep L yes"),
        ("Keep L Off", "Keep L no"),
        ("Start L true", "Start L on"),
        ("KeyConnect key 32 ondown L", "KeyConnect key 32 down L"),
        ("WhenKey Z released L off", "WhenKey Z up L off"),
    ],
)
def test_another_spelling_means_the_same(written, meant):
    reading = parse_board(PARTS + written)
    assert (reading.board, reading.problems) == (parse(PARTS + meant), [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Color L grean", 'Color has "grean" where it needs a colour; did you mean green?'),
        ("Color L 0 1 0", 'Color has "0 1 0" where it needs a colour'),
        ("Color L 0 256 0", 'Color has "0 256 0" where it needs a colour'),
        ("Keep L maybe", 'Keep has "maybe" where it needs yes or no'),
        ("Start L blinks", "did you mean blink?"),
        (
            "Kick F 20",
            "Flipper F has no kick; leave that out, as you can set only its up speed, down",
        ),
        ("Slingshot S 1 2 3 4", "use a Wall, with a line such as Kick"),
        ("Bumper B 5 5 1", "use a Post, with a line such as Kick"),
        ("When Bank L on", "When lacks an event;"),
        ("When Bank complete L", "When lacks an action;"),
        ("When Bank complete on", "When lacks the name of what it triggers;"),
        ("When complete L on", "When lacks the name of what sets it off;"),
        ("When Bank L", "When lacks an event and an action;"),
        ("WhenKey Z L on", "WhenKey lacks the word down or up;"),
        ("KeyConnect key down L", "KeyConnect lacks a key;"),
        ("Keep L", "Keep lacks the word yes or no;"),
        ("Arc A 5 5 2 0 999", "the angle TO of Arc A cannot be 999"),
        ("fire trigger=L action=F", "this is a Pingball line"),
        ("When Bank completed L on", "did you mean complete?"),
    ],
)
def test_an_error_names_what_is_wrong(line, message):
    (error,) = parse_board(PARTS + line).errors
    assert message in error.message


@pytest.mark.parametrize("text", ["Drop three # then lock", "#", "# a #", r"\# \\# #1 a# \a"])
def test_text_stays_text_through_a_file(text):
    board = parse(PARTS)
    board.configure(description=text)
    board.apply(Replace([board["L"].with_parameters(label=text)]))
    reading = parse_board(format_board(board))
    assert (reading.board, reading.dropped) == (board, [])
    assert reading.board.settings.description == text


def test_a_program_may_name_colours_and_use_booleans():
    board = parse(PARTS)
    board.add(Part(LAMP, "M", (9, 9, 1, 0), "gold").with_parameters(keep=True))
    board.add(Ball("B", 1, 1, color="#F80"))
    board.apply(Replace([board["L"]._replace(color="Gold")]))
    lines = "Lamp M 9 9 1 0\nKeep M yes\nColor M gold\nBall B 1 1 0 0\nColor B #ff8800\n"
    assert board == parse(f"{PARTS}{lines}Color L gold")


@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (Part(FLIPPER, "G", (9, 9, 3, 30, 0)).with_parameters(upspeed=300), "mean up_speed"),
        (Ball("B", 1, 1, color="glod"), "did you mean gold"),
        (Ball("B", 1, 1, color=(255, 0, 0)), "is not a colour"),
        (Part(LAMP, "M", [9, 9, 1, 0]), r"write it as \(X, Y, R, ANGLE\)"),
        (KeyConnection("Right", True, "F"), r"use key_code\('Right'\)"),
    ],
)
def test_a_program_is_told_what_it_may_have_meant(thing, message):
    with pytest.raises(EditError, match=message):
        parse(PARTS).add(thing)


def test_turning_and_mirroring_leave_no_dust():
    arc = parse("Arc A 10 10 3 180.00000000004 359.9999999998")["A"]
    for _ in range(24):
        arc = arc.turned(15, 7.3, 4.1)
    assert arc.mirrored(10).geometry == (10, 10, 3, 180, 360)


def test_a_title_has_no_escapes():
    board = parse(r"Title a \# b")
    assert board.settings.title == parse(format_board(board)).settings.title == r"a \# b"
    with pytest.raises(EditError, match="would start a comment"):
        board.configure(title="a # b")
