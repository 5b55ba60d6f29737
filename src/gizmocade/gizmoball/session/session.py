"""A game on a board, tick by tick: the engine, and the rules of play around it."""

import copy
import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.session import checksum_of
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.moment import Moment
from gizmocade.gizmoball.physics.kernels.state import MAX_HITS
from gizmocade.gizmoball.physics.pinball.view import Fired, Message
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.session.inputs import NUDGES, Input
from gizmocade.gizmoball.session.players import Player, seated
from gizmocade.gizmoball.session.turns import Turns

NUDGE_SECONDS = 0.75  # between nudges, or they would keep a ball in the air for ever
INPUTS_IN_ONE_GO = 16  # under an effort, since each may trigger thousands of gizmos


class Events(NamedTuple):
    """What happened in a tick."""

    hits: NDArray[np.void]
    """Records like those of `Simulation.hit_array`."""
    nudged: bool = False
    fired: Sequence[Fired] = ()
    """The events of parts and of the game, in order: the tick's last 1,024 at most."""
    messages: Sequence[Message] = ()
    turn_passed: bool = False
    """Whether the table then went to another player."""


class Session:
    """A game in progress, with no log.

    It meets `gizmocade.core.session.Session`. Its `simulation` is only for reading.
    """

    def __init__(self, board: Board, players: Sequence[str] = ("",)) -> None:
        """With two to four names, the players take turns, and `simulation` is of the one `up`."""
        self.board = board.copy()
        self.names = seated(players, board)
        self.simulation = Simulation(board)
        self.turns = Turns.first(self.simulation, len(players)) if players[1:] else None
        self.ticks = 0
        self.over = self.simulation.game_over
        saved = board.saved_game
        self.practice = saved is not None  # a file can be loaded again until the game goes well
        wait = min(saved.nudge_wait, NUDGE_SECONDS) if saved else 0
        self.nudged_at = wait - NUDGE_SECONDS if wait > 0 else -math.inf
        self.nudge_direction: str | None = None
        """Of the latest nudge, for show."""
        self.mid_tick = False
        """Whether the next tick is partly played."""
        self._nothing = self._events = Events(self.simulation.hit_array[:0])
        self._told = 0, 0  # how many of the rules' events and messages have been passed on
        self._obeyed = 0  # of the inputs of the tick under way
        self._worked_out = False  # whether that tick only remains to be counted

    @property
    def up(self) -> int:
        """Whose turn it is, from 0."""
        return self.turns.up if self.turns else 0

    @property
    def players(self) -> list[Player]:
        tables: list[Moment | Simulation] = [*self.turns.tables] if self.turns else []
        tables[self.up : self.up + 1] = [self.simulation]
        pairs = zip(self.names, tables, strict=True)
        return [Player(name, table.score, table.lives or 0) for name, table in pairs]

    @property
    def best_score(self) -> int:
        return max(player.score for player in self.players)

    @property
    def ranked(self) -> bool:
        """Whether this is a finished game that belongs among its board's high scores."""
        return self.over and not self.practice and self.best_score > 0

    def step(self, inputs: Sequence[Input] = ()) -> Events:
        """Obey the inputs in order and play one tick, unless the game is over."""
        return self._nothing if self.over else self.run_tick(inputs)

    def run_tick(self, inputs: Sequence[Input]) -> Events:
        """Play a tick even if the game is over, as a machine runs on."""
        simulation = self.simulation
        if inputs or self.mid_tick:
            self.work_ahead(inputs)
            events, self._events = self._events, self._nothing
            self._obeyed, self._worked_out, self.mid_tick = 0, False, False
        else:  # most ticks, for which the calls above would cost more than the engine does
            before = simulation.hit_count
            simulation.run_until((self.ticks + 1) / TICKS_PER_SECOND)
            events = (
                Events(simulation.hit_array) if simulation.hit_count > before else self._nothing
            )
        self.ticks += 1
        if simulation.has_rules:
            events = self._with_rules(events)
        if self.turns and self._pass_turn(self.turns):
            events = events._replace(turn_passed=True)
        self.over = simulation.game_over
        return events

    def _pass_turn(self, turns: Turns) -> bool:
        self.turns = turns.after_tick(self.simulation)
        if passed := self.turns.up != turns.up:
            self._told = 0, 0  # the engine counts afresh
        return passed

    def _with_rules(self, events: Events) -> Events:
        pinball, (fired, said) = self.simulation.pinball, self._told
        self._told = pinball.fired_count, pinball.message_count
        if self._told == (fired, said):
            return events
        return events._replace(fired=pinball.fired(fired), messages=pinball.messages(said))

    def work_ahead(self, inputs: Sequence[Input], effort: int | None = None) -> bool:
        """Spend about `effort` events on `step(inputs)`, and return whether that was enough.

        Every call up to that step must be given the same inputs. The game is the same either way.
        """
        if self._worked_out:
            return True
        self.mid_tick = True
        end = (self.ticks + 1) / TICKS_PER_SECOND
        for count, given in enumerate(inputs[self._obeyed :]):
            if effort is not None and count == INPUTS_IN_ONE_GO:
                return False
            if given.time is not None and not self._run_to(min(given.time, end), effort):
                return False
            if not self.simulation.finish_instant(effort):
                return False
            self.obey(given)
            self._obeyed += 1
        self._worked_out = self._run_to(end, effort)
        return self._worked_out

    def run_until(self, time: float, effort: int | None = None) -> bool:
        """Pass time with no input, much faster than by steps. See `Simulation.run_until`."""
        while self.turns and (end := (self.ticks + 1) / TICKS_PER_SECOND) <= time + 1e-10:
            before = self.simulation.events  # a turn may end at any tick, so none is skipped
            if (effort is not None and effort < 1) or not self._coast_to(end, effort):
                return False
            effort = effort and effort - (self.simulation.events - before)
            self._pass_turn(self.turns)
            self.over = self.simulation.game_over
            if end >= time:
                return True
        return self._coast_to(time, effort and max(effort, 1))

    def _coast_to(self, time: float, effort: int | None) -> bool:
        simulation = self.simulation
        done = simulation.run_until(time, effort=effort)
        # A saved game may start between the engine's ticks, which then end before the session's.
        whole = int(simulation.time * TICKS_PER_SECOND + 1e-6 * done)
        self.ticks = max(self.ticks, min(simulation.ticks, whole))
        self.over, self.mid_tick = simulation.game_over, not done
        if simulation.has_rules:
            self._told = simulation.pinball.fired_count, simulation.pinball.message_count
        return done

    def obey(self, given: Input) -> None:
        """Act on an input at this instant."""
        simulation = self.simulation
        if given.action == "practice":
            self.practice = True
        elif given.action in NUDGES:
            if not self.until_nudge:
                self.nudged_at, self.nudge_direction = simulation.time, NUDGES[given.action]
                self._events = self._events._replace(nudged=True)
                simulation.nudge(self.nudge_direction)
        elif given.action not in ("down", "up"):
            raise GizmocadeError(f"an input is down, up, nudge or practice, not {given.action!r}")
        elif (down := given.action == "down") != (given.key in simulation.held_keys):
            (simulation.press if down else simulation.release)(given.key)
        else:
            simulation.repeat(given.key, down)

    def restore(
        self, moment: Moment, practice: bool, nudged_at: float, turns: Turns | None = None
    ) -> None:
        """Stand at another moment of this game."""
        for table in turns.tables if turns else ():  # a damaged one is refused now, not in its turn
            self.simulation.copy().restore(table)
        self.simulation.restore(moment, same_clock=True)
        self.ticks, self.over = self.simulation.ticks, self.simulation.game_over
        self.practice, self.nudged_at, self.turns = practice, nudged_at, turns
        self._obeyed, self._worked_out, self.mid_tick = 0, False, False
        self._events, self._told = self._nothing, (0, 0)

    def to_board(self) -> Board:
        """A saved game that carries on from here, for the player who is up."""
        board = self.simulation.to_board()
        board.saved_game = board.saved_game and board.saved_game._replace(
            nudge_wait=self.until_nudge
        )
        return board

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.simulation = self.simulation.copy()
        return twin

    def checksum(self) -> str:
        rules: tuple[object, ...] = self.practice, self.until_nudge
        if turns := self.turns:
            rules += turns.up, [(table.score, table.lives) for table in turns.tables]
        return checksum_of(self.simulation.checksum().encode(), repr(rules).encode())

    @property
    def until_nudge(self) -> float:
        """Seconds before the table can be nudged again."""
        return max(0.0, round(self.nudged_at + NUDGE_SECONDS - self.simulation.time, 9))

    def _run_to(self, time: float, effort: int | None) -> bool:
        simulation, before = self.simulation, self.simulation.hit_count
        done = simulation.run_until(time, effort=effort)
        if simulation.hit_count > before:
            earlier, hits = self._events.hits, simulation.hit_array
            hits = np.concatenate((earlier, hits))[-MAX_HITS:] if len(earlier) else hits
            self._events = self._events._replace(hits=hits)
        return done
