"""The games in a match's folder, as one of its bots would tell them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import as_file_error
from gizmocade.core.text import sentence
from gizmocade.lightbike.bike import Cause, Crash
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.tournament.match_lists import list_paths, read_list

_CRASHES = {
    Cause.EDGE: "left the map",
    Cause.WALL: "hit a wall",
    Cause.TRAIL: "hit a trail",
    Cause.BIKE: "crashed head-on",
}


class Outcome(StrEnum):
    """In the order in which games are listed."""

    LOST = "lost"
    DRAWN = "drawn"
    WON = "won"


class GameSummary(NamedTuple):
    path: Path
    names: tuple[str, ...]  # by seat
    map_name: str
    turns: int
    winner: int | None
    crashes: tuple[Crash | None, ...]
    match: int = 0  # among its folder's, from 1; 0 if that is not known

    @classmethod
    def of(cls, replay: Replay, path: Path) -> "GameSummary":
        game = replay.play()
        names = tuple(name or color for name, color in zip(replay.names, COLORS, strict=False))
        crashes = tuple(bike.crash for bike in game.bikes)
        return cls(path, names, replay.map.name, game.ticks, game.winner, crashes)

    @property
    def seat_to_debug(self) -> int:
        """In a duel, the seat of the only outside bot, or else the loser's."""
        programs = [name for name in self.names if not level_named(name)]
        return self.seat_of(programs[0]) if len(programs) == 1 else int(self.winner == 0)

    def seat_of(self, bot: str) -> int:
        """A bot that played itself is taken to be the one that lost."""
        seats = [seat for seat, name in enumerate(self.names) if name == bot]
        return min(seats, key=lambda seat: seat == self.winner)

    def outcome(self, seat: int) -> Outcome:
        crash = self.crashes[seat]
        if crash is None:
            return Outcome.WON
        drew = self.winner is None and crash.cause is not Cause.FORFEIT and crash.tick == self.turns
        return Outcome.DRAWN if drew else Outcome.LOST

    def ending(self, seat: int) -> str:
        """What became of a seat's bike or, if it won, of the last of the others."""
        if crash := self.crashes[seat]:
            return crash_words(crash)
        return f"its rival {crash_words(max(filter(None, self.crashes)))}"

    def story(self, seat: int) -> str:
        """The ending as a sentence."""
        ending = self.ending(seat)
        return f"It {ending}" if self.crashes[seat] else sentence(ending)


class ListedGame(NamedTuple):
    """A game from one seat."""

    game: GameSummary
    seat: int

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.seat)

    def cells(self) -> list[str]:
        """Its row in a table, with a text for each of `HEADINGS`."""
        game, seat = self
        rivals = ", ".join(name for other, name in enumerate(game.names) if other != seat)
        turns = f"{game.turns:,}"
        match = str(game.match or "")
        return [
            game.path.stem,
            match,
            self.outcome,
            rivals,
            game.map_name,
            turns,
            game.ending(seat),
        ]


HEADINGS = ("Game", "Match", "Result", "Against", "Map", "Turns", "Ending")


def crash_words(crash: Crash) -> str:
    return _CRASHES.get(crash.cause) or f"forfeited: {crash.reason or 'gave up'}"


def replay_files(folder: Path) -> list[Path]:
    """A folder's replays, in the order of their numbers. There is at least one."""
    with as_file_error("read", folder):
        paths = [path for path in folder.iterdir() if path.suffix.lower() == ".json"]
    if not (paths := [path for path in paths if path.is_file() and path.name[0] != "."]):
        raise GizmocadeError(f"there are no replays in {folder}; `match --replays` saves them")
    return sorted(paths, key=lambda path: (len(path.name), path.name))


def read_games(paths: Sequence[Path]) -> Iterator[GameSummary | GizmocadeError]:
    """Read replays from one folder. One bad file hides none of the others."""
    matches: dict[str, int] = {}
    for number, path in list_paths(paths[0].parent):
        try:
            matches |= dict.fromkeys(read_list(path), number)
        except GizmocadeError as error:
            yield error
    for path in paths:
        try:
            yield GameSummary.of(read_replay(path), path)._replace(match=matches.get(path.name, 0))
        except GizmocadeError as error:
            yield error


def bots_in(games: Iterable[GameSummary]) -> list[str]:
    """The likeliest to be debugged comes first: a program, with the most games, named first."""
    counts = Counter(name for game in games for name in dict.fromkeys(game.names))
    return sorted(counts, key=lambda name: (level_named(name) is not None, -counts[name]))


def losses_first(games: Iterable[GameSummary], bot: str) -> list[ListedGame]:
    """Match by match, from the latest: the bot may have been edited between them."""
    listed = (ListedGame(game, game.seat_of(bot)) for game in games if bot in game.names)
    return sorted(listed, key=lambda each: (-each.game.match, list(Outcome).index(each.outcome)))


def by_match(games: Iterable[ListedGame]) -> list[list[ListedGame]]:
    """For games in the order of `losses_first`."""
    return [list(group) for _, group in groupby(games, lambda each: each.game.match)]


def match_words(games: Sequence[ListedGame]) -> str:
    number = games[0].game.match
    return f"in match {number}" if number else "in earlier games"


def tally_words(games: Iterable[ListedGame]) -> str:
    counts = Counter(game.outcome for game in games)
    return ", ".join(f"{outcome} {counts[outcome]:,}" for outcome in Outcome)
