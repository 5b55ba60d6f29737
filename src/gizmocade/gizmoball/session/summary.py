"""What a list says about a stored game, without opening its replay."""

from typing import NamedTuple

from gizmocade.core import records
from gizmocade.core.records import Fields
from gizmocade.gizmoball.session.players import MOST_PLAYERS


class Summary(NamedTuple):
    ranking: str
    """Of its table, as `ranking_of` gives it."""
    title: str
    name: str
    """Of its bundled board or its file."""
    path: str = ""
    is_test_run: bool = False
    """Whether it was started from build mode."""
    points: int = 0
    ticks: int = 0
    is_practice: bool = False
    identity: str = ""
    """The same for every copy of one game, however it goes on."""
    players: int = 1
    """How many take turns. `points` is the best of their scores."""

    @classmethod
    def read(cls, fields: Fields) -> "Summary":
        ranking, title, name, path = (
            records.text(fields.get(key), f'"{key}"') for key in cls._fields[:4]
        )
        is_test_run = records.flag(fields.get("is_test_run"), '"is_test_run"')
        points = records.whole_number(fields.get("points"), range(-(2**63), 2**63), '"points"')
        ticks = records.whole_number(fields.get("ticks"), records.FROM_0, '"ticks"')
        is_practice = records.flag(fields.get("is_practice", False), '"is_practice"')
        identity = records.text(fields.get("identity", ""), '"identity"')
        players = records.whole_number(
            fields.get("players", 1), range(1, MOST_PLAYERS + 1), '"players"'
        )
        table = ranking, title, name, path
        return cls(*table, is_test_run, points, ticks, is_practice, identity, players)
