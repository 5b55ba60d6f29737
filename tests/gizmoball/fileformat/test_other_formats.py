"""Pingball, Flingball and XML boards mean what the same board means in our own format."""

import random
import subprocess
import sys

import pytest

from gizmocade.core.files import FileError
from gizmocade.gizmoball import Simulation, format_board, load, parse, save
from gizmocade.gizmoball.edits import Rename
from gizmocade.gizmoball.fileformat.clipboard import parse_clip
from gizmocade.gizmoball.fileformat.problems import NotABoardError
from gizmocade.gizmoball.fileformat.reader import parse_board, read_board
from gizmocade.gizmoball.model.board import Board

PINGBALL = """\
# A comment
board gravity = 10 friction1=.5 friction2=0.
fire trigger=S action=L
ball name=B x=3.5 y=2 xVelocity=-1 yVelocity=2.5
squareBumper name=S x=1 y=2
circleBumper name=C x=2 y=4
triangleBumper name=T x=3 y=9 orientation=270
leftFlipper name=L x=6 y=7 orientation=90.0
rightFlipper name=R x=9 y=7
absorber name=A x=2 y=17 width=15 height=2
fire trigger=A action=A
keydown key=space action=R
keyup key=7 action=R
"""
XML = """\
<?xml version="1.0" encoding="ISO-8859-1"?>
<board gravity="10" friction1=".5" friction2="0">
  <ball name="B" x="3.5" y="2" xVelocity="-1" yVelocity="2.5"/>
  <gizmos>
    <squareBumper name="S" x="1" y="2"/>
    <circleBumper y="4" x="2" name="C"></circleBumper>
    <triangleBumper name="T" x="3" y="9" orientation="270"/>
    <leftFlipper name="L" x="6" y="7" orientation="90.0"/>
    <rightFlipper name="R" x="9" y="7" orientation="0"/>
    <absorber name="A" x="2" y="17" width="15.0" height="2"/>
  </gizmos>
  <connections>
    <connect sourceGizmo="S" targetGizmo="L"/>
    <connect sourceGizmo="A" targetGizmo="A"/>
    <keyConnect key="32" keyDirection="down" targetGizmo="R"/>
    <keyConnect key="55" keyDirection="up" targetGizmo="R"/>
  </connections>
</board>
"""
OURS = (
    "Gravity 10; Friction 0.5 0; Ball B 3.5 2 -1 2.5; Square S 1 2; Circle C 2 4; Triangle T 3 9;"
    "Rotate T; Rotate T; Rotate T; LeftFlipper L 6 7; Rotate L; RightFlipper R 9 7;"
    "Absorber A 2 17 17 19; Connect S L; Connect A A; KeyConnect key 32 down R;"
    "KeyConnect key 55 up R"
)
SQUARE = "squareBumper name=S x=1 y=2"
BALL = "ball name=B x=5 y=5 xVelocity=0 yVelocity=0"
PORTAL = "portal name=P x=5 y=5"


def ours(lines):
    return parse(lines.replace(";", "\n"))


def pingball(lines):
    """The lines are numbered from 2."""
    return parse_board("board\n" + lines.replace(";", "\n"))


def xml(elements):
    """The elements are on line 2."""
    return parse_board(f"<board><gizmos>\n{elements}\n</gizmos></board>")


@pytest.mark.parametrize(
    "text",
    [
        PINGBALL,
        PINGBALL.replace("=", " \t= "),
        PINGBALL.replace("\n", " # why\r"),
        PINGBALL.replace(" x=", "\n  x="),
        PINGBALL.replace("\nkey", " key"),
        PINGBALL.replace("Bumper", "bumper").replace("xVel", "XVEL"),
        PINGBALL.replace("name=S", 'name="S"'),
        XML,
        f"\n<!-- Ball\nSquare -->\n{XML}",
        XML.replace("\n", ""),
        XML.replace("<board", '<board xmlns="urn:a" xmlns:xsi="urn:b" xsi:schemaLocation="c"'),
        XML.replace("</", "\0").replace("<", "<g:").replace("\0", "</g:").replace("<g:?", "<?"),
        XML.replace("<board", "<!DOCTYPE board [<!ATTLIST ball x CDATA #REQUIRED>]><board"),
    ],
    ids=lambda _: "",
)
def test_it_is_the_board_that_our_format_describes(text):
    reading = parse_board(text)
    assert (reading.board, reading.problems) == (ours(OURS), [])


