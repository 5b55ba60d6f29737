"""The positions that a bot was sent, made again from a replay."""

from bisect import bisect_left

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.players.protocol import PositionWriter, position_of
from gizmocade.lightbike.session.replay import Replay


def position_sent(replay: Replay, tick: int, seat: int) -> bytes:
    """The text from which a seat chose its move for a tick. The first tick is 1.

    In the window a move takes several ticks, and the position is sent as the bike enters a cell.
    """
    timeline = replay.timeline()
    bikes = timeline.session.round.bikes
    if seat not in range(len(bikes)):
        raise GizmocadeError(f"there is no seat {seat}; the seats are 0 to {len(bikes) - 1}")
    last = crash.tick if (crash := bikes[seat].crash) else timeline.length
    if not 1 <= tick <= last:
        raise GizmocadeError(f"seat {seat} rode in ticks 1 to {last}, so not in tick {tick}")

    def cells_ridden(after: int) -> int:
        timeline.seek(after)
        return len(timeline.session.round.bikes[seat].trail)

    timeline.seek(bisect_left(range(tick), cells_ridden(tick - 1), key=cells_ridden))
    return PositionWriter().text_of(position_of(timeline.session.round, seat))
