import base64
import json
import random
import zlib

import pytest

from gizmocade.gizmoball import GizmocadeError, Input, Replay, load, load_replay, parse, save_replay
from gizmocade.gizmoball.session import replay_file
from tests.desktop.gizmoball.boards import EVERY_KIND, FLIPPERS


@pytest.fixture(scope="module")
def replay():
    board = parse(EVERY_KIND + "KeyConnect key Q down R")
    return Replay.of_script(board, 2.5, [Input("down", 81, 0.99)])


@pytest.fixture
def changed(replay, tmp_path):
    def changed(**fields):
        path = tmp_path / "changed.json"
        record = replay_file.FORMAT.stamp(replay_file.replay_fields(replay))
        path.write_text(json.dumps(record | fields))
        return path

    return changed


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"gizmoball_replay": 2}, "needs a newer Gizmocade"),
        ({"score": 5}, 'has an unknown field "score"'),
        ({"seconds": float("nan")}, '"seconds" must be a number from 0'),
        ({"seconds": True}, '"seconds" must be a number from 0'),
        ({"seconds": 1e8}, "no keyframe for its end"),
        ({"date": -1}, '"date" must be a whole number'),
        ({"board": ["Square A 1 1", "Ball B 1"]}, "line 2 of its board"),
        ({"board": ["<html>"]}, "its board is damaged"),
        ({"board": ["Square A 1 1"]}, "changed since it was recorded"),
        ({"inputs": []}, "changed since it was recorded"),
        ({"inputs": ["1 press 32"]}, 'an input must be text such as "90 down 32"'),
        ({"inputs": ["1 down 9999999999"]}, "an input must be"),
        ({"inputs": ["2 down 32", "1 up 32"]}, "out of order"),
        ({"inputs": ["2 down 32 2.0"]}, "out of order"),
        ({"inputs": ["1 nudge 0"] * 1001}, "limit of 1,000 inputs in one tick"),
        ({"keyframes": [[150, "", True]]}, "a keyframe must be"),
        ({"keyframes": [[150, "", True, ""]] * 2}, "out of order"),
        ({"keyframes": [[150, "", True, "AAAA"]]}, "at tick 150: it cannot be unpacked"),
    ],
)
def test_a_damaged_replay_is_refused_with_its_cause(fields, message, changed):
    with pytest.raises(GizmocadeError, match=message):
        load_replay(changed(**fields)).session_at()


def test_a_keyframe_that_unpacks_to_too_much_is_refused(changed):
    packed = base64.b64encode(zlib.compress(b" " * 50_000_000)).decode()
    with pytest.raises(GizmocadeError, match="cannot be unpacked"):
        load_replay(changed(keyframes=[[150, "", True, packed]])).session_at()


def test_no_value_in_a_keyframe_leads_to_a_traceback(replay, changed):
    frame, chance, refused = replay.keyframes[0], random.Random(1), 0
    text, _, motion = zlib.decompress(base64.b64decode(frame.packed)).partition(b"\n")
    odd = [None, -1, 0.5, 1e300, -float("inf"), float("nan"), 10**30, "B", [], {}, [[]], {"L": 1}]
    for _ in range(300):
        place = fields = json.loads(text)
        while True:
            key = chance.choice([*place] if isinstance(place, dict) else range(len(place)))
            if not (isinstance(place[key], dict | list) and place[key] and chance.random() < 0.7):
                break
            place = place[key]
        place[key] = chance.choice(odd)
        packed = base64.b64encode(zlib.compress(json.dumps(fields).encode() + b"\n" + motion))
        frames = [frame._replace(packed=packed.decode()), *replay.keyframes[1:]]
        try:
            load_replay(changed(keyframes=frames)).session_at(1.5)
        except GizmocadeError:
            refused += 1
    assert refused > 150


def test_each_kind_of_file_is_named_where_another_is_expected(changed, tmp_path):
    (board := tmp_path / "board.txt").write_text(FLIPPERS)
    (bikes := tmp_path / "round.json").write_text('{"format": 1, "players": 2, "inputs": []}')
    for reader, source, message in [
        (load_replay, board, "it is a board, not a replay"),
        (load_replay, "supernova", "it is a board, not a replay"),
        (load_replay, bikes, "it is a Light Bike replay"),
        (load, bikes, "it is a Light Bike replay"),
        (load, changed(), "it is a replay, not a board"),
    ]:
        with pytest.raises(GizmocadeError, match=message):
            reader(source)


def test_a_replay_is_never_written_as_a_picture_or_over_a_board(replay, tmp_path):
    (board := tmp_path / "board.json").write_text(FLIPPERS)
    for path, message in (tmp_path / "x.GIF", "is not a .gif file"), (board, "it is a board"):
        with pytest.raises(GizmocadeError, match=message):
            save_replay(replay, path)
    assert ([*tmp_path.iterdir()], board.read_text()) == ([board], FLIPPERS)


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_replay_has_no_time_before_its_start(seconds, replay):
    with pytest.raises(GizmocadeError, match="0 or more seconds"):
        replay.session_at(seconds)
