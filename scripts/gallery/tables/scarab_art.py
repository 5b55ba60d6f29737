"""Scarab's artwork: pyramids at dusk, above a winged beetle in gold and lapis."""

import random

from scripts.gallery.tables.paint import Painter, oval, placed, spline, star, tapered
from scripts.gallery.tables.plan import Plan, Point, toward

GOLD, LAPIS, JADE, CORAL, NIGHT = "#f2b93b", "#1d46b8", "#17a897", "#c8452e", "#0c1040"
HORIZON = 18.6
INSTRUCTIONS = (
    "BREAK THE SEALS, THEN LOCK 2 BALLS IN THE TOMB",
    "RAMPS LIGHT THE OASIS, WHICH STARTS A MODE",
    "PLAY ALL THREE MODES TO BRING THE ECLIPSE",
)


def paint(plan: Plan) -> None:
    art = Painter(plan, "#161457")
    _sky(art)
    _pyramid(art, (4.8, 12.6), 5.6)
    _pyramid(art, (20, 14.2), 4.4)
    _pyramid(art, (13.4, 9.4), 8.2)
    art.shape(
        "Door", "#2a1220", placed([(-1.7, 0), (-1.3, -3.6), (1.3, -3.6), (1.7, 0)], (13.4, HORIZON))
    )
    for y, swell, color in (18.4, 0.4, "#a85426"), (20.2, -0.7, "#6e3226"), (22.4, 0.8, "#3b1d38"):
        crest = spline([(x * 4.8, y + swell * (-1) ** x) for x in range(6)])
        art.shape("Dune", color, [*crest, (24, 40), (0, 40)])
        art.line("DuneCrest", GOLD, 0.06, crest, opacity=0.5)
    crest = spline([(0, 25.6), (5, 24.6), (11.3, 23.8), (17.6, 24.6), (24, 25.8)])
    art.shape("Floor", NIGHT, [*crest, (24, 40), (0, 40)])
    art.line("FloorEdge", GOLD, 0.1, crest, opacity=0.8)
    art.haze("FloorGlow", LAPIS, (plan.middle, 33), 11, 0.7)
    art.shape("Pool", "#1cc4d6", oval((19, 13.2), 2, 1.3), style="glow", opacity=0.8)
    _palm(art, (20.6, 19.6), -1)
    _palm(art, (1, 19.8), 1)
    for radius, opacity in (5.2, 0.4), (4.7, 0.2):
        ring = oval((plan.middle, 30.2), radius, radius * 0.85)
        art.line("Ring", GOLD, 0.06, [*ring[24:], *ring[:19]], opacity=opacity)
    art.shape("Sunburst", "#4f8dff", star((plan.middle, 30.2), 4.4, 2.2, 16), opacity=0.14)
    for y in 38.9, 39.4:
        ripples = [(x * 0.8, y + 0.22 * (-1) ** x) for x in range(29)]
        art.line("River", "#2fb7e0", 0.14, ripples, opacity=0.6)
    art.haze("BeetleGlow", GOLD, (plan.middle, 38), 3.5, 0.5)
    _beetle(art, (plan.middle, 38))
    art.trim(INSTRUCTIONS)
    for flip in -1, 1:
        _ankh(art, (plan.middle + flip * 7.05, 30.1), 0.5)
        _ankh(art, (12 + flip * 10.3, 1.7), 0.85)
        _lotus(art, (plan.middle + flip * 9.6, 38.6), 1.8)
    art.title("#ffdf80", NIGHT, 25.5, 2.1)


def _sky(art: Painter) -> None:
    sun = 13.4, 9.6
    art.haze("Dusk", "#c2357a", (12, 19), 19, 0.9)
    art.haze("Afterglow", "#ff9a2e", (13, 16), 13, 0.95)
    art.shape("Rays", "#ffd76b", star(sun, 17, 3.2, 18), opacity=0.13)
    art.disc("Sun", "#ffb43d", sun, 3.3, style="glow")
    art.haze("SunShine", "#fff6cf", sun, 3.3, 0.95)
    chance = random.Random(2)
    for step in range(14):
        at = toward((12, 12), 195 + step * 11.5, chance.uniform(8.8, 11.2))
        art.shape("Star", "#fff1c9", star(at, chance.uniform(0.14, 0.3), 0.05, 4), opacity=0.8)


