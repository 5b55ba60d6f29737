import pickle

import pytest

from gizmocade.gizmoball import Connection, KeyConnection


@pytest.mark.parametrize("wire", [Connection("A", "B", "hit", "on"), KeyConnection(32, True, "B")])
def test_a_wire_that_an_earlier_release_pickled_opens(wire):
    pickled = pickle.dumps(wire, protocol=2)
    earlier = pickled.replace(b"model.wires", b"model.parts")
    assert earlier != pickled
    assert pickle.loads(earlier) == wire
