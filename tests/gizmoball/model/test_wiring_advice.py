import pytest

from gizmocade.gizmoball import idle_part_advice, parse, wiring_advice
from gizmocade.gizmoball.boards.templates import ASSEMBLIES
from gizmocade.gizmoball.fileformat.reader import parse_board
from tests.gizmoball.starter import STARTER

PARTS = (
    "Sensor S 1 1 1\nLamp L 2 2 1 0\nCounter C 3 3\nTimer T 4 4\nAward A 5 5\nGroup G 6 6\n"
    "Absorber Gun 0 19 20 20\nCircle O 9 9\nSpawner N 12 2\nPortal P 1 9\nPortal Q 3 9\n"
)


@pytest.mark.parametrize(
    ("wires", "message"),
    [
        ("Connect S C;Connect C A;Connect A C", "loop through C and A"),
        ("Connect S A;Connect A A", "loop through A"),
        ("Connect S L;Connect L G;When G complete G advance", "loop through G"),
        ("Connect Gun O;Connect O N", "only flashes Circle O"),
        ("Connect N Gun", "Spawner N never fires its event hit"),
        ("Connect S L;Connect L A", "nothing triggers its action test"),
        ("Connect G A", "Group G never fires its event complete"),
        ("When S hit L test;Connect L A", "nothing lights it"),
        ("When S hit L test;Connect L A;When S hit L off", "nothing lights it"),
        ("Start L on;When S hit L test;When L fail A give", "nothing puts it out"),
        ("Lamp M 7 7 1 0;Connect S L;Connect L G;Connect M G;Connect G A", "can all be lit"),
    ],
)
def test_a_likely_mistake_gets_advice(wires, message):
    (advice,) = wiring_advice(parse(PARTS + wires.replace(";", "\n")))
    assert message in advice.message
    assert advice.is_loop == ("loop" in message)


@pytest.mark.parametrize(
    "wires",
    [
        "Connect S T;Connect T A;Connect A T",
        "Connect P Q;Connect Q P",
        "Connect Gun O",
        "WhenKey Z down L test;When L pass L off;When L fail L on",
        "Start L blink;When S hit L test;Connect L A",
        "Connect L G;When S hit G advance;When S hit L test;Connect L A",
        "Lamp M 7 7 1 0;Connect S L;Connect L G;Connect M G;WhenKey Z down G left;Connect G A",
    ],
)
def test_sound_wiring_gets_none(wires):
    assert wiring_advice(parse(PARTS + wires.replace(";", "\n"))) == []


def test_the_starter_table_gets_none():
    assert wiring_advice(parse(STARTER)) == idle_part_advice(parse(STARTER)) == []


@pytest.mark.parametrize("use", ["Need X hit 1", "Lamp L 9 9 1 0\nConnect X L"])
def test_a_challenge_or_a_machine_may_have_a_cup_that_keeps_its_ball(use):
    assert idle_part_advice(parse(f"Saucer X 5 5 1 0\nHold X 0\n{use}")) == []


def test_the_ball_lock_waits_for_something_to_light_it():
    lock = next(each.text for each in ASSEMBLIES if each.label == "Ball lock")
    assert any("nothing lights it" in each.message for each in wiring_advice(parse(lock)))
    assert wiring_advice(parse(f"{lock}WhenKey Z down LockLamp blink")) == []


@pytest.mark.parametrize(
    ("part", "cure"),
    [
        ("Saucer X 15 15 1 0;Hold X 0", "Hold X 1"),
        ("Saucer X 15 15 1 0;Hold X 0;WhenKey Z down X release", "When S hit X lock"),
        ("Flipper X 15 15 2 30 0", "KeyConnect key Z down X"),
        ("Flipper X 15 15 2 30 0;When S hit X lower", "When S hit X raise"),
        ("Plunger X 15 15 270", "Connect S X"),
    ],
)
def test_a_part_that_nothing_works_gets_a_note(part, cure):
    text = PARTS + part.replace(";", "\n")
    assert [each[:2] for each in parse_board(text).advice()] == [(12, "note")]
    assert parse_board(f"{text}\n{cure}").advice() == []


def test_advice_has_a_line_and_is_not_a_problem_of_reading():
    reading = parse_board(PARTS + "Connect N Gun\nConnect S A\nConnect A A")
    assert reading.problems == []
    assert [each[:2] for each in reading.advice()] == [(12, "note"), (14, "warning")]
