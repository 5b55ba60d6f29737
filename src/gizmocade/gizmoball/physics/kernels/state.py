"""Everything that the engine knows. Lengths are in L, times in seconds, and y grows downward.

Times count from `World.epoch`, which moves up about once a second so that they stay precise.
"""

from enum import IntEnum
from typing import Annotated

from gizmocade.gizmoball.model.limits import MAX_BALLS, MAX_SIDE
from gizmocade.gizmoball.physics.kernels.records import Index
from gizmocade.gizmoball.physics.kernels.tuning import NARROW_CELL

NONE = -1
"""The index that stands for no ball or gizmo."""

WALLS = 4
MAX_GIZMOS = MAX_SIDE**2 + WALLS
MAX_FLIPPERS = MAX_SIDE**2 // 4
MAX_CELLS = (int(MAX_SIDE / NARROW_CELL) + 5) ** 2
MAX_LINKS = 2**22  # more connections than the largest file can hold
MAX_HITS = 2**16
MAX_LEAVES = 1 << (MAX_BALLS + MAX_FLIPPERS).bit_length()


class State(IntEnum):
    """What a ball is doing. From `ASLEEP` on it is in play, and from `PINNED` on it is awake."""

    GONE = 0
    HELD = 1
    ASLEEP = 2
    PINNED = 3  # jammed, and kept still until the end of the step
    SLIDING = 4  # on a flat face, which takes up the part of gravity that presses on it
    FLYING = 5


class Event(IntEnum):
    """The next thing that will happen to a ball."""

    RECHECK = 0
    NEW_CELL = 1
    BALL = 2
    SOLID = 3
    SLIDE_OFF = 4
    SHOT_OUT = 5
    FALL_BACK = 6


class ShapeCode(IntEnum):
    """What a gizmo's points (x1, y1) and (x2, y2) mean. Its radius rounds the shape off."""

    NOT_SOLID = 0
    BOX = 1  # top left and bottom right; a circle is a box of no size
    TRIANGLE = 2  # the right angle, and the corner of the cell that is left out
    CAPSULE = 3  # the pivot and the tip


class Behaviour(IntEnum):
    BUMPER = 0
    FLIPPER = 1
    ABSORBER = 2
    SINK = 3
    SPAWNER = 4
    PORTAL = 5


class Ball:
    # Its course: a parabola from where it was at `time`. Neighbours read only this cache line.
    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float
    time: float
    next: Index  # in its cell, in its absorber's queue or among the free slots
    course: Index  # counts changes of course, which void the predictions that others made

    slot: Index
    previous: Index  # in its cell
    column: Index
    row: Index
    other: Index  # the ball or gizmo of its next event, or the step to the next column
    other_course: Index  # that ball's course, or the step to the next row
    absorber: Index  # that holds it, or that it is leaving as a shot
    support: Index  # the gizmo that it slides on
    state: State
    event: Event
    stale: bool  # whether it waits in `World.stale` for a prediction
    lingering: bool  # whether it is still near its anchor
    rattles: Index  # its contacts in this step that came with hardly any travel
    drag_span: float  # how much of this step friction has had to act on it
    airtime: float  # how long it has been moving clear of the last two gizmos that it touched
    airtime_before: float

    # From here on, nothing is needed in free flight.
    touched: Index  # those two gizmos
    touched_before: Index
    id: int
    caught: int  # how many catches there had been before its own
    face_x: float  # the direction of the face that it slides on
    face_y: float
    anchor_x: float
    anchor_y: float
    still_for: float
    credit: float  # without friction, the energy that it has lent, or borrowed if negative
    jam_x: float  # the direction in which it was held back
    jam_y: float
    padding: Annotated[list[float], 13]  # to five cache lines: an even number would share sets


