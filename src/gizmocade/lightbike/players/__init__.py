"""Computer levels and outside bots as riders in real time. Importing this does not load numba."""

from functools import partial

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.players.real_time import LevelMind, ProgramMind

__all__ = ["Pilot", "make_pilot"]


def make_pilot(seat: str) -> Pilot:
    """The pilot for a level's name or a command. Raises GizmocadeError if it is neither."""
    bot = parse_bot(seat)
    if isinstance(bot, Level):
        return Pilot(partial(LevelMind, bot), throttle=bot is not Level.EASY)
    return Pilot(partial(ProgramMind, bot))