@pytest.mark.parametrize(
    ("word", "corners"),
    [
        ("leftFlipper", [(0.25, 0.25), (1.75, 0.25), (1.75, 1.75), (0.25, 1.75)]),
        ("rightFlipper", [(1.75, 0.25), (1.75, 1.75), (0.25, 1.75), (0.25, 0.25)]),
        ("triangleBumper", [(0, 0), (1, 0), (1, 1), (0, 1)]),
    ],
)
def test_the_pivot_or_right_angle_goes_round_clockwise(word, corners):
    for degrees, corner in zip((0, 90, 180, 270), corners, strict=True):
        gizmo = pingball(f"{word} name=G x=0 y=0 orientation={degrees}").board["G"]
        assert gizmo.shape.points[0] == corner


def test_every_key_has_its_java_code():
    names = (
        "a z 0 9 shift ctrl alt meta space left right up down minus equals backspace "
        "openbracket closebracket backslash semicolon quote enter comma period slash"
    )
    codes = "65 90 48 57 16 17 18 157 32 37 39 38 40 45 61 8 91 93 92 59 222 10 44 46 47"
    for name, code in zip(names.split(), codes.split(), strict=True):
        board = pingball(f"{SQUARE}; keydown key={name} action=S").board
        assert [key.code for key in board.key_connections] == [int(code)]


@pytest.mark.parametrize(
    ("theirs", "meant"),
    [
        ("board name=Tiny xSize=30 ySize=40", "Title Tiny; Size 30 40"),
        ("board friction2=1 xGravity=0 yGravity=9", "Friction 0.025 1; Gravity 9"),
        (f"{BALL} radius=.5 mass=2", "BallRadius 0.5; Ball B 5 5 0 0; Mass B 2"),
        (f"{SQUARE} class=a; style class=a color=ff0000", "Square S 1 2; Color S #ff0000"),
        (f"{SQUARE} color = #00ff00 # green", "Square S 1 2; Color S #00ff00"),
        (f"{SQUARE}; fire trigger=OuterWalls action=S", "Square S 1 2; Connect OuterWalls S"),
        (
            "ballSpawner name=N x=1 y=1; keyup key=n action=N",
            "Spawner N 1 1; KeyConnect key N up N",
        ),
        (
            f"board name=H; {PORTAL} otherBoard=H otherPortal=Q;"
            "portal name=Q x=1 y=1 otherPortal=P",
            "Title H; Portal P 5 5; Portal Q 1 1; Connect P Q; Connect Q P",
        ),
    ],
)
def test_what_our_model_can_say_needs_no_warning(theirs, meant):
    reading = parse_board(theirs.replace(";", "\n"))
    assert (reading.board, reading.problems) == (ours(meant), [])


