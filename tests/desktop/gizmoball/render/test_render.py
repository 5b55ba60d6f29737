import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageSequence
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gizmocade.cli.main import arcade as command
from gizmocade.gizmoball import load, save
from tests.desktop.gizmoball.boards import EVERY_KIND, QUICK_GAME

TITLE = '</title><script>&"x"'


@pytest.fixture
def render(themed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text(f"{EVERY_KIND}KeyConnect key W down R\nTitle {TITLE}")

    def render(words):
        return CliRunner().invoke(command, f"gizmoball render board.txt --size 428 {words}")

    return render


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def picture(path):
    with Image.open(path) as image:
        return pixels(image)


def at(picture, x, y):
    return picture[14 + round(y * 20), 14 + round(x * 20)]


def test_a_picture_shows_the_moment_asked_for(render):
    render("-o start.png")
    render("-o later.png --seconds 0.2 --key 0:W:down")
    start, later = picture("start.png"), picture("later.png")
    assert start.shape == (428, 428, 3)
    assert at(start, 3.5, 12)[0] > 200 > 50 > at(later, 3.5, 12)[0]  # the red ball
    assert at(later, 11.3, 14.25)[0] > 200 > 50 > at(start, 11.3, 14.25)[0]  # the flipper's tip


@pytest.mark.parametrize("seconds", [0, 0.3])
def test_an_svg_is_vectors_and_looks_like_the_png(seconds, render):
    render(f"-o a.png --seconds {seconds}")
    render(f"-o a.svg --seconds {seconds}")
    drawing = ElementTree.parse("a.svg")
    assert drawing.findtext("{*}title") == TITLE
    assert drawing.find(".//{*}image") is None
    image = QImage(428, 428, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer("a.svg").render(painter)
    image.save("svg.png")
    assert abs(picture("svg.png") - picture("a.png")).mean() < 1.5


def test_a_gif_has_the_frames_that_pictures_have(render):
    render("-o a.gif --start 0.2 --seconds 0.4")
    render("-o last.png --seconds 0.56")
    with Image.open("a.gif") as film:
        assert film.info["loop"] == 0
        frames = [(pixels(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    assert [duration for _, duration in frames] == [40] * 10
    error = abs(frames[-1][0] - picture("last.png"))
    assert error.mean() < 1.5
    assert error.max() < 40


@pytest.mark.parametrize(("options", "count"), [("--seconds 0", 1), ("--seconds 0.2", 5)])
def test_a_gif_of_a_board_where_nothing_moves(options, count, render, tmp_path):
    (tmp_path / "board.txt").write_text("Square S 1 1")
    render(f"-o a.gif {options}")
    with Image.open("a.gif") as film:
        assert film.n_frames == count


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("-o a.jpg", 2, ".png, .svg or .gif"),
        ("-o a.png --seconds nan", 2, "is not a time"),
        ("-o a.png --fps 50", 2, "for a GIF"),
        ("-o a.gif --seconds 601", 2, "600 s at most"),
        ("-o missing/a.gif --seconds 600", 1, "cannot write"),
    ],
)
def test_a_bad_job_is_refused_before_any_work(words, status, message, render):
    result = render(words)
    assert (result.exit_code, message in result.output) == (status, True)


def test_rendering_needs_no_display_and_playing_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}

    def run(*words):
        line = [sys.executable, "-m", "gizmocade", "gizmoball", *words]
        return subprocess.run(line, env=bare, capture_output=True, text=True, cwd=tmp_path)

    (tmp_path / "board.txt").write_text(EVERY_KIND)
    assert run("render", "board.txt", "-o", "a.png").stderr == ""
    assert picture(tmp_path / "a.png").shape == (988, 988, 3)
    if sys.platform == "linux":
        assert "there is no display" in run().stderr


@pytest.mark.parametrize("suffix", ["png", "svg", "gif"])
@pytest.mark.parametrize(
    ("option", "marked"),
    [("--traces", [True, True, False]), ("--strobe 0.4", [True, False, False])],
)
def test_traces_and_strobes_show_where_a_ball_has_been(render, suffix, option, marked):
    Path("board.txt").write_text("Gravity 0\nFriction 0 0\nBall B 2.5 10.5 10 0")
    assert render(f"-o a.{suffix} --seconds 1.2 {option}").exit_code == 0
    if suffix == "svg":
        drawing = QSvgRenderer("a.svg")
        image = QImage(drawing.defaultSize(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            drawing.render(painter)
        image.save("a.png")
    with Image.open("a.gif" if suffix == "gif" else "a.png") as image:
        last = [pixels(frame) for frame in ImageSequence.Iterator(image)][-1]
    cell = (last.shape[1] - 28) / 20  # the scale's strip leaves the board less room

    def light(x, y):
        return last[int(14 + y * cell), int(14 + x * cell)].sum()

    assert [light(x, 10.5) > light(x, 5.5) + 30 for x in (6.5, 8.5, 18.5)] == marked


@pytest.mark.parametrize(
    "options", ["--traces", "--strobe 0 --seconds 1", "--traces --seconds 601"]
)
def test_marks_need_a_run_of_a_sensible_length(render, options):
    assert render(f"-o a.png {options}").exit_code == 2


def test_a_film_of_a_game_shows_its_score_and_its_lives(render):
    Path("board.txt").write_text(QUICK_GAME)
    render("-o a.gif --seconds 0.3")
    with Image.open("a.gif") as film:
        first, *_, last = (pixels(frame)[:28] for frame in ImageSequence.Iterator(film))
    lives, score = (abs(first - last)[:, side].max() for side in (np.s_[:60], np.s_[-60:]))
    assert min(lives, score) > 100


def test_a_gif_has_no_bands_in_its_gradients(render):
    """Seen from a distance, in blocks of 8 by 8, it is within a level of the picture."""
    save(load("pendulum"), "board.txt")
    render("-o a.gif --seconds 0 --size 640")
    render("-o a.png --size 640")
    error = (picture("a.gif") - picture("a.png"))[:520, :624].reshape(65, 8, 78, 8, 3).mean((1, 3))
    assert np.sqrt((error**2).mean()) < 1
