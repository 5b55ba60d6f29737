"""The rules of a turn, a lock and multiball, as lamps, awards and wires."""

from collections.abc import Sequence

from scripts.gallery.tables.hardware import SIDES, on_side
from scripts.gallery.tables.plan import Plan, Point, bearing

LOCK_COLOR, JACKPOT_COLOR, SAVE_COLOR = "green", "red", "cyan"


def lamp(plan: Plan, name: str, place: Point, radius: float, **looks: float | str) -> str:
    """A lamp that points away from the flipper that shoots past it."""
    origin = plan.middle + (1.7 if place[0] < plan.middle else -1.7), 35.3
    angle = round(bearing(origin, place)) if looks.get("shape") == "arrow" else 270
    if place[1] < 26:
        plan.inserts.append(place)
    return plan.add("Lamp", name, place, radius, angle, **looks)


def award(plan: Plan, name: str, message: str, fanfare: str = "small", **gifts: float) -> str:
    """Add an award, and return the action that gives it."""
    return plan.rule("Award", name, **gifts, message=message, fanfare=fanfare) + " give"


def serving(plan: Plan, skill_lanes: Sequence[str], skill_place: Point, save: float = 12) -> None:
    plan.section("A ball that is fed launches itself. Open gates count only upward orbits.")
    plan.rule("Game", "Game")
    plan.rule("Timer", "Launcher", delay=0.8)
    plan.when("Game feed", "Launcher start")
    plan.when("Launcher done", "Plunger fire")
    plan.when("Game serve", *(f"{side}Orbit open" for side in SIDES))

    plan.section("The first ball to leave the launch lane in a turn starts the ball save")
    place = plan.middle, 33.7
    lamp(plan, "SaveLamp", place, 0.4, start="on", label="BALL SAVE", color=SAVE_COLOR)
    plan.rule("Award", "BallSave", ball_save=save)
    plan.rule("Timer", "SaveTimer", delay=save)
    plan.rule("Counter", "FirstLaunch", goal=1, repeat="no")
    plan.when("LaneGate hit", "FirstLaunch add")
    plan.when("FirstLaunch full", "BallSave give", "SaveTimer start", "SaveLamp blink")
    plan.when("SaveTimer done", "SaveLamp off")

    plan.section("The skill shot: launch just hard enough to fall in below the arrow")
    looks = {"shape": "arrow", "start": "blink", "color": "white"}
    plan.add("Lamp", "SkillLamp", skill_place, 0.5, 90, **looks)
    plan.rule("Timer", "SkillTimer", delay=3)
    plan.when("FirstLaunch full", "SkillTimer start")
    plan.when("SkillTimer done", "SkillLamp off")
    for lane in skill_lanes:
        plan.when(f"{lane} hit", "SkillLamp test")
    skill = award(plan, "SkillShot", "SKILL SHOT {points}", points=10_000)
    plan.when("SkillLamp pass", skill, "SkillLamp off")


def open_for_skill_shot(plan: Plan) -> None:
    plan.section("The top gate is open for the skill shot, so a hard launch goes right round")
    plan.when("Game serve", "TopGate open")
    plan.when("SkillTimer done", "TopGate close")


def kickbacks(plan: Plan, sides: Sequence[str], relit_by: str) -> None:
    plan.section("A kickback is a drop target with a kick, so it works once until it is reset")
    saved = award(plan, "Kickback", "KICKBACK")
    for side in sides:
        ends = (on_side(plan, side, x, 33.2) for x in (0.25, 1.2))
        kick = {"bounce": 0, "kick": 42, "threshold": 0.1}
        name = plan.add("DropTarget", f"{side}Kickback", *ends, **kick, color=SAVE_COLOR)
        place, looks = on_side(plan, side, 0.72, 30.4), {"shape": "arrow", "start": "on"}
        plan.add("Lamp", f"{name}Lamp", place, 0.45, 270, **looks, color=SAVE_COLOR)
        plan.when(f"{name} hit", f"{name}Lamp off", saved)
        plan.when(relit_by, f"{name} reset", f"{name}Lamp on")


