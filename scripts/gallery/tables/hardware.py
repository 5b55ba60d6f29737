"""What the ball meets: flippers, lanes, ramps, saucers and targets."""

import itertools
import math

from scripts.gallery.tables.plan import APRON, Plan, Point, bearing, toward

FLIPPER_Y = 35.5
RAMP_WIDTH = 1.6
INLANE = 2.4
"""From the side of the playfield to the middle of an inlane."""
SIDES = ("Left", "Right")


def on_side(plan: Plan, side: str, x: float, y: float) -> Point:
    """A point that is measured from one side of the playfield."""
    return x if side == "Left" else plan.right - x, y


def guide(plan: Plan, name: str, *points: Point, **changes: float | str) -> None:
    """Walls from each point to the next."""
    looks = {"bounce": 0.3, "thickness": 0.25, "color": plan.palette.guide, **changes}
    for number, ends in enumerate(itertools.pairwise(points), 1):
        plan.add("Wall", f"{name}{number if len(points) > 2 else ''}", *ends, **looks)


def curve(plan: Plan, name: str, centre: Point, radius: float, start: float, end: float) -> None:
    looks = {"bounce": 0.3, "thickness": 0.25, "color": plan.palette.guide}
    plan.add("Arc", name, centre, radius, start, end, **looks)


def cabinet(plan: Plan, radius: float, speed: float) -> None:
    """The two top corners, the launch lane and the drain."""
    plan.section("The cabinet and the launch lane")
    looks = {"bounce": 0.3, "color": plan.palette.wall}
    for side, x, corner, start in ("Left", radius, 0, 180), ("Right", -radius, plan.width, 270):
        centre = corner + x, radius
        plan.add("Arc", f"{side}Corner", centre, radius + 0.05, start, start + 90, **looks)
        rim = [toward(centre, start + step * 7.5, radius + 0.05) for step in range(13)]
        plan.plastics[f"{side}Corner"] = [(corner, 0), *rim]
    lane = (plan.right + plan.width) / 2
    plan.add("Wall", "LaneWall", plan.right, 13, plan.right, APRON, **looks)
    plan.add("Gate", "LaneGate", plan.right, 13, plan.width, 11.6, color=plan.palette.wall)
    plan.add("Plunger", "Plunger", lane, 38, 270, speed=speed, least_speed=36, pull_time=1)
    plan.line("KeyConnect key Space down Plunger")
    plan.add("Ball", "Ball", lane, 37.45, 0, 0)
    plan.add("Drain", "Drain", 0, APRON - 0.3, plan.right, APRON - 0.3, color=plan.palette.plastic)


def flipper(plan: Plan, name: str, key: str, *place: float | Point, **changes: float) -> None:
    plan.add("Flipper", name, *place, **{"up_speed": 1250, **changes}, color=plan.palette.flipper)
    plan.line(f"KeyConnect key {key} down {name}")


def facing(side: str, *angles: float) -> list[float]:
    """Angles that are given for the left side."""
    return [angle if side == "Left" else 180 - angle for angle in angles]


def bottom(plan: Plan, side: str, gap: float = 3.55) -> None:
    """One main flipper, `gap` from the middle, with its lanes and its slingshot."""
    plan.section(f"The {side.lower()} flipper, with its lanes and its slingshot")
    pivot, colors = plan.middle - gap, plan.palette

    def at(x: float, above_inlane: float) -> Point:
        floor = FLIPPER_Y - 0.31 - (pivot + 0.18 - x) * math.tan(math.radians(30))
        return on_side(plan, side, x, floor - above_inlane)

    place = on_side(plan, side, pivot, FLIPPER_Y)
    flipper(plan, f"{side}Flipper", side, place, 3, *facing(side, 30, -20))
    guide(plan, f"{side}Divider", at(1.5, 3.8), on_side(plan, side, 1.5, 34), thickness=0.1)
    # A dead corner takes the speed off a returning ball, which leaves time to aim.
    guide(plan, f"{side}Inlane", at(1.5, 0), at(pivot + 0.18, 0), thickness=0.1, bounce=0.02)
    plan.add("Post", f"{side}Post", at(1.4, 3.9), 0.15, bounce=0.4, color=colors.rubber)
    plan.add("Sensor", f"{side}Return", at(INLANE, 1.7), 0.45, points=100, color=colors.guide)
    # The inlane narrows at its corner, where two balls side by side would jam.
    back = [at(3.3, 4.7), at(3.3, 2.9), at(2.8, 1.55), at(pivot - 0.8, 1.6)]
    guide(plan, f"{side}SlingBack", *back, thickness=0.1, color=colors.rubber)
    face = at(3.35, 4.72), at(pivot - 0.75, 1.68)
    kick = {"bounce": 0.5, "kick": 12, "threshold": 5, "points": 10}
    plan.add("Wall", f"{side}Sling", *face, **kick, color=colors.rubber)
    plan.plastics[f"{side}Sling"] = back


