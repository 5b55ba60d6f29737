import pytest

from gizmocade.gizmoball import parse, wiring_advice
from gizmocade.gizmoball.fileformat.reader import parse_board
from tests.gizmoball.starter import STARTER

PARTS = (
    "Sensor S 1 1 1\nLamp L 2 2 1 0\nCounter C 3 3\nTimer T 4 4\nAward A 5 5\nGroup G 6 6\n"
    "Absorber Gun 0 19 20 20\nCircle O 9 9\nSpawner N 12 2\nPortal P 1 9\nPortal Q 3 9\n"
)


@pytest.mark.parametrize(
    ("wires", "message"),
    [
        ("Connect S C;Connect C A;Connect A C", "loop through C, A"),
        ("Connect S A;Connect A A", "loop through A"),
        ("Connect S L;Connect L G;When G complete G advance", "loop through G"),
        ("Connect Gun O;Connect O N", "only flashes Circle O"),
        ("Connect N Gun", "Spawner N never fires hit"),
        ("Connect S L;Connect L A", "to its action test"),
        ("Connect G A", "Group G never fires complete"),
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
    ],
)
def test_sound_wiring_gets_none(wires):
    assert wiring_advice(parse(PARTS + wires.replace(";", "\n"))) == []


def test_the_starter_table_gets_none():
    assert wiring_advice(parse(STARTER)) == []


def test_advice_has_a_line_and_is_not_a_problem_of_reading():
    reading = parse_board(PARTS + "Connect N Gun\nConnect S A\nConnect A A")
    assert reading.problems == []
    assert [each[:2] for each in reading.advice()] == [(12, "note"), (14, "warning")]
