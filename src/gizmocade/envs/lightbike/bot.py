"""A trained agent as a bot, for `match` and for a seat in the window."""

import sys
from collections.abc import Callable
from typing import Any

from gizmocade.envs.batch.arguments import checked_actions, one_of
from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike.observations import HEADINGS, OBSERVATIONS, TURNS, observe
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import line_up
from gizmocade.lightbike.players.protocol import ANSWERS, read_positions


def play_as_bot(policy: Callable[[Array], Any], observation: str = "view") -> None:
    """Answer the positions on standard input, with a function from an observation to an action."""
    one_of(observation, OBSERVATIONS, "observation")
    before = None
    for position in read_positions(sys.stdin.buffer):
        heading = heading_in(position, before)
        (action,) = checked_actions(policy(observe(position, heading, observation)), (), len(TURNS))
        sys.stdout.buffer.write(ANSWERS[HEADINGS[(HEADINGS.index(heading) + TURNS[action]) % 4]])
        sys.stdout.buffer.flush()
        before = position


def heading_in(position: Map, before: Map | None) -> Heading:
    """The way that the first bike faces, which the protocol does not say.

    The window does not wait for a bot, so the bike may have come several cells since `before`.
    """
    here = position.starts[0]
    if before and (before.width, before.height) == (position.width, position.height):
        x, y = before.starts[0]

        def distance_behind(heading: Heading) -> int:
            behind_x, behind_y = heading.opposite.step(here)
            return abs(behind_x - x) + abs(behind_y - y)

        if ways := [way for way in Heading if not position.is_open(way.opposite.step(here))]:
            return min(ways, key=distance_behind)
    return line_up(position, 2)[0].heading
