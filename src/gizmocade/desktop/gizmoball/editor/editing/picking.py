"""What the pointer is on, where things lie over one another."""

from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.gizmoball.model.parts import Thing
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline
from gizmocade.gizmoball.model.shapes import Box
from gizmocade.gizmoball.model.wires import Wire

BALL_REACH = 6  # px from its centre within which a ball is hit, however small it is drawn
PART_REACH = 5  # px


def stack_at(state: EditorState, pointer: Pointer) -> list[Thing]:
    """All that is there, the likeliest first: a ball, parts, the gizmo, ramps, then artwork."""
    board, (x, y) = state.board, pointer[:2]
    reach = max(min(BALL_REACH / pointer.scale, 0.5), board.settings.ball_radius)
    balls = board.balls_in((x - reach, y - reach, x + reach, y + reach))
    ball = min(
        balls, key=lambda b: (pointer.pixels_from(b.x, b.y), -board.rank(b.name)), default=None
    )
    gizmo = board.gizmo_at(x, y)
    if ball:
        # Beside a ball that is drawn small, a gizmo that is really there comes first.
        limit = board.settings.ball_radius if gizmo else reach + board.settings.ball_radius / 2
        ball = ball if pointer.pixels_from(ball.x, ball.y) <= limit * pointer.scale else None

    def precedence(part: Part) -> tuple[float, ...]:
        left, top, right, bottom = part.box
        size = 0 if part.kind.is_decoration else right - left + bottom - top
        return part.kind.is_decoration, max(part.distance(x, y), 0), size, -board.rank(part.name)

    reach = PART_REACH / pointer.scale
    near = state.parts.near((x - reach, y - reach, x + reach, y + reach))
    parts = sorted((part for part in near if part.distance(x, y) <= reach), key=precedence)
    broad = [p for p in parts if p.kind.is_decoration or p.kind.outline is Outline.PATH]
    stack = ball, *(part for part in parts if part not in broad), gizmo, *broad
    return [thing for thing in stack if thing]


def under(state: EditorState, pointer: Pointer) -> tuple[Thing | None, frozenset[Wire]]:
    """What a press takes. Badges lie over things, and arrows under all but artwork."""
    if pointer.badge:
        return None, pointer.badge
    stack = stack_at(state, pointer)
    if has_parts(stack) and state.only in stack:  # it may have been picked from underneath
        return state.only, frozenset()
    if stack and not (pointer.arrow and is_artwork(stack[0])):
        return stack[0], frozenset()
    return None, pointer.arrow


def beneath(state: EditorState, pointer: Pointer, thing: Thing) -> Thing:
    """What a second click on a thing picks: the next one down, and after the last the first."""
    stack = stack_at(state, pointer)
    if thing not in stack or not has_parts(stack):
        return thing
    return stack[(stack.index(thing) + 1) % len(stack)]


def things_in(state: EditorState, box: Box) -> list[Thing]:
    return [*state.board.gizmos_in(box), *state.parts.caught_by(box), *state.board.balls_in(box)]


def has_parts(things: list[Thing]) -> bool:
    return Part in map(type, things)


def is_artwork(thing: Thing) -> bool:
    return isinstance(thing, Part) and thing.kind.is_decoration
