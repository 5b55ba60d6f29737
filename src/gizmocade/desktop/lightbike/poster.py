"""The launcher's picture: a short round, played by the game itself."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gizmocade.desktop.lightbike.render.scene import draw_still
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.rules import Input, Round

SIDE = 17  # cells
STARTS = ((2, 14), (14, 2))
ROUTES = ("nnnnnnnnnnnneeeesssssswwsssssseeeeeennn", "wwwwwwsseeeeeesssssssssswwnnnnnnnnwwwws")
MOVES = {"n": Action.NORTH, "e": Action.EAST, "s": Action.SOUTH, "w": Action.WEST}


def paint(painter: QPainter, square: QRectF) -> None:
    game = Round.contest(Map(SIDE, SIDE, bytes(SIDE * SIDE), STARTS))
    for moves in zip(*ROUTES, strict=True):
        game.tick([Input(player, MOVES[move]) for player, move in enumerate(moves)])
    draw_still(painter, square, game)