def orbit_exit(plan: Plan, side: str, y: float = 23.2, depth: float = 2.4) -> None:
    """A wedge that steers a ball from the orbit past the slingshot, to the flipper."""
    slope = (plan.middle - 3.8) / (FLIPPER_Y - y)
    outline = [on_side(plan, side, *at) for at in ((0, y - 1.5 / slope), (1.5, y), (0, y + depth))]
    guide(plan, f"{side}Wedge", *outline, thickness=0.1, color=plan.palette.wall)
    plan.plastics[f"{side}Wedge"] = outline


def orbit_switch(plan: Plan, side: str, y: float) -> str:
    """A gate that the rules hold open, so that it notices only a ball on its way up."""
    ends = sorted(on_side(plan, side, x, y) for x in (0.1, 2))
    return plan.add("Gate", f"{side}Orbit", *ends, points=1000, color=plan.palette.target)


def top_gate(plan: Plan, top: Point, bottom: Point) -> None:
    """A gate that turns a ball from the right orbit into the lanes."""
    plan.add("Gate", "TopGate", top, bottom, bounce=0.25, color=plan.palette.wall)


def spinner(plan: Plan, side: str, y: float) -> str:
    ends = (on_side(plan, side, x, y) for x in (0.1, 2))
    return plan.add("Spinner", "Spinner", *ends, points=30, color=plan.palette.rubber)


def ramp(plan: Plan, name: str, *path: Point, color: str = "") -> None:
    """A ramp that drops the ball at its end, with a funnel at its mouth."""
    color = color or plan.palette.ramp
    plan.add("Ramp", name, RAMP_WIDTH, 3, *path, exit="drop", points=2000, color=color)
    heading, rail = bearing(*path[:2]), RAMP_WIDTH / 2 + 0.09
    for side, sign in zip(SIDES, (-1, 1), strict=True):
        ends = toward(path[0], heading, 0, sign * rail), toward(path[0], heading, -1.6, sign * 1.5)
        guide(plan, f"{name}{side}Guide", *ends, thickness=0.1, bounce=0.1, color=color)


def saucer(plan: Plan, name: str, place: Point, angle: float, speed: float, hood: float) -> None:
    """A saucer under a hood, whose crown is in the direction `hood`."""
    plan.add("Saucer", name, place, 0.85, angle, speed=speed, points=500, color=plan.palette.target)
    curve(plan, f"{name}Hood", place, 1.35, hood - 75, hood + 75)


def pops(plan: Plan, color: str, *places: Point, radius: float = 1) -> list[str]:
    plan.section("Pop bumpers")
    kick = {"bounce": 0.6, "kick": 15, "points": 100, "color": color}
    return [plan.add("Post", f"Pop{n}", at, radius, **kick) for n, at in enumerate(places, 1)]


def targets(plan: Plan, name: str, start: Point, end: Point, count: int) -> list[str]:
    """Drop targets in front of a wall that is given from left to right, each with a lamp."""
    heading, pitch = bearing(start, end), math.dist(start, end) / count
    color, names = plan.palette.target, []
    guide(plan, f"{name}Wall", start, end)
    for index in range(count):
        ends = (toward(start, heading, (index + share) * pitch, 0.4) for share in (0.2, 0.8))
        target = plan.add(
            "DropTarget", f"{name}{index + 1}", *ends, keep="yes", points=500, color=color
        )
        place = toward(start, heading, (index + 0.5) * pitch, 1.25)
        plan.add("Lamp", f"{target}Lamp", place, 0.26, 270, start="blink", keep="yes", color=color)
        plan.when(f"{target} hit", f"{target}Lamp on")
        names.append(target)
    return names


def lanes(plan: Plan, letters: str, left: float, y: float, pitch: float = 1.9) -> list[str]:
    """Rollover lanes, each with a lettered lamp."""
    plan.section("The top lanes")
    names = []
    for index in range(len(letters) + 1):
        x = left + index * pitch
        guide(plan, f"LaneGuide{index + 1}", (x, y - 0.7), (x, y + 0.7))
    for index, letter in enumerate(letters):
        x, color = left + (index + 0.5) * pitch, plan.palette.flipper
        lane = plan.add("Sensor", f"Lane{index + 1}", x, y - 0.2, 0.55, points=200, color=color)
        plan.add("Lamp", f"{lane}Lamp", x, y + 1.1, 0.45, 270, label=letter, color=color)
        plan.when(f"{lane} hit", f"{lane}Lamp on")
        names.append(lane)
    return names