class Gizmo:
    x1: float
    y1: float
    x2: float
    y2: float
    radius: float
    spin: float  # a flipper's turning speed in degrees per second, from rest towards raised
    form: ShapeCode
    behaviour: Behaviour
    raised: bool  # whether a flipper is at, or bound for, the far end of its swing
    waiting: bool  # whether it is in `World.waiting`
    index: Index
    bounce: float
    points: int
    left: Index  # its bounding box
    top: Index
    right: Index
    bottom: Index
    first_link: Index  # its consumers, in `World.links`
    end_link: Index

    # A flipper.
    leaf: Index  # in the queue
    sense: Index  # 1 if it swings up clockwise, else -1
    rest_x: float  # from the pivot to the tip, at rest
    rest_y: float
    angle: float  # degrees from rest, at `since`
    since: float

    # An absorber or a spawner.
    pending: int  # triggers that it has yet to answer with a ball
    held: Index
    first_held: Index
    last_held: Index
    leaving: Index  # shots that are not out yet


class Serve:
    """One of the board's own balls."""

    x: float
    y: float
    vx: float
    vy: float
    absorber: Index  # that it is in or across
    waiting: bool


class Hit:
    time: float  # since the start of the run
    speed: float  # towards the surface
    x: float  # the ball's centre
    y: float
    ball: int  # its id
    gizmo: int


class Node:
    """A match in the queue's tournament: the earliest event below it, and whose that is."""

    time: float
    leaf: int


class World:
    balls: Annotated[list[Ball], MAX_BALLS]
    gizmos: Annotated[list[Gizmo], MAX_GIZMOS]  # the board's, in order, and then the walls
    serves: Annotated[list[Serve], MAX_BALLS]
    flippers: Annotated[list[Index], MAX_FLIPPERS]
    links: Annotated[list[Index], MAX_LINKS]
    queue: Annotated[list[Node], 2 * MAX_LEAVES]
    stale: Annotated[list[Index], MAX_BALLS]
    waiting: Annotated[list[Index], MAX_GIZMOS]  # gizmos to try again at the next step

    # The grid.
    first_ball: Annotated[list[Index], MAX_CELLS]
    first_solid: Annotated[list[Index], MAX_CELLS]  # a cell's stretch of `solids`
    solids: Annotated[list[Index], 17 * MAX_SIDE**2]  # a bumper is in up to 16 narrow cells
    nearby: Annotated[list[Index], 128]

    # Input, which `advance` takes, and output.
    pressed: Annotated[list[Index], MAX_GIZMOS]
    hits: Annotated[list[Hit], MAX_HITS]  # a ring
    lit: Annotated[list[float], MAX_GIZMOS]  # when each gizmo was last hit or triggered
    seen: Annotated[list[float], 4 * MAX_BALLS]  # x, y, vx and vy of each ball
    seen_slots: Annotated[list[Index], MAX_BALLS]
    seen_angles: Annotated[list[float], MAX_FLIPPERS]

    # The board.
    width: int
    height: int
    gravity: float
    mu: float
    mu2: float
    has_friction: bool
    gizmo_count: int
    flipper_count: int
    serve_count: int
    capacity: int  # the most balls that there can be at once
    cell_size: float
    columns: int
    searches: int  # for neighbours, in this epoch
    balls_found: int
    leaves: int

    # The clock. Friction acts, and balls fall asleep, between steps.
    step_length: float
    step: int  # how many are finished
    epoch: int  # the step that times count from
    in_step: bool
    now: float
    step_end: float
    horizon: float  # when every ball will be predicted afresh
    effort: int  # how much more work `advance` may do before it returns

    slots_used: int
    first_free: int
    ball_count: int
    next_id: int
    catches: int
    stale_count: int
    waiting_count: int
    swinging: int
    pressed_count: int
    nudge_x: float
    nudge_y: float

    hit_count: int
    hardest_knock: float  # of one ball on another, in this call of `advance`
    score: int
    lives: int  # counting the one in play; 0 on a board that has none
    ball_lost: bool
    to_serve: int
    game_over: bool
