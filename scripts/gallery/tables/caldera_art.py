"""Caldera's artwork: a volcano at night, whose lava runs down through the jungle to a lake."""

import random

from scripts.gallery.tables.paint import Painter, oval, placed, spline, star, tapered
from scripts.gallery.tables.plan import Plan, Point, toward

LAVA, HOT, ROCK = "#f2451c", "#ffd24d", "#1d0c12"
VENT = 8.4, 4.8
CONE = (
    *((0, 16), (2.6, 12.6), (4.6, 9), (6.2, 4.9), (7.3, 5.5), (8.4, 5.2), (9.6, 5.6), (10.6, 4.9)),
    *((12.4, 9), (15, 13), (19, 17), (24, 20.4), (24, 40), (0, 40)),
)
FLOWS = (
    (1.3, [(8.4, 5.4), (7.6, 8.4), (8.8, 11.6), (8.2, 15.4), (9.6, 19), (10.6, 22), (10, 25)]),
    (0.9, [(7, 5.5), (6, 9), (4.4, 12), (4.6, 15.4), (3.2, 18.6), (3.6, 22), (2.6, 26)]),
    (1.0, [(9.8, 5.6), (11, 9), (11.8, 12.6), (14, 15.6), (17.6, 18.4), (19, 21.6), (20.4, 25)]),
)
INSTRUCTIONS = (
    "CLIMB THE RAMP, CLEAR THE ROCKS AND LOCK IN THE CRATER",
    "THE RAMP OR THE IDOLS LIGHT THE CAVE, WHICH STARTS A MODE",
    "PLAY ALL THREE MODES TO SET OFF THE ERUPTION",
)


def paint(plan: Plan) -> None:
    art, chance = Painter(plan, "#22091f"), random.Random(6)
    art.haze("Sky", "#b3202e", (11, 8), 19, 0.95)
    art.haze("Blast", "#ff8a24", VENT, 9.5, 0.95)
    for step in range(9):
        at = 11.5 + step * 1.4, 2.4 + chance.uniform(-1, 1) - step * 0.12
        art.disc("Smoke", "#35121f", at, chance.uniform(1.2, 2), opacity=0.55)
    art.shape("Burst", HOT, star(VENT, 5.4, 1.7, 13), opacity=0.45)
    far = (13, 15), (16, 9.6), (17.6, 11.4), (20.4, 7.6), (24, 12), (24, 24), (13, 24)
    art.shape("FarPeaks", "#4d1426", far)
    art.shape("Cone", "#2e1119", CONE)
    ridge = (9.6, 5.6), *CONE[7:12], (24, 26), (16, 23), (12.6, 17), (11.6, 13), (10.2, 10)
    art.shape("ConeShade", ROCK, ridge)
    art.line("Rim", "#ff7a2e", 0.1, CONE[:12], opacity=0.8)
    floor = (
        (2.1, 7),
        (3.5, 3.5),
        (7, 2.1),
        (14.7, 2.3),
        (14.7, 11),
        (11.4, 13),
        (5.4, 13),
        (2.1, 11),
    )
    art.shape("SummitFloor", "#8a2cc8", floor, opacity=0.22)
    for width, course in FLOWS:
        art.shape("Lava", LAVA, tapered(spline(course), width), style="glow", opacity=0.85)
        art.shape("LavaCore", HOT, tapered(spline(course), width * 0.35), opacity=0.9)
    art.haze("Vent", "#fff0b0", VENT, 2.8, 0.9)
    _lake(art, plan.middle, chance)
    for root, angle in ((0, 40), 310), ((22.6, 40), 230), ((3, 40.6), 305), ((19.6, 40.6), 235):
        _fern(art, root, angle)
    for _ in range(24):
        at = toward(VENT, chance.uniform(-20, 200), chance.uniform(3, 15))
        if 0 < at[0] < plan.right and at[1] > 0:
            art.disc("Ember", HOT, at, chance.uniform(0.05, 0.12), style="glow")
    art.shape("CaveMouth", "#0a0306", oval((6.2, 18.6), 1.7, 1.6, sides=9))
    art.haze("Panel", "#140608", (plan.middle, 30), 7.5, 1)
    art.haze("Panel", "#140608", (plan.middle, 30), 6, 1)
    _idol(art, (12.5, 15.6), 0.75)
    for at in (3.9, 21.2), (20, 19.4):
        _idol(art, at, 1)
    art.text("SummitSign", HOT, "SUMMIT", (VENT[0], 11.3), 0.9, style="glow")
    art.trim(INSTRUCTIONS)
    for flip in -1, 1:
        for color, size in (LAVA, 0.85), (HOT, 0.45):
            flame = (0, 1), (-0.7, 0.4), (-0.5, -0.5), (-0.2, -0.1), (0.1, -1.3), (0.7, 0.3)
            at = plan.middle + flip * 7.05, 31.1 - size
            art.shape("Flame", color, placed(flame, at, size, flip))
    art.title("#ffd24d", "#7a1208", 25.6, 2.1)


