"""What the engine knows of a table's rules. A delay is kept as the tick at whose end it is up."""

from enum import IntEnum
from typing import Annotated

from gizmocade.gizmoball.physics.kernels.records import Index

FIRED_ROOM = 1024
MESSAGE_ROOM = 256
"""How many of the latest events, and of the latest messages, are kept."""

STOPPED = 0
"""The tick of a delay that is not running."""


class Role(IntEnum):
    """The kinds of part that have a state. From `LAMP` on they are rule parts."""

    OTHER = 0
    FLIPPER = 1
    PLUNGER = 2
    GATE = 3
    SPINNER = 4
    SAUCER = 5
    DROP_TARGET = 6
    LAMP = 7
    GROUP = 8
    COUNTER = 9
    TIMER = 10
    AWARD = 11
    GAME = 12


class Signal(IntEnum):
    """The events that parts fire, by their names in board files."""

    HIT = 0
    ENTER = 1
    BACK = 2
    LAUNCH = 3
    EJECTED = 4
    LOCKED = 5
    TURN = 6
    PASS = 7
    FAIL = 8
    LIT = 9
    UNLIT = 10
    COMPLETE = 11
    FULL = 12
    STEP = 13
    DONE = 14
    GIVEN = 15
    SERVE = 16
    START = 17
    FEED = 18
    SAVED = 19
    DRAIN = 20
    MULTIBALL = 21
    MULTIBALL_END = 22
    WARNING = 23
    TILT = 24
    ARRIVED = 25  # a flipper has stopped, which no wire can listen for


SIGNALS = len(Signal)


class Command(IntEnum):
    """The actions that wires ask for, by their names in board files."""

    FLASH = 0  # and the one action of any gizmo
    KEY_DOWN = 1  # one of a flipper's or a plunger's own keys
    KEY_UP = 2
    OPEN = 3
    CLOSE = 4
    FLIP = 5
    RAISE = 6
    LOWER = 7
    FIRE = 8
    EJECT = 9
    LOCK = 10
    RELEASE = 11
    RESET = 12
    DROP = 13
    ON = 14
    OFF = 15
    BLINK = 16
    TOGGLE = 17
    TEST = 18
    ADVANCE = 19
    LEFT = 20
    RIGHT = 21
    ADD = 22
    SUBTRACT = 23
    PAY = 24
    START = 25
    CANCEL = 26
    GIVE = 27


class Light(IntEnum):
    OFF = 0
    ON = 1
    BLINK = 2


class Phase(IntEnum):
    """What the game does next, once the chain under way has run out."""

    IDLE = 0
    NEW_GAME = 1
    FIRST_TURN = 2
    NUDGED = 3
    TILT = 4
    # The end of a tick, in order.
    TIMED_PARTS = 5
    SAVE = 6  # and then replace a locked ball, and look for multiball
    DRAIN = 7
    LOSE_LIFE = 8
    NEW_TURN = 9
    SERVE = 10
    FEED = 11


class PartRule:
    """A part, as the board has it. A parameter that its kind lacks is 0."""

    number: Index  # among the parts
    index: Index  # among `Scene.gizmos`
    profile: Index
    first_tie: Index  # a group's members, or a member's groups, in `RuleScene.ties`
    end_tie: Index
    points: int
    goal: int
    delay: int  # a timer's, a saucer's hold or an award's ball save, in ticks
    multiplier: Index
    extra_balls: Index
    add_balls: Index
    role: Role
    start: Light
    keep: bool
    repeat: bool
    speaks: bool  # whether it has a message or a fanfare

    # A plunger or a saucer.
    x: float
    y: float
    aim_x: float
    aim_y: float
    speed: float
    least_speed: float
    pull_time: float


class PartState:
    """What changes in a part."""

    count: int  # a counter's, the turns that a spinner owes, or a saucer's locked balls
    due: int  # when a timer fires, a spinner turns, a saucer ejects or a target may rise
    turns: int  # that a spinner has made
    light: Light
    down: bool  # a drop target, as its groups see it
    completed: bool  # a group, between firing and being reset

    # A flipper or a plunger.
    kept_up: bool
    flipping: bool
    keys: Index  # how many of its keys are down
    pulled_at: float  # since the start of the run

    # A saucer. Its released balls and then its locked ones are one queue.
    holding: bool
    caught: Index
    first_queued: Index
    last_queued: Index
    released: Index
    release_due: int


class Order:
    """What one wire asks for."""

    consumer: Index
    command: Command


class Firing:
    """An event that has fired."""

    time: float  # since the start of the run
    part: Index  # NONE for the game
    signal: Signal


class Saying:
    """A part's message, with the numbers that it may fill in."""

    time: float
    part: int
    value: int  # the points or the count
    left: int  # or, for an award, what its chain had paid


class RuleScene:
    """The board's rules.

    A *source* is what wires may listen to: the hit of each gizmo and wall, then every signal of
    each part, then each key's press and release.
    """

    parts: Annotated[list[PartRule], "part_count"]
    orders: Annotated[list[Order], "order_count"]  # by source, and then in the order of acting
    first_order: Annotated[list[Index], "source_room"]
    ties: Annotated[list[Index], "tie_count"]  # parts: the timed ones, game parts, and then groups'

    has_rules: bool  # without them, nothing else here is used
    endless: bool  # whether another turn always follows, if there are no lives
    first_part: int  # among `Scene.gizmos`
    part_count: int
    order_count: int
    source_room: int
    tie_count: int
    timed_count: int
    game_count: int
    steps_per_tick: int
    safe_nudges: int  # 0 if the table never tilts
    chain_room: int
    fired_room: int
    message_room: int


class RuleState:
    """All that changes in the rules."""

    part_states: Annotated[list[PartState], "part_count"]
    chain: Annotated[list[Index], "chain_room"]  # sources
    fired: Annotated[list[Firing], "fired_room"]  # a ring
    messages: Annotated[list[Saying], "message_room"]  # a ring
    fired_count: int
    message_count: int

    tick: int  # how many ends of ticks have begun
    turn: int
    multiplier: int
    save_due: int
    to_save: int  # balls lost in this tick while the ball save ran
    to_feed: int
    locked_count: int
    ball_locked: bool
    multiball: bool
    tilted: bool
    calm_at: float  # when the tilt meter will be back at 0, since the start of the run

    # The work of this instant. Time does not move, and no moment is taken, until it is done.
    busy: bool
    phase: Phase
    timed_done: int
    announcement: Signal
    games_left: int  # that have yet to fire it
    chain_length: int
    chain_done: int
    orders_done: int  # of the oldest event that is left
    paid: int  # by counters, in this chain
    from_game: bool  # whether a game part started the chain
    key_repeats: bool  # whether its key was already down, or already up

    has_report: bool
    reported: Signal
    reporter: int  # among `Scene.gizmos`
    reported_slot: int
    reported_speed: float

    has_request: bool  # an action that a program asks for, with no wire
    requested: Command
    requested_of: int
