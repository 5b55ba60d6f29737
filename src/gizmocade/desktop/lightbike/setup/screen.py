"""The menu of riders, map and pace."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row, stepped
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike import dialogs
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.replay import RoundReplayScreen
from gizmocade.desktop.lightbike.setup.key_menu import KeyMenu
from gizmocade.desktop.lightbike.setup.preview import MapPreview
from gizmocade.desktop.shell.file_dialogs import REPLAYS
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.atlas import bundled_names
from gizmocade.lightbike.bike import PERCENT
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.maps.lineup import COLORS, FEWEST_PLAYERS, MOST_PLAYERS
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.session.remembered import save_settings
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.session.settings import PERSON, Settings, rider_name

TARGETS = (0, 1, 2, 3, 5, 7, 10, 15, 20)
PACE_OPTIONS = {
    "speed": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16),
    "boost": (100, 150, 200, 300, 400),
    "brake": (10, 25, 50, 75, 100),
    "duration": (15, 30, 45, 60, 90, 120),
    "recharge": (60, 120, 180, 240, 300, 600),
}


class SetupScreen(Menu):
    """Each change is remembered at once, and `done` gets the settings when the menu closes."""

    def __init__(
        self, arcade: Window, settings: Settings, done: Callable[[Settings], None]
    ) -> None:
        super().__init__(arcade, "Light Bike menu", "Light Bike")
        self.settings = settings
        self._done = done
        self._maps = list(dict.fromkeys([*bundled_names(), settings.map_source]))
        self._riders = list(dict.fromkeys([PERSON, *map(str, Level), *settings.seats]))
        self._white_is_empty = False
        self._preview = MapPreview(settings.new_round())
        self._seat_rows = [self._seat_row(player) for player in range(MOST_PLAYERS)]
        colors = dict(zip(self._seat_rows, PLAYER_COLORS, strict=True))
        self.add_column(["Riders", *self._rider_rows(), "Arena", *self._arena_rows()], colors)
        self.add_column(["Pace", *self._pace_rows(), "More", *self._other_rows()])
        done_row = Row("Done", "Back to the arena.", press=arcade.back)
        self.add_column(["Preview", self._preview, done_row], {done_row: theme.CYAN})

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Done", self.arcade.back, "Space M")]

    def closed(self) -> None:
        self._done(self.settings)

    def _rider_rows(self) -> list[Row]:
        bots = "Any program that speaks the protocol of the 2010 Google AI Challenge can ride."
        keys = "Choose keys, and steer by turns or by compass."
        return [
            *self._seat_rows,
            Row("Add an outside bot…", bots, press=self._add_bot),
            Row("Controls…", keys, press=lambda: self.arcade.push(KeyMenu(self.arcade))),
        ]

    def _seat_row(self, player: int) -> Row:
        def shown() -> str:
            seat, name = self._by_row()[player]
            return "Nobody" if seat is None else (seat == PERSON and name) or rider_name(seat)

        about = (
            "A person, a computer player or an outside bot. The last bike riding wins the round."
        )
        return Row(COLORS[player], about, shown, change=partial(self._change_seat, player))

    def _by_row(self) -> list[tuple[str | None, str]]:
        """Each row's seat, or None, and name. With White's empty, Pink's holds the third bike's."""
        rows = list(zip_longest(self.settings.seats, self.settings.names))
        return [*rows[:2], *rows[:1:-1]] if self._white_is_empty else [*rows]

    def _change_seat(self, player: int, step: int) -> None:
        rows = self._by_row()
        seat, name = rows[player]
        options = [*[None] * (player >= FEWEST_PLAYERS), *self._riders]
        rows[player] = stepped(options, seat, step), name
        white_is_empty = rows[2][0] is None and rows[3][0] is not None
        seats, names = zip(*sorted(rows, key=lambda row: row[0] is None), strict=True)
        riding = tuple(seat for seat in seats if seat is not None)
        self._adopt(replace(self.settings, seats=riding, names=names))
        self._white_is_empty = white_is_empty
        if white_is_empty:
            self.say("With nobody on White, Pink’s rider moves up to White’s bike and keys.")

    def _arena_rows(self) -> list[Row]:
        files = "Any map in the format of the 2010 Google AI Challenge."
        return [
            Row(
                "Map",
                "On a small map the cells grow to fill the arena.",
                lambda: self.settings.map.name.capitalize(),
                change=self._change_map,
            ),
            Row("Open a map file…", files, press=self._open_map),
            Row(
                "Match",
                "Play on for ever, or until someone has enough wins.",
                lambda: f"First to {self.settings.target}" if self.settings.target else "Endless",
                change=self._change_target,
            ),
        ]

    def _pace_rows(self) -> list[Row]:
        def times(percent: int) -> str:
            return "Off" if percent == PERCENT else f"×{percent / PERCENT:g}"

        def seconds(ticks: int) -> str:
            return f"{ticks / TICKS_PER_SECOND:.3g} s"

        return [
            self._pace_row("speed", "{} px a tick".format, "The arena is 1,000 px across."),
            self._pace_row("boost", times, "How fast a boost makes a bike."),
            self._pace_row("brake", times, "How slow the brake makes a bike."),
            self._pace_row("duration", seconds, "How long a boost or a brake lasts."),
            self._pace_row("recharge", seconds, "From one boost or brake until the next is ready."),
        ]

    def _pace_row(self, field: str, shown: Callable[[int], str], about: str) -> Row:
        def now() -> int:
            return int(getattr(self.settings.pace, field))

        def change(step: int) -> None:
            value = stepped(sorted({*PACE_OPTIONS[field], now()}), now(), step)
            self._adopt(replace(self.settings, pace=replace(self.settings.pace, **{field: value})))

        return Row(field.capitalize(), about, lambda: shown(now()), change=change)

    def _other_rows(self) -> list[Row]:
        arcade = self.arcade
        classic = "Two people, an empty arena, the usual pace. Your keys are kept."
        return [
            Row(
                "Motion",
                "Reduced motion leaves out bursts and flashes, throughout the arcade.",
                lambda: "Reduced" if arcade.reduced_motion else "Full",
                change=lambda _: setattr(arcade, "reduced_motion", not arcade.reduced_motion),
            ),
            Row(
                "Sound",
                f"{key_label('Ctrl+M')} does the same on any screen.",
                lambda: "Off" if arcade.speaker.muted else "On",
                change=lambda _: arcade.speaker.toggle_mute(),
            ),
            Row("Watch a saved replay…", "Yours, or one from a match of bots.", press=self._watch),
            Row("Back to the classic game", classic, press=self._reset),
        ]

    def _add_bot(self) -> None:
        """The bot takes Orange's seat, and joins the riders that any seat can choose."""
        if command := dialogs.ask_for_command(self.arcade):
            parse_bot(command)
            self._riders = list(dict.fromkeys([*self._riders, command]))
            self._adopt(self.settings.seating(1, command).with_bots_here(command))

    def _change_map(self, step: int) -> None:
        source = stepped(self._maps, self.settings.map_source, step)
        try:
            self._adopt(self.settings.on_map(source))
        except GizmocadeError:
            if source != self.settings.map_source:
                self._maps.remove(source)  # or it would bar the way to those after it
            raise

    def _open_map(self) -> None:
        if path := dialogs.ask_for_file(self.arcade, "Open a map", dialogs.MAPS):
            self._adopt(self.settings.on_map(str(path)))
            self._maps = list(dict.fromkeys([*self._maps, str(path)]))

    def _change_target(self, step: int) -> None:
        now = self.settings.target
        self._adopt(replace(self.settings, target=stepped(sorted({*TARGETS, now}), now, step)))

    def _reset(self) -> None:
        self._white_is_empty = False
        self._adopt(Settings(names=self.settings.names))
        # All of it, as what is remembered may differ from what this run's command line chose.
        save_settings(self.arcade.store, self.settings)

    def _watch(self) -> None:
        if path := dialogs.ask_for_file(self.arcade, "Open a replay", REPLAYS):
            self.arcade.push(RoundReplayScreen(self.arcade, read_replay(path), path.name))

    def _adopt(self, settings: Settings) -> None:
        """Raises GizmocadeError if the settings cannot be played."""
        self._preview.show_round(settings.new_round())
        save_settings(self.arcade.store, settings, self.settings)
        self.settings = settings