@pytest.mark.parametrize(
    ("theirs", "meant", "line", "message"),
    [
        (f"{PORTAL} otherPortal=Q", "Sensor P 5.5 5.5 0.5", 2, "not a portal on this board"),
        (f"{PORTAL} otherBoard=M otherPortal=P", "Sensor P 5.5 5.5 0.5", 2, "another board, M"),
        (
            f"{PORTAL} otherPortal=Q; portal name=Q x=1 y=1",
            "Portal P 5 5; Portal Q 1 1; Connect P Q; Connect Q Q",
            3,
            "comes out on its far side",
        ),
        (
            f"{PORTAL} otherPortal=P; portal name=Q x=1 y=1 otherPortal=P; fire trigger=P action=Q",
            "Portal P 5 5; Portal Q 1 1; Connect P P; Connect Q P",
            4,
            "portal Q has no action",
        ),
        (f"{BALL} radius=3", "BallRadius 1; Ball B 5 5 0 0", 2, "radius of 1, not 3"),
        (
            f"{BALL}; ball name=C x=9 y=9 xVelocity=0 yVelocity=0 radius=0.5",
            "Ball B 5 5 0 0; Ball C 9 9 0 0",
            3,
            "all the balls of a board are one size",
        ),
        ("ball name=B x=5 y=5", "Ball B 5 5 0 0", 2, "no xVelocity or yVelocity"),
        ("spawner name=N x=1 y=1", "Spawner N 1 1", 2, "without setting it off"),
        (f"{SQUARE} explode=true", "Square S 1 2", 2, '"explode" of squareBumper is ignored'),
        (f"{SQUARE} color=mud", "Square S 1 2", 2, "not a colour"),
        (f"{SQUARE} and so on", "Square S 1 2", 2, 'ignored "and so on"'),
        ("absorber name=A x=0 y=1 width=2 heigth=3", "Absorber A 0 1 2 4", 2, "to mean height"),
        ("squareBumper name=S x=1 y 2", "Square S 1 2", 2, "y lacks its = sign"),
        (f"{SQUARE}{BALL}", "Square S 1 2; Ball B 5 5 0 0", 2, "a line of its own"),
        ("squareBumper x=1 y=2", "Square Square 1 2", 2, "a name is needed"),
        ("squareBumper name=OuterWalls x=1 y=2", "Square OuterWalls_2 1 2", 2, "of the walls"),
        (
            f"{SQUARE}; triangleBumper name=S x=3 y=3 orientation=90",
            "Square S 1 2; Triangle S_2 3 3; Rotate S_2",
            3,
            "already used on line 2",
        ),
        (
            f"squareBumper name=B x=1 y=2; {BALL}; fire trigger=B action=B",
            "Square B 1 2; Ball B_2 5 5 0 0; Connect B B",
            3,
            "a gizmo is named B too",
        ),
    ],
)
def test_what_is_not_read_as_written_gets_a_warning(theirs, meant, line, message):
    reading = pingball(theirs)
    [problem] = reading.problems
    assert (reading.board, problem[:2]) == (ours(meant), (line, "warning"))
    assert message in problem.message


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("squareBumper name=T x=1", "squareBumper lacks y"),
        ("squareBumper name=T x=1.5 y=1", "must be a whole number"),
        ("squareBumper name=T x=1 y=1 x=2", '"x" is given twice'),
        ("squareBumper name= x=1 y=1", "has two = signs"),
        ("triangleBumper name=T x=1 y=1 orientation=45", "must be 0, 90, 180 or 270"),
        ("triangleBumper name=S x=1 y=2 orientation=90", "overlaps Square S at (1, 2) from line 2"),
        ("triangleBumper name=T x=20 y=2 orientation=90", "is outside the 20x20 board"),
        ("absorber name=A x=3 y=3 width=0 height=1", "must be 1 or more"),
        ("ball name=B x=nan y=1 xVelocity=0 yVelocity=0", "a finite number"),
        ("keydown key=32 action=S", "a letter, a digit or a key's name"),
        ("fire trigger=s action=S", "did you mean S?"),
        ("<<<<<<< HEAD", "unfinished merge"),
        ("SquareBumper b = new SquareBumper(1, 2)", "is not a line of a Pingball board"),
    ],
)
def test_a_faulty_line_gets_one_error_and_has_no_effect(line, message):
    reading = pingball(f"{SQUARE}; {line}")
    [problem] = reading.problems
    assert (reading.board, problem[:2]) == (ours("Square S 1 2"), (3, "error"))
    assert message in problem.message
    assert "Size" not in problem.message


@pytest.mark.parametrize("way_in", ["", "portal name=In x=15 y=15 otherPortal=P"])
def test_a_ball_passes_a_portal_that_leads_nowhere(way_in):
    board = pingball(f"{PORTAL}; {way_in}; ball name=B x=5.5 y=3 xVelocity=0 yVelocity=0").board
    run = Simulation(board)
    run.run(0.8)
    [(x, y, _, vy)] = run.balls
    assert (x, y > 7, vy > 0) == (5.5, True, True)


@pytest.mark.parametrize("place", ["x=1 y=2", "x=20 y=2"], ids=["taken", "outside"])
@pytest.mark.parametrize("way_back", ["", "otherPortal=P"])
@pytest.mark.parametrize("way_in", ["", "portal name=In x=15 y=15 otherPortal=P"])
def test_a_portal_whose_exit_cannot_be_placed_leads_nowhere(place, way_back, way_in):
    lines = f"{SQUARE}; {PORTAL} otherPortal=Out; {way_in}"
    reading = pingball(f"{lines}; portal name=Out {place} {way_back}")
    assert reading.board == pingball(lines).board
    warning, error = reading.problems
    assert (warning[:2], error[:2]) == ((3, "warning"), (5, "error"))
    assert warning.message.startswith("portal P leads to Out, which could not be placed, so")
    assert "did you mean" not in warning.message


def test_an_addition_on_every_line_is_counted_after_the_first_few():
    lines = [f"squareBumper name=S{x} x={x} y=0 explode=true" for x in range(20)]
    problems = pingball(";".join(lines)).problems
    assert [problem.line for problem in problems] == [*range(2, 13)]
    assert problems[-1].message.endswith("here too, and in 9 more places")


def test_a_board_that_a_browser_wrapped_in_a_page_is_read_on_its_own_lines():
    page = f"<!-- saved -->\n<html><body><pre>{PINGBALL}a &amp; b\n</pre></body></html>"
    reading = parse_board(page)
    assert reading.board == ours(OURS)
    assert [problem[:2] for problem in reading.problems] == [(2, "warning"), (15, "error")]


