"""Everything that the engine knows. Lengths are in L, times in seconds, and y grows downward.

Times count from `State.epoch`, which moves up about once a second so that they stay precise.
"""

from enum import IntEnum
from typing import Annotated

import numpy as np

from gizmocade.gizmoball.physics.kernels.records import Index, finder
from gizmocade.gizmoball.physics.kernels.rule_state import RuleScene, RuleState

NONE = -1
"""The index that stands for no ball or gizmo."""

TABLE, EVERY_LAYER, EVERY_RAMP = 0, -1, -2
"""Layers. Each ramp is a layer too, which goes by the ramp's index."""

WALLS = 4
MAX_HITS = 2**16
"""How many of the latest hits are kept."""


class BallState(IntEnum):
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
    CROSSING = 7


class ShapeCode(IntEnum):
    """What a gizmo's points (x1, y1) and (x2, y2) mean. Its radius rounds the shape off."""

    NOT_SOLID = 0
    BOX = 1  # top left and bottom right; a circle is a box of no size
    TRIANGLE = 2  # the right angle, and the corner of the cell that is left out
    CAPSULE = 3  # the pivot and the tip
    # From here on, the rest of the shape is in its `Profile`.
    TAPER = 4  # the pivot and the tip
    BAR = 5  # the two ends
    ARC = 6  # the centre. Each round end is a piece of its own.
    # From here on, a ball may overlap the shape. Its front is on the left, going from end to end.
    GATE = 7  # a bar, to a ball that is in front and clear of it
    MOUTH = 8  # a line that a centre meets from the front
    # From here on, a ball passes through, and its centre's crossing is noticed.
    LINE = 9
    CIRCLE = 10  # as an arc


class Behaviour(IntEnum):
    """What a gizmo does when it is touched or triggered."""

    BUMPER = 0
    FLIPPER = 1
    ABSORBER = 2
    SINK = 3
    SPAWNER = 4
    PORTAL = 5
    PLUNGER = 6
    DROP_TARGET = 7
    GATE = 8
    SENSOR = 9
    SAUCER = 10
    SPINNER = 11
    RAMP = 12


class Nudge(IntEnum):
    """Which way a nudge sends the balls."""

    NO = 0
    HOP = 1  # to the left one time and to the right the next
    LEFT = 2
    RIGHT = 3
    UP = 4


class Ball:
    """A ball in play, a held one, or a free slot for one."""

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
    state: BallState
    event: Event
    stale: bool  # whether it waits in `State.stale` for a prediction
    watched: bool  # whether it is still near (watched_x, watched_y), and so may fall asleep
    rattles: Index  # its contacts in this step that came with hardly any travel
    drag_span: float  # how much of this step friction has had to act on it
    airtime: float  # how long it has been moving clear of the last two gizmos that it touched
    airtime_before: float

    # From here on, nothing is needed in free flight.
    touched: Index  # those two gizmos
    touched_before: Index
    id: int
    origin: int  # the board's ball that it is, or is a copy of; NONE if it was spawned
    face_x: float  # the direction of the face that it slides on
    face_y: float
    watched_x: float
    watched_y: float
    still_for: float
    energy_owed: float  # without friction, what the engine has taken from it; negative for a debt
    jam_x: float  # the direction in which it was held back
    jam_y: float
    mass: float
    layer: Index
    crossed: Index  # the last line or circle that it has been found to cross since `checked`
    checked_x: float  # where it was when every crossing had last been noticed
    checked_y: float
    pull_x: float  # what a ramp's slope adds to gravity
    pull_y: float
    refusals: Index  # how often a solid has kept it from getting off its ramp
    from_far: bool  # whether it got on its ramp at the far mouth
    padding: Annotated[bytes, np.dtype("S51")]  # to five cache lines: an even number shares sets


class Gizmo:
    """A gizmo, an outer wall, a part, or a further piece of a part, such as a ramp's rail."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius: float
    shape_code: ShapeCode
    behaviour: Behaviour
    direction: Annotated[int, np.int8]  # 1 if a flipper swings up clockwise, else -1
    index: Index
    mechanism: Index  # NONE unless it is a flipper, an absorber or a spawner
    layer: Index
    profile: Index  # 0 for the standard gizmos, which share one
    owner: Index  # the part that it is a piece of, or else its own index
    points: Index
    bounce: float
    left: Index  # its bounding box
    top: Index
    right: Index
    bottom: Index
    first_link: Index  # its consumers, in `Scene.links`
    end_link: Index


class Profile:
    """What a part has beyond what every gizmo has."""

    dx: float  # the direction from end to end, or from an arc's centre to its middle
    dy: float
    length: float  # from end to end, or an arc's radius
    sin: float  # of half an arc's sweep, or of the angle by which each side of a bar tapers
    cos: float
    end_radius: float  # of a bar or a flipper, at (x2, y2)
    kick: float
    threshold: float

    # A flipper, in degrees and degrees per second.
    swing: float
    up_speed: float
    down_speed: float
    grip: float  # the coefficient of friction while it swings

    # A ramp, or one of its pieces.
    slopes: Index  # the line at the top of its near slope. That of the far one comes next.
    is_far: bool  # of a mouth
    pull: float  # on a slope, which is in front of that line
    depth: float  # from that line to the mouth


class Mechanism:
    """What changes in a flipper, an absorber or a spawner."""

    waiting: bool  # whether it is in `State.waiting`

    # A flipper.
    raised: bool  # whether it is at, or bound for, the far end of its swing
    raised_after_tilt: bool  # one on the grid, by the triggers that it has had
    spin: float  # degrees per second, from rest towards raised
    angle: float  # degrees from rest, at `since`
    since: float
    tip_x: float  # at `since`
    tip_y: float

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
    mass: float
    layer: Index
    absorber: Index  # that it is in or across


class Hit:
    """A ball's arrival at a gizmo."""

    time: float  # since the start of the run
    speed: float  # towards the surface
    x: float  # the ball's centre
    y: float
    ball: int  # its id
    gizmo: int


