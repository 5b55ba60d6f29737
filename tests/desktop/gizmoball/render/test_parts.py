"""How pinball parts are drawn, at rest and in play."""

import random
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gizmocade.desktop.gizmoball.render import still
from gizmocade.desktop.gizmoball.render.exporter import Exporter
from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS
from gizmocade.desktop.gizmoball.render.parts.index import painted_box
from gizmocade.desktop.gizmoball.render.parts.sprites import PartSprites, part_sprites_at
from gizmocade.desktop.gizmoball.render.scenery import Scenery
from gizmocade.desktop.gizmoball.render.strokes import in_cells
from gizmocade.gizmoball import edits, parse
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS
from gizmocade.gizmoball.model.pinball.figures import along
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.session.session import Session
from tests.desktop.gizmoball.render.test_art import AREA, CAMERA, drawn, light, running
from tests.gizmoball.starter import STARTER

pytestmark = pytest.mark.usefixtures("themed")
every_kind = pytest.mark.parametrize("kind", PART_KINDS, ids=repr)


def scenery(board, *, building=False):
    board = parse(board) if isinstance(board, str) else board
    return drawn(lambda painter: Scenery(board, building=building).paint(painter, CAMERA, AREA))


def frame(action):
    return drawn(lambda painter: action.paint(painter, CAMERA, AREA))


def go_on(action, ticks):
    for _ in range(ticks):
        action.history.simulation.step()
        action.record()


def test_a_table_that_is_prepared_makes_no_sprite_in_play(monkeypatch):
    part_sprites_at.cache_clear()
    parts = "Lamp L 5 5 0.5 0\nFlipper F 9 9 3 30 -20\nAward A 1 1\nFanfare A big\n"
    action = running(parts + "When A given L on\nWhen A given F raise", 0)
    frame(action)
    for _ in range(40):
        action.prepare(CAMERA.cell)
    made = []
    monkeypatch.setattr(PartSprites, "_make", lambda _, *picture: made.append(picture))
    action.history.simulation.trigger("A")
    for _ in range(30):
        go_on(action, 1)
        frame(action)
    assert light(action, 5, 5) > 400
    assert not made


@every_kind
def test_a_part_is_painted_and_stays_within_its_box(kind):
    part, look = Part(kind, "P", kind.sample).moved(10, 10).turned(25, 10, 10), PART_LOOKS[kind]
    if "label" in {parameter.name for parameter in kind.parameters}:
        part = part.with_parameters(label="WWW gj WWW")

    def paint(painter):
        with in_cells(painter, 20):
            look.all_still(painter, [part])
            look.flash(painter, part)
            for pose in (0, 0.5, 1):
                look.posed(painter, part, pose)

    picture = drawn(paint)
    assert picture.max() > 150
    left, top, right, bottom = (round(side * 20) for side in painted_box(part))
    picture[top - 2 : bottom + 2, left - 2 : right + 2] = 0
    assert not picture.any()
    assert drawn(lambda painter: painter.drawPixmap(0, 0, still.icon(kind, 32))).max() > 120


@pytest.mark.parametrize("thickness", [0.1, 0.6])
def test_walls_join_without_a_seam(thickness):
    def walls(*spans):
        lines = (f"Wall W{a} {a} 5 {b} 5\nThickness W{a} {thickness}\n" for a, b in spans)
        return scenery("".join(lines))[:, 100:300]

    assert abs(walls((2, 9), (9, 18)) - walls((2, 18))).max() <= 12


def test_rule_parts_are_seen_only_in_the_editor_where_a_counter_shows_its_goal():
    wall, counter = "Wall W 1 1 2 2\n", "Counter C 9 9\nGoal C "
    assert (scenery(wall + counter + "3") == scenery(wall)).all()
    assert not frame(running(wall + counter + "3", 1)).any()
    three, eight = (scenery(wall + counter + goal, building=True) for goal in "38")
    assert (three != eight).any()


def test_the_editors_grid_shows_through_dark_artwork():
    board = "Disc D 10 10 5\nColor D black"
    assert not scenery(board)[200, 190:210].any()
    assert scenery(board, building=True)[210, 190:210].any()


def test_refreshing_after_edits_gives_the_same_picture_as_drawing_afresh():
    chance, board = random.Random(1), parse(STARTER)
    cached = Scenery(board, building=True)
    drawn(lambda painter: cached.paint(painter, CAMERA, AREA))
    for name in ["LockLamp", *chance.sample(sorted(set(board.parts) - {"LockLamp"}), 12)]:
        box = board[name].box
        board.apply(edits.Delete([name]))
        cached.refresh(box)
    picture = drawn(lambda painter: cached.paint(painter, CAMERA, AREA))
    assert (abs(picture - scenery(board, building=True)) > 24).mean() < 0.0002


@pytest.mark.parametrize(("rest", "raised"), [(30, -20), (150, 200)])
def test_a_free_flipper_is_drawn_where_the_engine_has_it(rest, raised):
    action = running(f"Flipper F 9 9 4 {rest} {raised}\nKeyConnect key Q down F", 0)
    tips = along(9, 9, rest, 3.9), along(9, 9, raised, 3.9)
    assert [light(action, *tip) > 500 for tip in tips] == [True, False]
    action.history.simulation.press("Q")
    go_on(action, 20)
    assert [light(action, *tip) > 500 for tip in tips] == [False, True]


