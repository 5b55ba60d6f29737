"""Scarab: a lopsided table, whose third flipper shoots across it at a second ramp."""

from scripts.gallery.tables import hardware, modes, rules, scarab_art
from scripts.gallery.tables.hardware import INLANE, SIDES
from scripts.gallery.tables.modes import Mode
from scripts.gallery.tables.plan import Palette, Plan

PALETTE = Palette(
    wall="#f2b93b",
    guide="#ffcf5c",
    ramp="#2fe0c4",
    flipper="#fff1c9",
    rubber="#ff8a3d",
    target="#4fe6ff",
    plastic="#173a9c",
    cabinet="#0a0c2b",
)
DESCRIPTION = "Break the seals to open the tomb. The oasis starts modes and feeds the top flipper."
ORBITS = "LeftOrbit", "RightOrbit"
ARROWS = {
    "LeftOrbit": (4.2, 24.2),
    "Nile": (9.9, 21.7),
    "SunRamp": (17.3, 15.8),
    "RightOrbit": (18.2, 24),
}


def design() -> Plan:
    plan = Plan("Scarab", DESCRIPTION, 24, PALETTE)
    hardware.cabinet(plan, radius=11, speed=56)
    for side in SIDES:
        hardware.bottom(plan, side)
    _orbits(plan)
    lanes = hardware.lanes(plan, "ANKH", 7.4, 3.9, pitch=1.8)
    hardware.top_gate(plan, (6.4, 1), (7.4, 3.2))
    pops = hardware.pops(plan, "#2fe0c4", (5.3, 9.6), (9, 8.2), (7.9, 12))

    plan.section("The Nile returns to the left flipper, and the sun ramp to the right one")
    east = plan.right - INLANE
    nile = (9.2, 19), (8, 14), (3.4, 13.6), (INLANE, 20), (INLANE, 28.8)
    hardware.ramp(plan, "Nile", *nile)
    sun = (14.4, 11.6), (12, 8.6), (17, 5.4), (22.4, 7.4), (23.2, 15), (23.2, 24), (east, 25.8)
    hardware.ramp(plan, "SunRamp", *sun, (east, 28.8), color="#ff9d3d")

    plan.section("The seals, the tomb, and the oasis above the top flipper")
    seals = hardware.targets(plan, "Seal", (3.4, 19.2), (6.6, 17.2), 3)
    hardware.saucer(plan, "Tomb", (13.4, 17), 88, 12, hood=275)
    hardware.saucer(plan, "Oasis", (19, 12.6), 62, 9, hood=275)
    hardware.guide(plan, "OasisRoof", (17.95, 11.7), (20.4, 9.6))

    rules.serving(plan, lanes, (11, 2.3))
    rules.open_for_skill_shot(plan)
    rules.bonus(plan, lanes, [*ARROWS, *seals])
    rules.kickbacks(plan, ["Left"], "Lanes complete")
    plan.section("The seals light the lock, and two locks start multiball")
    broken = rules.bank(plan, "Seals", seals, "lock")
    rules.lock(plan, "Tomb", (13, 19.6), broken, 2, "TOMB MULTIBALL")
    places = {"Nile": (10.6, 23.3), "Tomb": (12.6, 21.8)}
    rules.jackpots(plan, places, "SunRamp", (18.3, 17.2), 2)

    modes.arrows(plan, ARROWS)
    modes.starter(plan, "Oasis", (16.1, 20.2), ["Nile hit", "SunRamp hit"], (9.2, 23.3))
    trials = [
        Mode("Flood", "SHOOT THE RAMPS", ("Nile", "SunRamp"), 2, 30_000),
        Mode("Locusts", "SEALS AND BUMPERS", ORBITS, 10, 6000, extras=[*pops, *seals]),
        Mode("Mirage", "CHASE THE ARROW", ("Nile", *ORBITS), 2, 50_000, "rove"),
    ]
    modes.in_turn(plan, trials, Mode("Eclipse", "SHOOT EVERYTHING", list(ARROWS), 10, 50_000))
    scarab_art.paint(plan)
    return plan


def _orbits(plan: Plan) -> None:
    plan.section("The orbits. The right one comes down onto the top flipper.")
    hardware.curve(plan, "LeftOrbitBend", (11, 11), 8.9, 180, 236)
    hardware.guide(plan, "LeftOrbitWall", (2.1, 11), (2.1, 15))
    hardware.curve(plan, "RightOrbitBend", (12.2, 11), 8.3, 304, 360)
    hardware.guide(plan, "RightOrbitWall", (20.5, 11), (20.35, 12.4))
    hardware.spinner(plan, "Left", 10.6)
    hardware.orbit_switch(plan, "Left", 12.4)
    hardware.orbit_switch(plan, "Right", 12)
    hardware.orbit_exit(plan, "Left")
    hardware.orbit_exit(plan, "Right", y=25, depth=1.5)
    hardware.flipper(plan, "TopFlipper", "Right", (22.2, 20.4), 2.6, 121, 180, base_radius=0.35)
    hardware.guide(plan, "TopInlane", (22.6, 19.1), (21.95, 20.22), thickness=0.1, bounce=0.02)