@pytest.mark.parametrize(
    ("elements", "meant", "messages"),
    [
        (
            '<extender name="E"><ball/></extender><connect sourceGizmo="E" targetGizmo="E"/>',
            "",
            ['"extender" is left out', "ignored, as E is left out"],
        ),
        (
            '<squareBumper name="a b" x="1" y="1"/><squareBumper name="a_b" x="2" y="1"/>'
            '<connect sourceGizmo="a b" targetGizmo="a_b" delay="3"/>',
            "Square a_b_2 1 1; Square a_b 2 1; Connect a_b_2 a_b",
            ['"delay" of connect is ignored', "is now a_b_2"],
        ),
        ('<squareBumper name="S" x="1" y="1"><a/></squareBumper>', "Square S 1 1", ["is inside"]),
        ('<other:squareBumper name="S" x="1" y="1"/>', "", ["is left out"]),
        ('squareBumper name="S"/>', "", ["ignored the text"]),
    ],
)
def test_what_xml_adds_gets_a_warning(elements, meant, messages):
    reading = xml(elements)
    assert reading.board == ours(meant)
    for problem, message in zip(reading.problems, messages, strict=True):
        assert (problem[:2], message in problem.message) == ((2, "warning"), True)


def test_broken_xml_is_read_as_far_as_its_fault():
    reading = parse_board(XML.replace("</gizmos>", "</gizmo>"))
    assert (reading.board.gizmo_count, reading.board.wires) == (6, set())
    assert [problem[:2] for problem in reading.problems] == [(11, "error")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('<!DOCTYPE board [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><board>&b;</board>', "entity"),
        ('<!DOCTYPE board [<!ENTITY a SYSTEM "other.txt">]><board>&a;</board>', "entity"),
        ('<!DOCTYPE board [<!ATTLIST ball x CDATA "1">]><board/>', "attributes in a DTD"),
        ("<board>" + "<a>" * 1000, "deeper than the limit of 100"),
        ("<chess><board/></chess>", 'starts with "chess"'),
        ("<board><pawn/></board>", "not MIT's"),
        (f"<!DOCTYPE html><html><body><p>{SQUARE}</p></body></html>", "a web page, not a board"),
    ],
    ids=lambda value: value[:20],
)
def test_markup_that_is_no_board_gets_one_message(text, reason):
    with pytest.raises(NotABoardError, match=reason):
        parse_board(text)


def test_a_dtd_outside_the_file_is_not_read(tmp_path):
    (dtd := tmp_path / "board.dtd").write_text('<!ATTLIST board gravity CDATA "3">')
    reading = parse_board(f'<!DOCTYPE board SYSTEM "{dtd.as_uri()}"><board/>')
    assert reading.board == Board()
    assert "is not read" in reading.warnings[0].message


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("ISO-8859-1", "latin-1"),
        ("GBK", "gbk"),
        ("UTF-16", "utf-16"),
        ("ISO-8859-1", "utf-16"),
        ("ISO-8859-1", "utf-8-sig"),
        ("UTF-16", "utf-8"),
        ("unheard-of", "utf-8"),
    ],
)
def test_xml_is_read_in_the_encoding_that_it_was_saved_in(tmp_path, declared, saved):
    text = XML.replace("ISO-8859-1", declared).replace('"C"', '"é"')
    (path := tmp_path / "board.txt").write_bytes(text.encode(saved))
    assert "é" in load(path)


@pytest.mark.parametrize("text", ["Title x=1 y=2", "Ball name=B 1 1 0 0", "Square <board> 1 1"])
def test_our_own_format_is_not_mistaken_for_another(text):
    reading = parse_board(text)
    assert (reading.other_format, reading.problems) == (None, [])


def test_our_own_format_does_not_load_the_other_readers():
    program = "import sys, gizmocade.gizmoball as g; g.parse('Square S 1 1'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "other_formats" not in modules


