import random

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from gizmocade.desktop.gizmoball.render.ball_sprites import BallBatch
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.gizmoball.render.pieces import placed_pieces
from gizmocade.desktop.gizmoball.render.scenery import Scenery
from gizmocade.gizmoball import Ball, EditError, Gizmo, Simulation, edits, parse
from gizmocade.gizmoball.model import kinds
from tests.desktop.gizmoball.boards import EVERY_KIND

pytestmark = pytest.mark.usefixtures("themed")

SIDE = 400
AREA = QRectF(0, 0, SIDE, SIDE)
CAMERA = Camera(20)


def drawn(paint):
    """Red, green and blue, by row and column."""
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(SIDE, SIDE, 4)
    return pixels[..., 2::-1].astype(int)


def running(text, ticks, *triggers):
    board = parse("Gravity 0\nFriction 0 0\n" + text)
    simulation = Simulation(board)
    action = MovingLayer(board, simulation)
    for name in triggers:
        simulation.trigger(name)
    for _ in range(ticks):
        simulation.step()
        action.record()
    return action


def light(action, x, y, fraction=1.0):
    picture = drawn(lambda painter: action.paint(painter, CAMERA, AREA, fraction))
    return picture[round(y * 20), round(x * 20)].sum()


def test_every_kind_has_a_look():
    assert set(LOOKS) == set(kinds.KINDS)


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_zooming_keeps_the_point_under_the_pointer(ratio):
    camera, pointer = Camera.fitting(200, 120, AREA, ratio), QPointF(123, 210)
    assert AREA.contains(camera.rect_of((0, 0, 200, 120)))
    for _ in range(20):
        closer = camera.zoomed(1.2, pointer)
        assert closer.scale > camera.scale
        assert (closer.to_screen(*camera.to_board(pointer)) - pointer).manhattanLength() <= 1
        camera = closer


def test_walls_of_one_colour_hide_the_edges_between_them():
    board = parse("Square A 0 0\nSquare B 1 0\nTriangle C 2 0\nSquare D 0 1\nColor D #ff0000")
    top, right, _, left = 1, 2, 4, 8
    joined = [piece.joined for piece, _, _ in placed_pieces(board.gizmos.values())]
    assert joined == [right, left | right, top << 2, 0]  # a triangle's left edge is its third


@pytest.mark.parametrize("cell", [3.3, 9.5, 20, 70])
def test_refreshing_a_region_gives_the_same_picture_as_drawing_afresh(cell):
    chance, board, camera = random.Random(1), parse(EVERY_KIND), Camera(cell, 5, 5)
    scenery = Scenery(board, building=True)
    drawn(lambda painter: scenery.paint(painter, camera, AREA))
    for number in range(60):
        kind = chance.choice([*kinds.KINDS, *[kinds.SQUARE] * 9])
        new = Gizmo(kind, f"G{number}", chance.randrange(7), chance.randrange(7))
        old = board.gizmo_at(new.x, new.y)
        try:
            board.apply(edits.Delete([old.name]) if old else edits.Add([new]))
        except EditError:
            continue
        scenery.refresh((old or new).box)
    fresh = drawn(lambda painter: Scenery(board, building=True).paint(painter, camera, AREA))
    assert abs(drawn(lambda painter: scenery.paint(painter, camera, AREA)) - fresh).max() <= 2


def test_a_ball_moves_by_fractions_of_a_pixel():
    def middle(pixels):
        crowd = BallBatch.of([Ball("B", 5 + pixels / 20, 5)], 1)
        columns = drawn(lambda painter: crowd.draw(painter, 20)).sum(axis=(0, 2))
        return np.average(range(SIDE), weights=columns)

    strides = np.diff([middle(quarters / 4) for quarters in range(6)])
    assert strides == pytest.approx([0.25] * 5, abs=0.1)


@pytest.mark.parametrize("kind", ["LeftFlipper", "RightFlipper"])
@pytest.mark.parametrize("turns", range(4))
def test_a_flipper_is_drawn_where_the_engine_has_it(kind, turns):
    action = running(f"{kind} F 5 5\n" + "Rotate F\n" * turns, 10, "F")
    _, raised_tip = action.history.simulation.to_board()["F"].shape.points
    _, resting_tip = action.history.simulation.gizmos[0].shape.points
    assert light(action, *raised_tip) > 500
    assert light(action, *resting_tip) < 50


def test_a_bumper_flashes_and_fades_unless_effects_are_off():
    board = "Circle C 5 5"
    assert light(running(board, 0), 5.5, 5.5) == 0
    assert light(running(board, 30, "C"), 5.5, 5.5) == 0
    action = running(board, 1, "C")
    assert light(action, 5.5, 5.5) > 500
    action.effects = False
    assert light(action, 5.5, 5.5) == 0


def test_only_a_fast_ball_has_a_trail():
    assert light(running("Ball B 2 5 30 0", 10), 6, 5) > 50
    assert light(running("Ball B 6.5 5 3 0", 10), 6, 5) == 0


def test_a_ball_is_drawn_between_ticks():
    action = running("Ball B 2 5 120 0", 1)
    action.effects = False
    assert light(action, 3, 5, fraction=0.5) > 600


def test_nothing_is_drawn_between_two_portals():
    board = "Portal P 5 5\nPortal Q 8 5\nConnect P Q\nBall B 4 5.5 30 0"
    for ticks in range(1, 6):
        assert light(running(board, ticks), 7, 5.5, fraction=0.5) == 0


def test_balls_keep_their_colours_when_another_goes():
    board = "Sink S 1 1\nBall Gone 2.5 1.5 -9 0\nBall Red 9 9 0 0\nColor Red #ff0000"
    action = running(board, 20)
    red, green, _ = drawn(lambda painter: action.paint(painter, CAMERA, AREA))[182, 182]
    assert len(action.history.ids) == 1
    assert red > 150 > 60 > green
