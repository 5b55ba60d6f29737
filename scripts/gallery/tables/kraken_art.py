"""Kraken's artwork: the beast in a shaft of light, over a wreck on the sea bed."""

import random

from scripts.gallery.tables.paint import Painter, oval, placed, spline, star, tapered
from scripts.gallery.tables.plan import Plan, Point

SKIN, SHADE, SHINE, SUCKER = "#a52a6e", "#4a1048", "#f0609a", "#ffc9b8"
HEAD = (0, 1.6), (3.2, 2.8), (5.3, 6.4), (5.1, 10.2), (4.5, 12), (5.2, 14.4), (4, 17.4), (0, 19.4)
ARMS = (
    (2.2, [(3.6, 15), (6.6, 15.6), (8.6, 13), (7.2, 9.4), (7.4, 6), (6, 4.4), (5.4, 5.4)]),
    (2.3, [(3.2, 16), (6.2, 18.4), (8.6, 21.4), (8.2, 25.2), (6, 26.6), (5, 25.4), (5.9, 24.7)]),
    (2.4, [(2, 17), (3.9, 20.6), (4.2, 24), (5.9, 27.6), (5.3, 30.6), (3.8, 31), (3.7, 29.8)]),
    (1.7, [(0.7, 18), (1.4, 20.4), (0.7, 22.2), (1.6, 23.8), (2.8, 23.6), (2.6, 22.7)]),
)
FISH = (-1, 0), (-0.4, -0.35), (0.5, -0.1), (1, -0.4), (1, 0.4), (0.5, 0.1), (-0.4, 0.35)
HULL = (-3, -1), (-1.6, -0.5), (1.3, -0.7), (1.4, -1.4), (2.6, -1.6), (2.2, 0.7), (-1.6, 0.9)
SAIL = (-1.2, -3.6), (0.7, -3.9), (1.1, -1.6), (0.4, -2), (0, -1.3), (-0.5, -1.9), (-1, -1.4)
INSTRUCTIONS = (
    "BREAK THE TEETH, THEN LOCK 2 BALLS IN THE RIGHT EYE",
    "RAMPS LIGHT THE LEFT EYE, WHICH STARTS A MODE",
    "PLAY ALL THREE MODES TO ENTER THE ABYSS",
)


def paint(plan: Plan) -> None:
    art, middle = Painter(plan, "#04202f"), plan.middle
    art.haze("Surface", "#17b5c0", (middle, 2), 22, 0.85)
    art.haze("Deep", "#0d6f8f", (middle, 31), 14, 0.6)
    for top, foot, width in (-6, -14, 2.4), (-2.5, -6, 1.8), (2, 4, 2.2), (5.5, 12, 3):
        ray = (top, 0), (top + width / 3, 0), (foot + width, 40), (foot - width, 40)
        art.shape("Sunbeam", "#a8fff2", placed(ray, (middle, 0)), opacity=0.05)
    _sea_bed(art, middle)
    for width, spine in ARMS:
        for flip in -1, 1:
            _arm(art, spline(placed(spine, (middle, 0), flip=flip)), width, flip)
    _head(art, middle)
    chance = random.Random(4)
    for _ in range(16):
        at = middle + chance.choice((-1, 1)) * chance.uniform(5.5, 10), chance.uniform(5, 36)
        art.disc("Bubble", "#c4fff8", at, chance.uniform(0.08, 0.24), opacity=0.4)
    art.haze("Panel", "#03141f", (middle, 29.6), 6.5, 0.6)
    art.trim(INSTRUCTIONS)
    for flip in -1, 1:
        art.shape(
            "Starfish", "#ff9a7a", star((middle + flip * 6.2, 31.1), 0.62, 0.24, 5, flip * 20)
        )
        art.shape("Compass", "#2fd6c8", star((middle + 0.7 + flip * 9.1, 1.9), 1.5, 0.3, 4))
        art.shape("Compass", "#ffd98a", star((middle + 0.7 + flip * 9.1, 1.9), 0.95, 0.25, 4, 45))
    art.title("#ffe9b0", "#03141f", 25.4, 2.1)


