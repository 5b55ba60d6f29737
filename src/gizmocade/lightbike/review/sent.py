"""The positions that a bot was sent, made again from a replay."""

from bisect import bisect_left

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.players.protocol import PositionWriter, position_of
from gizmocade.lightbike.session.replay import Replay


def positions_sent(replay: Replay, first: int, last: int, seat: int) -> bytes:
    """The text from which a seat chose its moves, from one tick to another. The first tick is 1.

    In the window a move takes several ticks, and the position is sent as the bike enters a cell.
    """
    timeline = replay.timeline()
    bikes = timeline.session.round.bikes
    if seat not in range(len(bikes)):
        raise GizmocadeError(f"there is no seat {seat}; the seats are 0 to {len(bikes) - 1}")
    end = crash.tick if (crash := bikes[seat].crash) else timeline.length
    for tick in (first, last):
        if not 1 <= tick <= end:
            raise GizmocadeError(f"seat {seat} rode in ticks 1 to {end}, so not in tick {tick}")

    def cells_ridden(after: int) -> int:
        timeline.seek(after)
        return len(timeline.session.round.bikes[seat].trail)

    writer, texts, ridden = PositionWriter(), [], 0
    for tick in range(bisect_left(range(first), cells_ridden(first - 1), key=cells_ridden), last):
        if ridden != (ridden := cells_ridden(tick)):
            texts.append(writer.text_of(position_of(timeline.session.round, seat)))
    return b"".join(texts)
