"""Kraken: two ramps that feed each other, round a face whose eyes are saucers."""

from scripts.gallery.tables import hardware, kraken_art, modes, rules
from scripts.gallery.tables.hardware import INLANE, SIDES, on_side
from scripts.gallery.tables.modes import Mode
from scripts.gallery.tables.plan import Palette, Plan

PALETTE = Palette(
    wall="#2fd6c8",
    guide="#5fe8e0",
    ramp="#45b8ff",
    flipper="#ffd98a",
    rubber="#ff7a6b",
    target="#fff6dc",
    plastic="#0a3a4c",
    cabinet="#03141f",
)
DESCRIPTION = "Break the teeth, then lock two balls in the right eye. The left eye starts modes."
RAMPS, ORBITS = ("LeftRamp", "RightRamp"), ("LeftOrbit", "RightOrbit")


def design() -> Plan:
    plan = Plan("Kraken", DESCRIPTION, 22, PALETTE)
    middle = plan.middle
    hardware.cabinet(plan, radius=11, speed=56)
    for side in SIDES:
        hardware.bottom(plan, side)
        _side(plan, side)
    hardware.spinner(plan, "Left", 10.6)
    lanes = hardware.lanes(plan, "INK", middle - 2.85, 4)
    hardware.top_gate(plan, (middle - 3.9, 1), (middle - 2.85, 3.3))
    pops = hardware.pops(plan, "#ff7a6b", (middle - 2.5, 8.3), (middle + 2.5, 8.3), (middle, 11.2))

    plan.section("The eyes, and the teeth between them")
    hardware.saucer(plan, "Eye", (middle - 3.3, 14.3), 85, 14, hood=262)
    hardware.saucer(plan, "Lair", (middle + 3.3, 14.3), 95, 14, hood=278)
    left, chin, right = (middle - 1.5, 16.2), (middle, 17.7), (middle + 1.5, 16.2)
    teeth = hardware.targets(plan, "LeftTooth", left, chin, 2)
    teeth += hardware.targets(plan, "RightTooth", chin, right, 2)
    hardware.guide(plan, "Beak", left, (middle, 14.8), right, color="#ff7a6b")

    rules.serving(plan, lanes, (middle, 2.4))
    rules.open_for_skill_shot(plan)
    rules.bonus(plan, lanes, [*RAMPS, *ORBITS, *teeth])
    rules.kickbacks(plan, SIDES, "Lanes complete")
    plan.section("The teeth light the lock, and two locks start multiball")
    broken = rules.bank(plan, "Teeth", teeth, "lock")
    rules.lock(plan, "Lair", (middle + 2.6, 19.6), broken, 2, "KRAKEN MULTIBALL")
    places = {f"{side}Ramp": on_side(plan, side, 6.6, 23.7) for side in SIDES}
    rules.jackpots(plan, places, "Lair", (middle + 2.2, 21.8), 3)
    _modes(plan, pops)
    kraken_art.paint(plan)
    return plan


def _side(plan: Plan, side: str) -> None:
    plan.section(f"The {side.lower()} orbit, and the ramp that returns to the flipper on this side")
    start = 180 if side == "Left" else 308
    hardware.curve(
        plan, f"{side}OrbitBend", (plan.middle, 11), plan.middle - 2.1, start, start + 52
    )
    hardware.guide(plan, f"{side}OrbitWall", *(on_side(plan, side, 2.1, y) for y in (11, 14.5)))
    hardware.orbit_switch(plan, side, 12.6)
    hardware.orbit_exit(plan, side)
    path = (5.1, 20), (3.3, 15.6), (6.3, 8.6), (2.2, 5.2), (0.6, 10), (1.3, 17), (INLANE, 23)
    path = (*path, (INLANE, 29.4))
    hardware.ramp(plan, f"{side}Ramp", *(on_side(plan, side, *point) for point in path))


def _modes(plan: Plan, pops: list[str]) -> None:
    shots = {f"{side}Ramp": on_side(plan, side, 6, 22.3) for side in SIDES}
    shots |= {f"{side}Orbit": on_side(plan, side, 4.1, 23.6) for side in SIDES}
    modes.arrows(plan, shots)
    lit_by = [f"{ramp} hit" for ramp in RAMPS]
    modes.starter(plan, "Eye", (plan.middle - 2.6, 19.6), lit_by, (plan.middle - 2.2, 21.8))
    voyage = [
        Mode("Harpoon", "SHOOT THE RAMPS", RAMPS, 2, 30_000),
        Mode("Whirlpool", "ORBITS AND BUMPERS", ORBITS, 10, 5000, extras=pops),
        Mode("Salvage", "SHOOT THREE ARROWS", list(shots), 3, 25_000, "go out"),
    ]
    modes.in_turn(plan, voyage, Mode("Abyss", "SHOOT EVERYTHING", list(shots), 12, 50_000))
