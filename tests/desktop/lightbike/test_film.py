"""Replays as GIFs, from the window and from the command line."""

import io

import pytest
from click.testing import CliRunner
from PIL import Image
from PySide6.QtWidgets import QFileDialog

from gizmocade.cli.lightbike import command
from gizmocade.desktop.lightbike.render import film, style
from gizmocade.desktop.lightbike.replay import RoundReplayScreen
from gizmocade.lightbike.session.replay_file import parse_replay

ROUND = '{"format": 1, "speed": 12, "inputs": [[20, 0, "left"]]}'  # it ends at tick 56

pytestmark = pytest.mark.usefixtures("themed")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("round.json", "round.gif"):
        (tmp_path / name).write_text(ROUND)
    return tmp_path


def test_the_window_and_the_command_give_the_same_gif_of_the_round(
    folder, arcade, qtbot, monkeypatch
):
    assert CliRunner().invoke(command, "replay round.json -o a.gif").exit_code == 0
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(folder / "b"), ""))
    arcade.push(RoundReplayScreen(arcade, parse_replay(ROUND)))
    with qtbot.waitSignal(arcade.top.export.ended, timeout=120_000):
        qtbot.keyClick(arcade.top, "g")
    content = (folder / "a.gif").read_bytes()
    assert content == (folder / "b.gif").read_bytes()
    gif, trail = Image.open(io.BytesIO(content)), (170, 100)
    assert (gif.n_frames, max(gif.size)) == (74, 640)
    assert max(gif.convert("RGB").getpixel(trail)) < 80
    gif.seek(gif.n_frames - 1)
    row = [gif.convert("RGB").getpixel((x, trail[1])) for x in range(150, 200)]
    assert max(blue for _, _, blue in row) >= style.PLAYER_COLORS[0].blue() - 20


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("round.json -o a.png", "must end in .gif"),
        ("round.gif -o round.gif", "the replay itself"),
        ("round.json -o no/a.gif", "folder cannot be found"),
    ],
)
def test_an_unfit_output_is_refused(folder, words, said):
    result = CliRunner().invoke(command, f"replay {words}")
    assert said in f"{result.output}{result.exception}"
    assert (result.exit_code > 0, (folder / "round.gif").read_text()) == (True, ROUND)


def test_a_long_round_is_speeded_up_to_fit(monkeypatch):
    monkeypatch.setattr(film, "LONGEST", 2)
    slow = parse_replay('{"format": 1, "speed": 1, "inputs": []}')
    assert film.RoundFilm(slow, 100).seconds == pytest.approx(2 + film.RESULT_SECONDS)