def bonus(plan: Plan, lanes: Sequence[str], earners: Sequence[str]) -> None:
    plan.section(
        "Shots build a bonus, which is paid when the ball drains, and again for each multiplier "
        "lamp. Completing the lanes lights the next of those. The flippers shift the lanes' lamps."
    )
    plan.rule("Group", "Lanes")
    plan.join("Lanes", (f"{lane}Lamp" for lane in lanes))
    for side in SIDES:
        plan.line(f"WhenKey {side} down Lanes {side.lower()}")
    plan.rule("Group", "BonusLamps", repeat="no")
    raised = award(plan, "LanesDone", "BONUS UP, KICKBACK LIT", points=5000)
    plan.when("Lanes complete", "BonusLamps advance", raised)
    plan.rule("Counter", "Bonus", goal=200, repeat="no", points=500)
    for earner in earners:
        plan.when(f"{earner} hit", "Bonus add")
    plan.when("Game drain", "Bonus pay")
    for times in 2, 3, 4:
        place, color = (plan.middle + (times - 3) * 1.4, 32.2), plan.palette.flipper
        name = lamp(plan, f"Bonus{times}Lamp", place, 0.42, label=f"{times}X", color=color)
        plan.join("BonusLamps", [name])
        plan.when("Game drain", f"{name} test")
        plan.when(f"{name} pass", "Bonus pay")
    plan.section("The total is announced one link further down the chain, when all has been paid")
    plan.when("Game drain", plan.rule("Award", "BonusCounted") + " give")
    plan.when("BonusCounted given", award(plan, "BonusPaid", "BONUS {paid}"))


def bank(plan: Plan, name: str, targets: Sequence[str], purpose: str) -> str:
    """Group some drop targets, and return the event of their all being down."""
    plan.rule("Group", name, message=f"{{left}} more for {purpose}")
    plan.join(name, targets)
    plan.when(f"{name} complete", *(f"{target}Lamp blink" for target in targets))
    return f"{name} complete"


def lock(plan: Plan, saucer: str, place: Point, lit_by: str, locks: int, title: str) -> None:
    """Lock some balls, and then release them with one more."""
    looks = {"shape": "arrow", "label": "LOCK", "keep": "yes", "color": LOCK_COLOR}
    lamp(plan, "LockLamp", place, 0.65, **looks)
    plan.when(lit_by, "MultiballLamp test")
    lit = award(plan, "LockLit", "LOCK IS LIT", points=5000)
    plan.when("MultiballLamp fail", "LockLamp blink", lit)
    plan.when(f"{saucer} hit", "LockLamp test")
    plan.when("LockLamp pass", f"{saucer} lock")
    plan.rule("Counter", "Locks", goal=locks, keep="yes", message="{left} more for multiball")
    plan.when(f"{saucer} locked", award(plan, "Locked", "BALL LOCKED", points=10_000), "Locks add")
    looks = {"shape": "square", "label": "MULTIBALL", "color": JACKPOT_COLOR}
    lamp(plan, "MultiballLamp", (plan.middle + 1.7, 30.2), 0.45, **looks)
    start = award(plan, "Multiball", title, "big", points=10_000, add_balls=1, ball_save=12)
    plan.when("Locks full", f"{saucer} release", "LockLamp off", "MultiballLamp blink", start)
    plan.when("Game multiball-end", "MultiballLamp off")


def jackpots(plan: Plan, shots: dict[str, Point], finale: str, place: Point, count: int) -> None:
    plan.section(f"In multiball, {count} jackpots light the super jackpot")
    jackpot = award(plan, "Jackpot", "JACKPOT {points}", "big", points=50_000)
    plan.rule("Counter", "Jackpots", goal=count)
    for shot, at in shots.items():
        name = lamp(plan, f"{shot}Jackpot", at, 0.42, label="J", color=JACKPOT_COLOR)
        plan.when("Multiball given", f"{name} blink")
        plan.when(f"{shot} hit", f"{name} test")
        plan.when(f"{name} pass", jackpot, "Jackpots add")
        plan.when("Game multiball-end", f"{name} off")
    lamp(plan, "SuperLamp", place, 0.42, label="S", color=JACKPOT_COLOR)
    plan.when("Jackpots full", "SuperLamp blink")
    plan.when(f"{finale} hit", "SuperLamp test")
    paid = award(plan, "SuperJackpot", "SUPER JACKPOT {points}", "big", points=200_000)
    plan.when("SuperLamp pass", paid, "SuperLamp off")
    plan.when("Game multiball-end", "SuperLamp off", "Jackpots reset")