def _sea_bed(art: Painter, middle: float) -> None:
    art.shape("CompassRose", "#37c9d0", star((middle, 30), 5.4, 1.3, 8), opacity=0.13)
    ring = oval((middle, 30), 4.3, 4.3)
    art.line("CompassRing", "#37c9d0", 0.08, [*ring, ring[0]], opacity=0.3)
    art.haze("Treasure", "#ffc04d", (middle, 39.5), 5.5, 0.55)
    wreck = 3.6, 38
    art.line("Mast", "#02131c", 0.16, placed([(0.2, 0), (-0.4, -4.3)], wreck, 0.85))
    art.shape("Sail", "#4fa3a8", placed(SAIL, wreck, 0.85), opacity=0.8)
    art.shape("Hull", "#6b4a35", placed(HULL, wreck, 0.85))
    for x in -1, 0, 1:
        art.disc("Porthole", "#ffd98a", (wreck[0] + x, 38), 0.13, style="glow")
    for x, height, color in (15, 2.4, "#1fa88a"), (16.6, 4, "#ff7a6b"), (18.4, 4.8, "#1fa88a"):
        for lean in -0.7, 0.1, 0.8:
            stem = [(x + lean * n / 3 + 0.2 * (-1) ** n, 39.6 - height * n / 4) for n in range(5)]
            art.shape("Weed", color, tapered(spline(stem, 3), 0.45), opacity=0.75)
    dunes = spline([(0, 38.4), (4, 38.7), (8, 39.2), (13, 39), (17, 38.6), (20.6, 38.9)], 3)
    art.shape("Sand", "#0a3442", [*dunes, (20.6, 40), (0, 40)])
    for at in (8.6, 38.3), (10.4, 37.7), (11.8, 38.5):
        art.shape("Fish", "#ffd98a", placed(FISH, at, 0.45), opacity=0.7)


def _arm(art: Painter, spine: list[Point], width: float, flip: int) -> None:
    art.shape("ArmShade", "#2a0a30", tapered(spine, width + 0.3))
    art.shape("Arm", "#7c2060", tapered(spine, width))
    lit = placed(spine, (0.12 * flip, -0.15))
    art.shape("ArmShine", SKIN, tapered(lit, width * 0.5))
    for index in range(5, len(spine) - 3, 2):
        radius = 0.17 * width * (1 - index / len(spine)) + 0.03
        art.disc("Sucker", SUCKER, spine[index], radius, opacity=0.55)


def _head(art: Painter, middle: float) -> None:
    half = placed(HEAD, (middle, 0))
    outline = spline([*half, *placed(HEAD[-2::-1], (middle, 0), flip=-1)])[:-1]
    art.shape("HeadShade", SHADE, outline, style="glow")
    art.shape(
        "Head", SKIN, [(middle + (x - middle) * 0.95, 10.4 + (y - 10.4) * 0.97) for x, y in outline]
    )
    art.haze("HeadShine", SHINE, (middle - 0.6, 6.6), 5, 0.75)
    art.haze("Jaw", SHADE, (middle, 17), 4.4, 0.95)
    art.shape(
        "Mouth", "#1c0620", placed([(-1.5, 0), (0, 1.5), (1.5, 0), (0, -1.4)], (middle, 16.2))
    )
    for flip in -1, 1:
        eye = middle + flip * 3.3, 14.3
        art.haze("Glare", "#ffe14d", eye, 3, 0.55)
        art.shape("Eyelid", SHADE, oval(eye, 2.1, 1.5, -flip * 20))
        art.shape("Iris", "#ffc93d", oval(eye, 1.8, 1.2, -flip * 20), style="glow")
        brow = spline(
            placed([(1.1, 14.3), (2.4, 12.7), (4, 12.1), (5.6, 12.3)], (middle, 0), 1, flip)
        )
        art.shape("Brow", SHADE, tapered(brow[::-1], 1))
        for x, y, radius in (4, 6.2, 0.4), (4.3, 7.6, 0.25), (3.9, 10.3, 0.35), (0.7, 7, 0.22):
            art.disc("Spot", SUCKER, (middle + flip * x, y), radius, opacity=0.3)