def _lake(art: Painter, middle: float, chance: random.Random) -> None:
    """Slabs of crust, with lava showing in the cracks between them."""
    art.haze("Lake", LAVA, (middle, 33), 11, 1)
    art.haze("LakeHeat", HOT, (middle, 37), 7, 0.9)
    corners: dict[tuple[int, int], Point] = {}
    for row in range(7):
        for column in range(9):
            x, y = column * 2.85, 24.6 + row * 2.6
            corners[row, column] = x + chance.uniform(-0.8, 0.8), y + chance.uniform(-0.7, 0.7)
    for row in range(6):
        for column in range(8):
            slab = [corners[row + r, column + c] for r, c in ((0, 0), (0, 1), (1, 1), (1, 0))]
            x, y = (sum(values) / 4 for values in zip(*slab, strict=True))
            cut = [
                (a[0] + (b[0] - a[0]) * share - x, a[1] + (b[1] - a[1]) * share - y)
                for a, b in zip(slab, [*slab[1:], slab[0]], strict=True)
                for share in (0.12, 0.88)
            ]
            color = chance.choice((ROCK, "#261016", "#2e1119"))
            art.shape("Crust", color, placed(cut, (x, y), 0.98 - row * 0.022))


def _idol(art: Painter, at: Point, size: float) -> None:
    head = (-0.7, -1.5), (0.7, -1.5), (0.95, -0.6), (0.85, 1.4), (-0.85, 1.4), (-0.95, -0.6)
    art.shape("Statue", "#6e4a42", placed(head, at, size))
    art.shape("IdolShade", "#452a2c", placed([(0, -1.5), *head[1:4], (0, 1.4)], at, size))
    art.shape("IdolNose", "#96695a", placed([(0, -0.8), (0.32, 0.4), (-0.32, 0.4)], at, size))
    art.line("IdolMouth", ROCK, 0.14, placed([(-0.45, 0.85), (0.45, 0.85)], at, size))
    for flip in -1, 1:
        eye = placed([(0.15, -0.5), (0.75, -0.8), (0.65, -0.35)], at, size, flip)
        art.shape("IdolEye", HOT, eye, style="glow")


def _fern(art: Painter, root: Point, angle: float) -> None:
    for turn, length, color in (-32, 5, "#0f4a34"), (28, 4.6, "#0f4a34"), (0, 5.6, "#1c7a48"):
        edges: tuple[list[Point], list[Point]] = [], []
        for step in range(15):
            width = (0.12 if step % 2 == 0 else 0.85) * (1 - step / 16)
            ahead = length * (step + (step % 2) * 1.2) / 15
            for edge, sign in zip(edges, (1, -1), strict=True):
                edge.append(toward(root, angle + turn * (1 + step / 40), ahead, sign * width))
        art.shape("Fern", color, [*edges[0], *reversed(edges[1])])
