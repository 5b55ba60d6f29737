"""The stored form of a game, in a save or beside a score."""

from typing import NamedTuple

from gizmocade.arrows.ids import parse_id
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.session.state import Session, timeline_of
from gizmocade.arrows.solver.daily import is_future_daily
from gizmocade.core import records
from gizmocade.core.playback import Playback
from gizmocade.core.records import FROM_0, Fields, RecordError, RecordFormat
from gizmocade.core.storage import SavedGame, SavedGames
from gizmocade.core.timeline import Timeline

FORMAT = RecordFormat("a game of Dancing Arrows")
MOVES_BY_LETTER = {move[0]: move for move in Move}
REPLAY_RATE = 2  # moves a second


class Record(NamedTuple):
    id: str
    moves: str  # a letter each, including those that redo would bring back
    position: int  # how many of them stand
    helped: bool
    attempt: str  # the same in every record of one game, however often it is undone
    round: int  # this and the score let a list be shown without playing each game through
    score: int

    @classmethod
    def read(cls, fields: Fields) -> "Record":
        return cls(
            records.text(fields.get("id"), '"id"'),
            records.text(fields.get("moves"), '"moves"'),
            records.whole_number(fields.get("position"), FROM_0, '"position"'),
            records.flag(fields.get("helped"), '"helped"'),
            records.text(fields.get("attempt"), '"attempt"'),
            records.whole_number(fields.get("round"), FROM_0, '"round"'),
            records.whole_number(fields.get("score"), FROM_0, '"score"'),
        )

    def timeline(self) -> Timeline[Session, Move]:
        """Play the game again, up to where it stood."""
        if strays := set(self.moves).difference(MOVES_BY_LETTER):
            raise RecordError(f'"moves" has {min(strays)!r}, but a move is u, d, l, r or s')
        timeline = timeline_of(parse_id(self.id), [MOVES_BY_LETTER[m] for m in self.moves])
        timeline.seek(self.position)
        found = timeline.length, timeline.position, timeline.session.board.score
        if found != (len(self.moves), self.position, self.score):
            raise RecordError("its moves do not give its score")
        return timeline

    def playback(self) -> Playback[Session, Move]:
        return Playback(self.timeline(), REPLAY_RATE)


SAVES = SavedGames("arrows/game/", FORMAT, Record.read)


def latest_playable(games: list[SavedGame[Record]]) -> SavedGame[Record] | None:
    """What Continue opens. The save of a daily puzzle whose day has not come waits for it."""
    return next((game for game in games if not is_future_daily(game.record.id)), None)
