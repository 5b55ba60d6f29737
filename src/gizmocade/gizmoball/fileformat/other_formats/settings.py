"""What another format says about the board as a whole."""

from collections import Counter
from collections.abc import Iterator

from gizmocade.gizmoball.fileformat.other_formats.statements import Values
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.fileformat.syntax import Instruction
from gizmocade.gizmoball.model.limits import MAX_BALL_RADIUS, MIN_BALL_RADIUS, MIN_SIDE
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Settings


def board_settings(line: int, values: Values, log: Log) -> Iterator[Instruction]:
    usual = Settings()
    if "name" in values:
        yield line, "Title", (values["name"],)
    gravity = values.get("gravity", values.get("yGravity"))
    if gravity is not None:
        yield line, "Gravity", (gravity,)
    if values.get("yGravity", gravity) != gravity:
        log.warn(line, "yGravity is ignored, as it differs from gravity; remove one of them")
    if values.get("xGravity"):
        log.warn(line, "xGravity is ignored, as gravity here pulls only up or down")
    if "friction1" in values or "friction2" in values:
        friction = values.get("friction1", usual.mu), values.get("friction2", usual.mu2)
        yield line, "Friction", friction
    if "xSize" in values or "ySize" in values:
        asked = values.get("xSize", usual.width), values.get("ySize", usual.height)
        size = max(asked[0], MIN_SIDE), max(asked[1], MIN_SIDE)
        if size != asked:
            log.warn(
                line,
                f"the board is {size[0]:g}x{size[1]:g} and not {asked[0]:g}x{asked[1]:g}, "
                f"as no side can be under {MIN_SIDE}",
            )
        yield line, "Size", size


def ball_radius(balls: list[tuple[int, Values]], log: Log) -> Iterator[Instruction]:
    """A board has one size of ball, so it gets the commonest. Each ball comes with its line."""
    radii = [(line, values.get("radius", BALL_RADIUS)) for line, values in balls]
    for commonest, _ in Counter(radius for _, radius in radii).most_common(1):
        chosen = float(min(max(commonest, MIN_BALL_RADIUS), MAX_BALL_RADIUS))
        for line, radius in radii:
            if radius != chosen:
                why = "all the balls of a board are one size"
                if radius == commonest:
                    why = f"the limits are {MIN_BALL_RADIUS} to {MAX_BALL_RADIUS}"
                log.warn(line, f"this ball gets a radius of {chosen:g}, not {radius:g}, as {why}")
        yield radii[0][0], "BallRadius", (chosen,)