class Sighting:
    """A ball as it is now."""

    x: float
    y: float
    vx: float
    vy: float


class Node:
    """A match in the queue's tournament: the earliest event below it, and whose that is."""

    time: float
    leaf: int


class Scene(RuleScene):
    """The board. Once it is set up it never changes, and copies of a run share its tables."""

    gizmos: Annotated[list[Gizmo], "gizmo_count"]  # the grid's, outer walls, parts, further pieces
    profiles: Annotated[list[Profile], "profile_count"]
    owners: Annotated[list[Index], "mechanism_count"]  # each mechanism's gizmo, flippers first
    links: Annotated[list[Index], "link_count"]
    serves: Annotated[list[Serve], "serve_count"]
    # Each cell's stretch of `solids`: the wide cells, and then the narrow ones if any are needed.
    first_solid: Annotated[list[Index], "cell_count"]
    solids: Annotated[list[Index], "solid_room"]

    width: int
    height: int
    radius: float  # of every ball
    gravity: float
    mu: float
    mu2: float
    has_friction: bool
    step_length: float  # friction acts, and balls fall asleep, between steps
    gizmo_count: int
    profile_count: int
    mechanism_count: int
    flipper_count: int
    spawner_count: int
    link_count: int
    serve_count: int
    capacity: int  # the most balls that there can be at once
    has_crossings: bool  # whether any shape is a line or a circle
    wide_cell: float
    narrow_cell: float
    has_narrow_cells: bool
    cell_count: int
    solid_room: int
    nearby_room: int


class State(RuleState):
    """All that changes in a run and decides how it goes on."""

    balls: Annotated[list[Ball], "ball_room"]
    mechanisms: Annotated[list[Mechanism], "mechanism_count"]
    queue: Annotated[list[Node], "queue_length"]
    stale: Annotated[list[Index], "ball_room"]  # balls that need a prediction
    waiting: Annotated[list[Index], "mechanism_count"]  # gizmos to try again at the next step
    unserved: Annotated[list[bool], "serve_count"]
    first_ball: Annotated[list[Index], "cell_count"]
    lit: Annotated[list[float], "gizmo_count"]  # when each gizmo was last hit or triggered
    absent: Annotated[list[bool], "profile_count"]  # by profile: open gates and dropped targets

    ball_room: int
    queue_length: int

    # The grid.
    cell_size: float
    columns: int
    first_cell: int  # where the cells of this size start in `first_solid`
    searches: int  # for neighbours, in this epoch
    balls_found: int

    # The clock.
    step: int  # how many are finished
    epoch: int  # the step that times count from
    in_step: bool
    now: float
    step_end: float
    horizon: float  # when every ball will be predicted afresh

    slots_used: int
    first_free: int
    ball_count: int
    next_id: int
    stale_count: int
    waiting_count: int
    swinging: int

    hit_count: int
    score: int
    lives: int  # counting the one in play; 0 on a board that has none
    ball_lost: bool
    to_serve: int
    game_over: bool
    nudged_left: bool  # whether the latest nudge went that way


class Scratch:
    """Input, output and working space. None of it decides how a run goes on."""

    nearby: Annotated[list[Index], "nearby_room"]
    triggered: Annotated[list[Index], "gizmo_count"]  # input, for `advance` to take
    hits: Annotated[list[Hit], "hit_room"]  # from `first_hit` on; a ring once it is `MAX_HITS` long
    seen: Annotated[list[Sighting], "ball_room"]
    seen_slots: Annotated[list[Index], "ball_room"]
    seen_angles: Annotated[list[float], "flipper_count"]

    triggered_count: int
    nudge: Nudge
    first_hit: int
    hit_room: int
    hardest_knock: float  # of one ball on another, in this call of `advance`
    events: int  # the work done in this call
    event_limit: int
    needs_room: bool  # whether the tables must grow before the next event


class World(Scratch, State, Scene):
    """The one record that every kernel function is given."""


world_at = finder(World)
