"""The lessons as a class meets them: in the window, and on a worksheet."""

import pytest

from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.instruments.series import graphs_of
from gizmocade.desktop.gizmoball.render.exporter import Exporter
from gizmocade.desktop.gizmoball.render.overlays.traces import ShownMarks
from gizmocade.gizmoball import Session, load
from gizmocade.gizmoball.boards import LESSONS, description
from gizmocade.gizmoball.instruments.tracks import tracks_of
from gizmocade.gizmoball.session.kept import KEPT
from tests.desktop.gizmoball.editor.user import User
from tests.desktop.helping import tap


def graphs(name, seconds, ball=0):
    tracks = tracks_of(Session(load(name)), seconds, ())
    return graphs_of(tracks, tracks[ball], seconds, 20)


def latest(graph):
    return {line.label: round(line.values[-1], 6) for line in graph.lines}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_asks_and_waits_for_a_key(name, arcade, qtbot, wait):
    assert description(name).endswith("?")
    arcade.push(screen := modes.play_screen(arcade, Opened(load(name), name)))
    qtbot.waitUntil(lambda: screen.runner.game is not None, timeout=200_000)
    for key, has_run in ("1", False), ("Space", True), ("R", False), ("Return", True):
        User(arcade).keys(key)
        wait(0.1)
        assert bool(screen.runner.game.simulation.time) == has_run


def test_a_collision_shows_both_balls_and_what_is_conserved():
    for seconds, striker in (1, 1), (2, 0):
        momentum, _, energy = graphs("unequal-masses", seconds)
        target = 1 - striker
        assert latest(momentum) == {"Equal": 6 * striker, "EqualTarget": 6 * target, "both": 6}
        assert latest(energy) == {
            "Equal": 18 * striker,
            "EqualTarget": 18 * target,
            "all balls": 90,
        }
    assert latest(graphs("unequal-masses", 2, 4)[0]) == {"Light": -3, "LightTarget": 9, "both": 6}


@pytest.mark.parametrize("name", LESSONS)
def test_a_colour_means_one_thing_in_all_the_graphs(name, qapp):
    meanings = {}
    for graph in graphs(name, 2):
        for label, color, *_ in graph.lines:
            meaning = "sum" if label in ("both", "all balls") else label
            assert meanings.setdefault(color.name(), meaning) == meaning


def test_a_worksheet_is_white_with_a_scale_and_no_keys(qapp):
    board = load("ramp-race")
    exporter = Exporter(board, 500, Session(board), with_scale=True, light=True)
    exporter.show_marks(ShownMarks(True, 0.2), 3)
    exporter.run(3)
    image, drawing = exporter.image(), exporter.svg().decode()
    assert image.pixelColor(40, 60).name() == "#ffffff"
    assert max(image.width(), image.height()) <= 500
    for words in "5 L", "A picture every 0.2 s", "10.85 L/s at 2.82 s", 'fill="#ffffff"':
        assert words in drawing
    assert "#0c1024" not in drawing
    for name in LESSONS:
        assert not any("Press" in str(part.own_parameters) for part in load(name).parts.values())


def test_a_gamepad_works_a_lesson_which_opens_afresh_next_time(arcade, qtbot, wait):
    for _ in range(2):
        arcade.push(screen := modes.play_screen(arcade, Opened(load("pendulum"), "pendulum")))
        qtbot.waitUntil(lambda: arcade.top.runner.game is not None, timeout=200_000)
        assert screen.runner.game.timeline.length == 0
        tap(arcade, "X A")
        assert screen.instruments.on == {"traces", "velocity arrows"}
        arcade.activateWindow()
        qtbot.waitUntil(arcade.isActiveWindow)
        tap(arcade, "A")
        wait(0.5)
        assert screen.runner.game.timeline.length
        arcade.back()
    assert not KEPT.all(arcade.store)
