"""Artwork: shapes that are named by what they show, and the trim that every table has."""

from collections import Counter
from collections.abc import Sequence

from scripts.gallery.tables.plan import APRON, HEIGHT, Plan, Point, toward


class Painter:
    """Paints from back to front, and numbers the shapes of each name."""

    def __init__(self, plan: Plan, background: str) -> None:
        self.plan, self._counts = plan, Counter[str]()
        plan.section("Artwork, from back to front")
        self.box("Background", background, 0, 0, plan.width, HEIGHT)

    def shape(self, name: str, color: str, points: Sequence[Point], **looks: float | str) -> None:
        self._add("Polygon", name, color, *points, **looks)

    def box(self, name: str, color: str, *edges: float, **looks: float | str) -> None:
        left, top, right, bottom = edges
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        self.shape(name, color, corners, **looks)

    def disc(self, name: str, color: str, at: Point, radius: float, **looks: float | str) -> None:
        self._add("Disc", name, color, at, radius, **looks)

    def haze(self, name: str, color: str, at: Point, radius: float, opacity: float) -> None:
        self.disc(name, color, at, radius, style="fade", opacity=opacity)

    def line(
        self, name: str, color: str, width: float, points: Sequence[Point], **looks: float | str
    ) -> None:
        self._add("Stripe", name, color, width, *points, **looks)

    def text(
        self, name: str, color: str, words: str, at: Point, size: float, **looks: float | str
    ) -> None:
        self._add("Text", name, color, at, size, looks.pop("angle", 0), label=words, **looks)

    def trim(self, instructions: Sequence[str]) -> None:
        """The plastics, the launch lane, the title and an apron that says how to play."""
        plan, colors = self.plan, self.plan.palette
        for name, outline in plan.plastics.items():
            self.shape(
                f"{name}Cover", colors.cabinet if "Corner" in name else colors.plastic, outline
            )
        for x, y in plan.inserts:
            self.haze("Insert", colors.cabinet, (x, y + 0.2), 1.6, 0.85)
        lane = (plan.right, 13), (plan.width, 11.6), (plan.width, APRON), (plan.right, APRON)
        self.shape("LaneFloor", colors.cabinet, lane)
        place = (plan.right + plan.width) / 2, 30
        self.text("LaunchSign", colors.wall, "HOLD TO LAUNCH ›››", place, 0.7, angle=270)
        self.box("Apron", colors.cabinet, 0, APRON, plan.width, HEIGHT)
        self.line("ApronEdge", colors.wall, 0.12, [(0, APRON), (plan.width, APRON)], style="glow")
        for row, words in enumerate(instructions):
            self.text("Instruction", colors.flipper, words, (plan.width / 2, 41 + row), 0.62)

    def title(self, color: str, shadow: str, y: float, size: float) -> None:
        words, x = self.plan.title.upper(), self.plan.middle
        self.text("TitleShadow", shadow, words, (x + 0.08, y + 0.13), size, style="glow")
        self.text("Title", color, words, (x, y), size)

    def _add(self, kind: str, name: str, color: str, *place: float | Point, **looks: float | str):
        self._counts[name] += 1
        self.plan.add(kind, f"{name}{self._counts[name]}", *place, color=color, **looks)


def oval(at: Point, wide: float, tall: float, angle: float = 0, sides: int = 28) -> list[Point]:
    rim = (toward((0, 0), 360 * step / sides, 1) for step in range(sides))
    return [toward(at, angle, x * wide, y * tall) for x, y in rim]


def star(at: Point, outer: float, inner: float, spikes: int, angle: float = 270) -> list[Point]:
    steps = range(2 * spikes)
    return [toward(at, angle + 180 * n / spikes, inner if n % 2 else outer) for n in steps]


def placed(outline: Sequence[Point], at: Point, scale: float = 1, flip: int = 1) -> list[Point]:
    """An outline moved to a place, and mirrored if `flip` is -1."""
    return [(at[0] + x * scale * flip, at[1] + y * scale) for x, y in outline]


def spline(points: Sequence[Point], steps: int = 4) -> list[Point]:
    """A smooth line through some points (Catmull-Rom)."""
    knots = [complex(*point) for point in (points[0], *points, points[-1])]
    line = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
        for t in (step / steps for step in range(steps))
    ]
    return [*((point.real, point.imag) for point in line), points[-1]]


def tapered(spine: Sequence[Point], width: float) -> list[Point]:
    """The outline of a limb that narrows from `width` to a point."""
    line, sides = [complex(*point) for point in spine], ([], [])
    for index, point in enumerate(line[:-1]):
        along = line[index + 1] - line[max(index - 1, 0)]
        across = 1j * along / abs(along) * width / 2 * (1 - index / len(line)) ** 0.8
        sides[0].append(point + across)
        sides[1].append(point - across)
    return [(point.real, point.imag) for point in (*sides[0], line[-1], *reversed(sides[1]))]