@pytest.mark.parametrize("text", [PINGBALL, XML], ids=["Pingball", "XML"])
class TestEither:
    def test_it_is_written_over_only_by_force(self, tmp_path, text):
        (path := tmp_path / "board.txt").write_text(text)
        with pytest.raises(FileError, match="force=True"):
            save(load(path), path)
        assert path.read_text() == text
        save(load(path), path, force=True)
        assert path.read_text() == format_board(ours(OURS))

    def test_it_can_be_pasted(self, text):
        assert parse_clip(text).whole == ours(OURS)

    def test_no_damage_gives_a_traceback_or_a_board_that_cannot_be_saved(self, text):
        chance = random.Random(1)
        for _ in range(300):
            pieces = list(text)
            for _ in range(4):
                pieces[chance.randrange(len(pieces))] = chance.choice(["", "e99", *' \n="#-9<,'])
            try:
                board = parse_board("".join(pieces)).board
            except NotABoardError:
                continue
            assert parse(format_board(board, own_names=True)) == board


def test_mits_example_is_the_same_in_both_formats(published):
    theirs = load(published / "other-boards/236-example.xml")
    theirs.apply(Rename("Ball", "B"))
    plain = load(published / "boards/001-gizmoball.txt")
    assert (set(theirs), theirs.wires, theirs.settings) == (set(plain), plain.wires, plain.settings)


def test_published_boards_open_and_save_as_they_were_read(published):
    readings = [read_board(path) for path in (published / "other-boards").glob("[0-9]*")]
    assert len(readings) == 241
    assert sum(not reading.errors for reading in readings) == 213
    for reading in readings:
        assert reading.other_format
        assert parse(format_board(reading.board)) == reading.board
        for error in reading.errors:
            causes = "overlaps", "nothing is named", "has an error", "is not a line"
            assert any(cause in error.message for cause in causes)


def problems_of(text):
    return [
        f"{line}: {severity}: {message}" for line, severity, message in parse_board(text).problems
    ]


@pytest.mark.parametrize("text", [PINGBALL, XML], ids=["Pingball", "XML"])
def test_a_misspelt_gizmo_is_an_error_on_which_its_wires_are_blamed(text):
    misspelt, wire = sorted(problems_of(text.replace("squareBumper", "sqareBumper")), key=len)[::-1]
    assert misspelt == (
        '5: error: there is no such thing as "sqareBumper"; did you mean squareBumper?'
    )
    assert "S does not exist, as line 5 has an error" in wire


def test_a_misspelt_group_keeps_what_is_in_it():
    reading = parse_board(XML.replace("gizmos>", "gizmo>"))
    assert reading.board == parse_board(XML).board
    assert ["taken to mean gizmos" in each.message for each in reading.warnings] == [True]


@pytest.mark.parametrize(
    "line",
    ["name=Q, x=1, y=2", "name=Q,x=1,y=2", "name = Q , x=1; y=2;", 'name="Q", x="1", y="2", # a'],
)
def test_commas_between_attributes_only_part_them(line):
    reading = parse_board(f"squareBumper {line}")
    assert (reading.board, reading.problems) == (parse("Square Q 1 2"), [])


def test_a_comma_within_a_value_stays():
    board = parse_board('board name="A, b=c"\nball name=B, x=1,5, y=2').board
    assert (board.settings.title, board.balls["B"].x) == ("A, b=c", 1.5)


@pytest.mark.parametrize(
    "text",
    [
        "board\nfire trigger=C action=C\ncircleBumper name=C x=7 y=7 x=9",
        '<board>\n<connect sourceGizmo="C" targetGizmo="C"/>\n<ball x=1/>\n<portal name="C"/>',
    ],
)
def test_a_name_that_a_malformed_line_lost_is_blamed_on_that_line(text):
    assert "C does not exist, as line 3 has an error" in problems_of(text)[0]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('<spawner name="S" x="1" y="1">', "3: error: <spawner> is not closed before </gizmos> on"),
        ("</gismos>", "3: error: </gismos> does not match <gizmos> from line 2"),
        ('<ball name="é & b"/>', '3: error: the "&" in column 15 stands alone'),
        ("<!-- a -- b -->", '3: error: a comment cannot hold the "--" in column 8'),
        ("<ball x=\u201c1\u201d/>", '3: error: "\u201c" in column 9 is a curly quote'),
        ("<ball x=1/>", '3: error: the value that starts with "1" in column 9 has no quotes'),
        ('<ball x="1"y="1"/>', '3: error: "y" in column 12 is out of place'),
        ('<ball x="1" x="1"/>', '3: error: "x" is given twice'),
        ('<ball name="&eacute;"/>', '3: error: XML does not know "&eacute;"'),
    ],
)
def test_broken_xml_gets_one_error_that_names_the_culprit(line, expected):
    text = f'<board>\n<gizmos>\n{line}\n<portal name="P" x="5" y="5"/>\n</gizmos>\n</board>'
    [error] = [each for each in problems_of(text) if "spawner S" not in each]
    assert error.startswith(expected)
