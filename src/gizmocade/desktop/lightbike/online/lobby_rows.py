"""The lobby's rows that say who is in the game, and what is to be played."""

from collections.abc import Callable
from functools import partial

from gizmocade.core.menu import Row, stepped
from gizmocade.desktop.lightbike import wording
from gizmocade.desktop.lightbike.online.game import OnlineGame
from gizmocade.desktop.lightbike.online.status import link_words, watchers
from gizmocade.desktop.lightbike.setup.match_rows import ORDERS, SCORING
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.lightbike.bot import KERNELS, Level
from gizmocade.lightbike.maps.lineup import COLORS, MOST_PLAYERS
from gizmocade.lightbike.net.guest.entries import rider_for
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.session.settings import PERSON, Settings, rider_name

SEATS = "With the round trip to the host. People are seated first, in the order in which they came."
RIDERS = "Whom this computer brings. With nobody, you watch."
LOADING = "The computer players take their seats as soon as they are loaded."


def seat_rows(game: OnlineGame) -> list[Row]:
    def rider_on(bike: int) -> str:
        roster = game.guest.roster
        if not roster or game.guest.ending or bike >= len(roster.seats):
            return "Empty"
        name, is_computer, member = roster.seats[bike]
        you = " (you)" if member == roster.you and not is_computer else ""
        return f"{name}{you}, {link_words(game.members.get(member), computer=is_computer)}"

    def watching() -> str:
        names = watchers(game.guest.roster) if game.guest.roster else []
        return f"{len(names)}: {', '.join(names)}" if names else "Nobody"

    rows = [Row(color, SEATS, partial(rider_on, bike)) for bike, color in enumerate(COLORS)]
    return [*rows, Row("Watching", "Whoever is in the game and has no bike.", watching)]


def plan_rows(game: OnlineGame) -> list[Row]:
    """What a guest is shown in place of the host's choices."""

    def row(name: str, words: Callable[[Settings], str]) -> Row:
        def value() -> str:
            return words(game.guest.plan.settings()) if game.guest.plan else ""

        return Row(name, "The host chooses this.", value)

    return [
        row("Map", lambda plan: wording.map_title(plan.map.name)),
        row("Then", lambda plan: ORDERS[plan.map_order]),
        row("Match", wording.length_words),
        row("Scoring", lambda plan: SCORING[plan.by_place]),
        row("Speed", lambda plan: wording.speed_words(plan.pace.speed)),
        row("Boost", lambda plan: wording.effect_words(plan.pace.boost)),
        row("Brake", lambda plan: wording.effect_words(plan.pace.brake)),
    ]


class OwnRiderRows:
    def __init__(self, game: OnlineGame, settings: Settings, say: Callable[[str], None]) -> None:
        self._game, self._say = game, say
        self._options = list(dict.fromkeys([None, PERSON, *map(str, Level), *settings.seats]))
        self._chosen: list[str | None] = [PERSON, *[None] * (MOST_PLAYERS - 1)]
        self.rows = [
            Row(f"Rider {n + 1}", RIDERS, partial(self._words, n), change=partial(self._change, n))
            for n in range(MOST_PLAYERS)
        ]

    def enter(self) -> None:
        """Tell the host of any change, unless it has to wait for the search engine."""
        guest = self._game.guest
        if guest.round and guest.lacks_pilots:
            seats = guest.round.own_seats
            self._chosen = [*map(rider_for, seats), *[None] * (MOST_PLAYERS - len(seats))]
        riders = tuple(seat for seat in self._chosen if seat is not None)
        if riders == self._game.riders:
            return
        if any(map(level_named, riders)) and not warm_up(KERNELS).ready:
            self._say(LOADING)
        else:
            self._game.seat(riders)

    def _words(self, row: int) -> str:
        if (seat := self._chosen[row]) is None:
            return "Nobody"
        return rider_name(seat) + ", no bike" * self._is_left_out(row)

    def _is_left_out(self, row: int) -> bool:
        """This computer's people are seated in the order of these rows, and so are the rest."""
        if not (roster := self._game.guest.roster):
            return False
        computer = self._chosen[row] != PERSON
        later = [s for s in self._chosen[row:] if s is not None and (s != PERSON) == computer]
        waiting = [r for r in roster.waiting if (r.member, r.computer) == (roster.you, computer)]
        return len(later) <= len(waiting)

    def _change(self, row: int, step: int) -> None:
        self._chosen[row] = stepped(self._options, self._chosen[row], step)
        self.enter()
