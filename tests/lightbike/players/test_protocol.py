import io
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.maps.arena import MapError
from gizmocade.lightbike.players import commands
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.players.protocol import PositionWriter, position_of, read_positions
from gizmocade.lightbike.rules import Input, Round
from tests.lightbike.bots import LANES, drawn
from tests.lightbike.test_fairness import random_round

POSITION = b"4 2\n1  #\n#  2\n"


def positions(data):
    return list(read_positions(io.BytesIO(data)))


def test_each_seat_sees_itself_as_1_and_trails_as_walls():
    game = Round.contest(LANES)
    writers = PositionWriter(), PositionWriter()

    def text(seat):
        return writers[seat].text_of(position_of(game, seat))

    assert text(0).decode() == LANES.text()
    game.tick([Input(0, Action.EAST), Input(1, Action.EAST)])
    assert text(0) == b"7 5\n#######\n##1   #\n#######\n##2 ###\n#######\n"
    assert text(1) == b"7 5\n#######\n##2   #\n#######\n##1 ###\n#######\n"


@pytest.mark.parametrize("seed", range(30))
def test_a_position_is_right_whatever_the_bikes_and_however_many_were_skipped(seed):
    game, replay = random_round(seed)
    writer = PositionWriter()
    for tick in range(0, game.ticks, 1 + seed % 3):
        position = position_of(replay.play(tick), 0)
        duel = replace(position, starts=position.starts[:2])
        assert writer.text_of(position) == duel.text().encode()


def test_the_nearest_rival_comes_first():
    game = Round(drawn("2....3.1"), players=3)
    assert position_of(game, 0).starts == ((7, 0), (5, 0), (0, 0))


@pytest.mark.parametrize(
    "data",
    [
        POSITION * 2,
        (POSITION * 2).replace(b"\n", b"\r\n"),
        (POSITION * 2).replace(b"\n", b"\r"),
        (POSITION * 2).replace(b"\n", b"\r\r\n"),
        b"\xef\xbb\xbf" + POSITION + b"\n\n" + POSITION.rstrip(),
    ],
)
def test_positions_are_read_however_they_are_spaced(data):
    assert [each.text().encode() for each in positions(data)] == [POSITION] * 2


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"hello\n", "line 4: a map starts with its width and height"),
        (b"4 2\n1  #\n# x2\n", "line 6: 'x' in column 3"),
        (b"4 2\n1 2#\n", "line 5: the map ends after 1 of its 2 rows"),
        (b"4 1\n1  #\n", "line 4: the map has no start 2"),
        (b"999 999\n", "line 4: the map is 999×999"),
        (b"\xff" * 10_000, "line 4: a map starts with its width and height"),
        (b"4 2\n" + b"#" * 10_000, "line 5: the row has 4096 cells"),
    ],
)
def test_a_fault_is_placed_in_the_whole_input(data, message):
    with pytest.raises(MapError, match=message):
        positions(POSITION + data)


def test_a_command_is_split_but_never_expanded():
    words = parse_bot(f"'{sys.executable}' 'two words' $HOME * ; #1")
    assert words == [sys.executable, "two words", "$HOME", "*", ";", "#1"]
    assert parse_bot(" Hard") is Level.HARD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must be a level's name or a command"),
        ("'open", "no closing quotation"),
        ("expert", "no program called expert, and the levels are easy, normal"),
        ("mine.py", 'as in "python3? mine.py"'),
        ("built", "is not executable" if sys.platform == "win32" else "write ./built"),
    ],
)
def test_a_bad_command_is_explained(text, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").touch()
    (tmp_path / "built").touch(0o755)
    with pytest.raises(GizmocadeError, match=message):
        parse_bot(text)


def test_on_windows_a_backslash_separates_folders(monkeypatch):
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform="win32"))
    words = parse_bot(rf'''"{sys.executable}" bots\new.py "C:\O'Brien\my maps\" %PATH%''')
    assert words[1:] == [r"bots\new.py", "C:\\O'Brien\\my maps\\", "%PATH%"]
