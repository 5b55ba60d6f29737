"""The menu's rows that say who rides each bike."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from gizmocade.core.menu import Row, stepped
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.maps.lineup import COLORS, FEWEST_PLAYERS
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.session.settings import PERSON, rider_name

ABOUT = "A person, or the computer at one of four strengths. The last bike riding wins the round."
MOVED_UP = "With nobody on White, Pink’s rider moves up to White’s bike and keys."


class RiderRows:
    def __init__(self, draft: SettingsDraft, say: Callable[[str], None]) -> None:
        self._draft, self._say = draft, say
        self._riders = list(dict.fromkeys([PERSON, *map(str, Level), *draft.settings.seats]))
        self._white_is_empty = False
        self.rows = [
            Row(color, ABOUT, partial(self._rider_in, n), change=partial(self._change, n))
            for n, color in enumerate(COLORS)
        ]

    def add_bot(self, command: str) -> None:
        """The bot takes Orange's seat, and joins the riders that any seat can choose."""
        parse_bot(command)
        self._riders = list(dict.fromkeys([*self._riders, command]))
        self._draft.adopt(self._draft.settings.seating(1, command).with_bots_here(command))

    def _rider_in(self, row: int) -> str:
        seat, name = self._by_row()[row]
        if seat is None:
            return "Nobody"
        return name if name and seat == PERSON else rider_name(seat)

    def _by_row(self) -> list[tuple[str | None, str]]:
        """Each row's seat, or None, and name. With White's empty, Pink's holds the third bike's."""
        settings = self._draft.settings
        blue, orange, third, fourth = zip_longest(settings.seats, settings.names)
        swapped = self._white_is_empty and third[0] is not None
        return [blue, orange, fourth, third] if swapped else [blue, orange, third, fourth]

    def _change(self, row: int, step: int) -> None:
        rows = self._by_row()
        seat, name = rows[row]
        rows[row] = stepped([*[None] * (row >= FEWEST_PLAYERS), *self._riders], seat, step), name
        seats, names = zip(*sorted(rows, key=lambda each: each[0] is None), strict=True)
        self._draft.change(seats=tuple(seat for seat in seats if seat is not None), names=names)
        self._white_is_empty = rows[2][0] is None and rows[3][0] is not None
        if self._white_is_empty:
            self._say(MOVED_UP)
