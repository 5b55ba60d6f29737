"""Timed modes that a saucer starts in turn, and the final mode that follows them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from scripts.gallery.tables.plan import Plan, Point
from scripts.gallery.tables.rules import award, lamp

MODE_COLOR = "yellow"
SECONDS, FINAL_SECONDS, ROVING_SECONDS = 40, 60, 8


class Mode(NamedTuple):
    name: str
    hint: str
    shots: Sequence[str]
    goal: int
    points: int
    """For each hit towards the goal."""
    arrows: Literal["stay", "go out", "rove"] = "stay"
    extras: Sequence[str] = ()
    """Parts with no arrow whose hits count too."""


def arrows(plan: Plan, shots: dict[str, Point]) -> None:
    plan.section("Each main shot has an arrow, which the modes light and a hit puts out")
    for shot, place in shots.items():
        arrow = lamp(plan, f"{shot}Arrow", place, 0.7, shape="arrow", color=MODE_COLOR)
        plan.when(f"{shot} hit", f"{arrow} test")
        plan.when(f"{arrow} pass", f"{arrow} off")
    plan.rule("Award", "ModeOver")
    plan.when("ModeOver given", *(f"{shot}Arrow off" for shot in shots))


def starter(plan: Plan, saucer: str, place: Point, lit_by: Sequence[str], at: Point) -> None:
    """Any of the events `lit_by` lights the saucer, unless a mode is running."""
    plan.section(f"Between modes, {saucer} can be lit to start the next. It is lit for each ball.")
    looks = {"shape": "arrow", "start": "blink", "label": "MODE", "color": "orange"}
    lamp(plan, "StartLamp", place, 0.65, **looks)
    lamp(plan, "RelightLamp", at, 0.42, label="M", color="orange")
    plan.when("ModeOver given", "RelightLamp blink")
    for event in lit_by:
        plan.when(event, "RelightLamp test")
    lit = award(plan, "ModeLit", f"MODE LIT AT THE {saucer.upper()}", points=5000)
    plan.when("RelightLamp pass", "RelightLamp off", "StartLamp blink", lit)
    plan.when(f"{saucer} hit", "StartLamp test")
    plan.when("StartLamp pass", "StartLamp off")
    plan.rule("Counter", "Wins", goal=2, repeat="no", keep="yes")
    plan.when("Wins full", award(plan, "ExtraBall", "EXTRA BALL", "big", extra_balls=1))


def in_turn(plan: Plan, modes: Sequence[Mode], final: Mode) -> None:
    """Each mode has a medal. The saucer starts the first mode whose medal is not lit."""
    asked = "StartLamp pass"
    for index, mode in enumerate(modes):
        plan.section(f"Mode {index + 1}, {mode.name}: {mode.hint.lower()}")
        x = plan.middle + (index - (len(modes) - 1) / 2) * 3
        looks = {"label": str(index + 1), "keep": "yes", "color": "orange"}
        medal = lamp(plan, f"{mode.name}Medal", (x, 27.2), 0.36, **looks)
        start = award(plan, f"{mode.name}Start", mode.name.upper(), points=5000)
        plan.when(asked, f"{medal} test")
        plan.when(f"{medal} fail", f"{medal} on", start)
        asked = f"{medal} pass"
        _running(plan, mode, (x, 28.2), SECONDS)
        won = award(plan, f"{mode.name}Won", f"{mode.name.upper()} WON", "big", points=100_000)
        plan.when(f"{mode.name}Hits full", "Wins add")
        _ending(plan, mode, won)

    plan.section(f"The final mode, {final.name}: a multiball in which every arrow stays lit")
    gifts = {"points": 50_000, "add_balls": 2, "ball_save": 20}
    start = award(plan, f"{final.name}Start", final.name.upper(), "big", **gifts)
    plan.when(asked, start, *(f"{mode.name}Medal off" for mode in modes))
    _running(plan, final, (plan.middle - 1.7, 30.2), FINAL_SECONDS)
    _ending(plan, final, award(plan, f"{final.name}Won", "VICTORY", "big", points=500_000))


def _running(plan: Plan, mode: Mode, place: Point, seconds: int) -> None:
    name, every = mode.name, [f"{shot}Arrow" for shot in mode.shots]
    lamp(plan, f"{name}Lamp", place, 0.45, shape="square", label=name.upper(), color=MODE_COLOR)
    plan.rule("Timer", f"{name}Timer", delay=seconds, message=f"{mode.hint} {{left}}")
    plan.rule("Counter", f"{name}Hits", goal=mode.goal, message="{left} more to win")
    plan.rule("Award", f"{name}Hit", points=mode.points, fanfare="none" if mode.extras else "small")
    light = [f"{arrow} blink" for arrow in (every[:1] if mode.arrows == "rove" else every)]
    begin = f"{name}Lamp blink", f"{name}Timer start", f"{name}Hits reset"
    plan.when(f"{name}Start given", *begin, *light)
    for event in (*(f"{arrow} pass" for arrow in every), *(f"{part} hit" for part in mode.extras)):
        plan.when(event, f"{name}Lamp test")
    plan.when(f"{name}Lamp pass", f"{name}Hit give", f"{name}Hits add")
    if mode.arrows != "go out":
        plan.when(f"{name}Lamp pass", *light)
    if mode.arrows == "rove":
        plan.join(plan.rule("Group", f"{name}Arrows", repeat="no"), every)
        plan.rule("Timer", f"{name}Mover", delay=ROVING_SECONDS, repeat="yes")
        plan.when(f"{name}Start given", f"{name}Mover start")
        plan.when(f"{name}Mover done", f"{name}Arrows right")
        plan.when("ModeOver given", f"{name}Mover cancel")


def _ending(plan: Plan, mode: Mode, won: str) -> None:
    plan.when(f"{mode.name}Hits full", won, "ModeOver give")
    plan.when(f"{mode.name}Timer done", "ModeOver give")
    plan.when("ModeOver given", f"{mode.name}Lamp off", f"{mode.name}Timer cancel")
