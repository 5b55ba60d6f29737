"""Caldera: a ramp climbs to a small playfield with its own flippers, where the lock is."""

from scripts.gallery.tables import caldera_art, hardware, modes, rules
from scripts.gallery.tables.hardware import SIDES
from scripts.gallery.tables.modes import Mode
from scripts.gallery.tables.plan import Palette, Plan, toward

PALETTE = Palette(
    wall="#ff6a2b",
    guide="#ff9445",
    ramp="#ffc43d",
    flipper="#ffe9c2",
    rubber="#ff4438",
    target="#7dff8a",
    plastic="#4a1414",
    cabinet="#140608",
)
DESCRIPTION = "Climb the ramp, clear the rocks and lock balls in the crater. The cave starts modes."
ORBITS = "LeftOrbit", "RightOrbit"
ARROWS = {"LeftOrbit": (4.2, 24.2), "Climb": (15.2, 22.6), "RightOrbit": (18.3, 24.2)}
SUMMIT = 8.4
"""The middle of the small playfield."""


def design() -> Plan:
    plan = Plan("Caldera", DESCRIPTION, 24, PALETTE)
    hardware.cabinet(plan, radius=7, speed=57)
    for side in SIDES:
        hardware.bottom(plan, side)
    _orbits(plan)
    rocks = _summit(plan)
    lanes = hardware.lanes(plan, "ASH", 14.7, 4.9, pitch=1.75)
    pops = hardware.pops(plan, "#ff6a2b", (16.9, 9.4), (19.3, 12), (16.4, 12.6), radius=0.85)

    plan.section("The ramp to the summit, the idols and the cave")
    climb = (16.3, 20), (18, 15.8), (13.3, 14), (13.3, 9.2)
    hardware.ramp(plan, "Climb", *climb)
    idols = hardware.targets(plan, "Idol", (10.6, 17.2), (14, 18), 3)
    hardware.saucer(plan, "Cave", (6.2, 18.6), 76, 13, hood=252)

    rules.serving(plan, lanes[:1], (15.6, 3.2), save=10)
    rules.bonus(plan, lanes, [*ARROWS, *rocks, *idols])
    rules.kickbacks(plan, ["Left"], "Lanes complete")
    plan.section("The rocks light the lock, and two locks start multiball")
    cleared = rules.bank(plan, "Rocks", rocks, "lock")
    rules.lock(plan, "Crater", (SUMMIT, 7.2), cleared, 2, "MAGMA MULTIBALL")
    places = {"Climb": (14.5, 23.9), "Cave": (8, 23.4)}
    rules.jackpots(plan, places, "Crater", (SUMMIT, 9.6), 2)

    modes.arrows(plan, ARROWS)
    toppled = rules.bank(plan, "Idols", idols, "tribute")
    plan.when(toppled, rules.award(plan, "Tribute", "TRIBUTE {points}", points=10_000))
    modes.starter(plan, "Cave", (7.2, 21.3), [toppled, "Climb hit"], (12, 20.6))
    omens = [
        Mode("Tremor", "HIT ANY TARGET", ("Climb",), 6, 10_000, extras=[*rocks, *idols]),
        Mode("Ashfall", "ORBITS AND BUMPERS", ORBITS, 20, 3000, extras=pops),
        Mode("Escape", "SHOOT EACH ARROW", list(ARROWS), 3, 30_000, "go out"),
    ]
    modes.in_turn(plan, omens, Mode("Eruption", "SHOOT EVERYTHING", list(ARROWS), 10, 50_000))
    caldera_art.paint(plan)
    return plan


def _orbits(plan: Plan) -> None:
    plan.section("The left orbit goes right round. A gate turns the right one into the lanes.")
    hardware.guide(plan, "RightOrbitWall", (19.95, 5.6), (20.5, 7.4), (20.5, 15))
    hardware.top_gate(plan, (14.7, 0), (14.7, 2.3))
    hardware.spinner(plan, "Left", 10.6)
    for side in SIDES:
        hardware.orbit_switch(plan, side, 13.6)
        hardware.orbit_exit(plan, side)


def _summit(plan: Plan) -> list[str]:
    plan.section("The summit, which drains onto the left flipper")
    hardware.guide(plan, "SummitLeftWall", (2.1, 7), (2.1, 15))
    hardware.curve(plan, "SummitBend", (7, 7), 4.9, 180, 270)
    hardware.guide(plan, "SummitWall", (7, 2.1), (14.7, 2.3), (14.7, 10.75))
    for side, sign in zip(SIDES, (-1, 1), strict=True):
        pivot = SUMMIT + sign * 3, 13.2
        rest, raised = hardware.facing(side, 30, -20)
        small = {"base_radius": 0.3, "tip_radius": 0.15, "up_speed": 1100}
        hardware.flipper(plan, f"Summit{side}Flipper", side, pivot, 2.1, rest, raised, **small)
        ends = toward(pivot, rest, -3.9, sign * 0.26), toward(pivot, rest, 0, sign * 0.26)
        hardware.guide(plan, f"Summit{side}Inlane", *ends, thickness=0.1, bounce=0.02)
    hardware.saucer(plan, "Crater", (SUMMIT, 4.4), 110, 9, hood=270)
    rocks = hardware.targets(plan, "LeftRock", (2.6, 6.2), (6, 4), 2)
    return rocks + hardware.targets(plan, "RightRock", (10.8, 4), (14.5, 5.6), 2)