def _pyramid(art: Painter, apex: Point, half: float) -> None:
    x, y = apex
    foot = HORIZON + 0.8
    left, edge, right = (x - half, foot), (x + half * 0.38, foot), (x + half, foot)
    art.shape("PyramidFace", "#b8722a", [apex, left, edge])
    art.shape("PyramidShade", "#56283a", [apex, edge, right])
    for course in range(2, 10):
        share = course / 10
        ends = [(x + (end[0] - x) * share, y + (foot - y) * share) for end in (left, right)]
        art.line("Course", "#3b1d28", 0.05, ends, opacity=0.5)
    cap = [(x + (end[0] - x) * 0.16, y + (foot - y) * 0.16) for end in (left, right)]
    art.shape("Capstone", "#ffe9a0", [apex, *cap], style="glow")


def _palm(art: Painter, root: Point, flip: int) -> None:
    trunk = spline(placed([(0, 0), (0.1, -1.8), (0.7, -3.6)], root, flip=flip))
    art.line("Trunk", "#2a1220", 0.25, trunk)
    for x, y in (-1.7, 0.7), (-1.4, -0.5), (0.2, -1.2), (1.5, -0.4), (1.8, 0.8):
        frond = placed([(0, 0), (x * 0.55, y * 0.5 - 0.4), (x, y)], trunk[-1])
        art.shape("Frond", "#0f5c4a", tapered(spline(frond, 3), 0.5))


def _beetle(art: Painter, at: Point) -> None:
    for flip in -1, 1:
        shoulder = at[0] + flip * 0.6, at[1]
        for reach, color in (7.6, "#2f62e0"), (5.4, JADE), (3.3, CORAL):
            for step in range(5):
                angle, length = 90 - flip * (97 - step * 8.5), reach * (1 - step * 0.11)
                centre = toward(shoulder, angle, length * 0.64)
                art.shape("Feather", color, oval(centre, length * 0.36, reach / 22, angle, 10))
        edge = placed([(0, -0.3), (3, -0.75), (7.8, -1.4)], shoulder, flip=flip)
        art.shape("WingEdge", GOLD, tapered(spline(edge), 0.4))
        for leg in [(0.5, -0.7), (1.2, -1.3), (0.6, -2)], [(0.6, 0.8), (1.3, 1.3), (0.9, 2)]:
            art.line("Leg", GOLD, 0.13, placed(leg, at, flip=flip))
    for y, wide, tall in (-1.1, 0.42, 0.34), (-0.5, 0.75, 0.48), (0.65, 0.85, 1.05):
        art.shape("ShellRim", GOLD, oval((at[0], at[1] + y), wide + 0.1, tall + 0.1, sides=16))
        art.shape("Shell", "#0f8f8a", oval((at[0], at[1] + y), wide, tall, sides=16))
    art.line("Seam", GOLD, 0.08, placed([(0, -0.35), (0, 1.7)], at))


def _lotus(art: Painter, at: Point, size: float) -> None:
    for angle, color in (205, JADE), (335, JADE), (235, "#4f8dff"), (305, "#4f8dff"), (270, GOLD):
        petal = oval(toward(at, angle, size / 2), size / 2, size / 7, angle, 10)
        art.shape("Lotus", color, petal)


def _ankh(art: Painter, at: Point, size: float) -> None:
    loop = placed([(0, 0), (-0.6, -0.8), (0, -1.4), (0.6, -0.8), (0, 0)], at, size)
    for points in (
        loop,
        placed([(-0.7, 0), (0.7, 0)], at, size),
        placed([(0, 0), (0, 1.4)], at, size),
    ):
        art.line("Ankh", GOLD, 0.22 * size, points)