@pytest.mark.parametrize(("start", "seen"), [("off", {False}), ("on", {True}), ("blink", {0, 1})])
def test_a_lamp_shows_its_state_even_with_effects_off(start, seen):
    action, states = running(f"Lamp L 5 5 1 0\nStart L {start}", 0), set()
    action.effects = False
    for _ in range(8):
        go_on(action, 4)
        states.add(light(action, 5, 5) > 300)
    assert states == seen


@pytest.mark.parametrize(
    "board",
    [
        "DropTarget P 5 4 5 6",
        "Spinner P 5 4 5 6",
        "Gate P 5 4 5 6",
        "Sensor P 5 5 0.6",
        "Post P 5.5 5 0.6\nKick P 9",
        "Wall P 5 4 5 6\nKick P 9",
    ],
)
def test_a_part_answers_a_ball(board):
    action = running(board + "\nBall B 4 5.1 30 0", 0)
    before = frame(action)[75:90, 85:115]
    go_on(action, 4)
    assert abs(frame(action)[75:90, 85:115] - before).max() > 60


def test_a_plunger_shows_its_pull():
    action, pictures = running("Plunger P 5 5 270\nKeyConnect key Q down P", 0), set()
    action.history.simulation.press("Q")
    for _ in range(4):
        go_on(action, 12)
        pictures.add(frame(action).tobytes())
    assert len(pictures) == 4


def test_a_ramp_tints_the_ball_under_it_and_not_the_ball_on_it():
    def blue(layer):
        ball = f"Ball B 10 5 0 0\nColor B #ff0000\nLayer B {layer}"
        return frame(running("Ramp R 2 0 2 5 18 5\nColor R #0000ff\n" + ball, 1))[102, 202, 2]

    assert blue("table") > blue("ramp") + 25


def test_a_locked_ball_leaves_its_saucer_and_waits_beside_it():
    board = "BallRadius 0.5\nSaucer S 9 5 0.6 90\nHold S 0\nBall B 7 5 20 0\nBall C 1 1 0 0"
    action = running(board, 40)
    assert (light(action, 9, 5) > 400, light(action, 9, 3.85) > 400) == (True, False)
    action.history.simulation.trigger("S", "lock")
    go_on(action, 1)
    assert (light(action, 9, 5) > 400, light(action, 9, 3.85) > 400) == (False, True)


@pytest.mark.parametrize("radius", [0.1, 0.25, 1])
def test_a_ball_has_the_radius_of_its_board(radius):
    text = f"BallRadius {radius}\nBall B 10 10 0 0"
    at_rest = drawn(lambda painter: still.draw_moving_parts(painter, CAMERA, parse(text)))
    for picture in (at_rest, frame(running(text, 1))):
        assert (picture[200].sum(axis=1) > 330).sum() == pytest.approx(40 * radius, abs=3)


def test_all_that_changes_between_frames_is_within_their_extents():
    action, boxes = running(STARTER.replace("Gravity 35", "") + "Gravity 35", 0), []
    run = action.history.simulation
    before = frame(action)
    run.trigger("Jackpot")
    run.trigger("Plunger")
    run.trigger("LockLamp", "blink")
    run.trigger("Target1", "drop")
    for _ in range(130):
        go_on(action, 1)
        earlier, boxes = boxes, action.extent(20, 1) or [(0, 0, 20, 40)]
        before, change = (now := frame(action)), abs(now - before)
        for box in earlier + boxes:
            left, top, right, bottom = (round(side * 20) for side in box)
            change[max(top - 4, 0) : bottom + 4, max(left - 4, 0) : right + 4] = 0
        assert not change.any()


def test_a_fanfare_lights_the_rim_unless_effects_are_off():
    board = "Award A 5 5\nFanfare A small"
    assert light(running(board, 60, "A"), 0.2, 10) == 0
    action = running(board, 15, "A")
    assert light(action, 0.2, 10) > 100
    action.effects = False
    assert light(action, 0.2, 10) == 0


@pytest.mark.parametrize("playing", [False, True])
def test_an_svg_is_the_same_picture_and_keeps_labels_as_text(playing):
    words = '</text><script>&"x"'
    board = parse(STARTER + f"Label Name {words}\nLabel LockLamp {words}")
    exporter = Exporter(board, 500, Session(board) if playing else None)
    svg, image = exporter.svg(), exporter.image()
    elements = list(ElementTree.fromstring(svg).iter())
    assert [each.text for each in elements if each.tag.endswith("text")].count(words) >= 2
    assert not [each for each in elements if each.tag.endswith(("script", "image"))]
    redrawn = QImage(image.size(), image.format())
    with QPainter(redrawn) as painter:
        QSvgRenderer(svg).render(painter)
    one, other = (
        np.frombuffer(each.constBits(), np.uint8).astype(int) for each in (image, redrawn)
    )
    assert abs(one - other).mean() < 3
