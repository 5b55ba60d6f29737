"""The menu of riders, map and pace."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row, stepped
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.lightbike import dialogs
from gizmocade.desktop.lightbike.play.computer_players import rider_name
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.replay import ReplayScreen
from gizmocade.desktop.lightbike.setup.key_menu import KeyMenu
from gizmocade.desktop.lightbike.setup.preview import Preview
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.atlas import bundled_names
from gizmocade.lightbike.bike import PERCENT
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.maps.lineup import COLORS, FEWEST_PLAYERS, MOST_PLAYERS
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.session.bindings import Controls
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.session.settings import PERSON, Settings, load_settings, save_changes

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
        self._preview = Preview(settings.new_round())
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

    def refresh(self) -> None:
        for player, row in enumerate(self._seat_rows):
            row.enabled = player <= len(self.settings.seats)
        super().refresh()

    def _rider_rows(self) -> list[Row]:
        return [
            *self._seat_rows,
            Row(
                "Add an outside bot…",
                "Any program that speaks the protocol of the 2010 Google AI Challenge can ride.",
                press=partial(self._attempt, self._with_outside_bot),
            ),
            Row(
                "Controls…", "Choose keys, and steer by turns or by compass.", press=self._open_keys
            ),
        ]

    def _seat_row(self, player: int) -> Row:
        def rider() -> str:
            seats = self.settings.seats
            return rider_name(seats[player]) if player < len(seats) else "Nobody"

        return Row(
            COLORS[player],
            "A person, a computer player or an outside bot. The last bike riding wins the round.",
            rider,
            change=self._changer(partial(self._with_next_rider, player)),
        )

    def _arena_rows(self) -> list[Row]:
        def next_map(step: int) -> Settings:
            source = stepped(self._maps, self.settings.map_source, step)
            try:
                return self.settings.on_map(source)
            except GizmocadeError:
                self._maps.remove(source)  # or it would bar the way to those after it
                raise

        def next_target(step: int) -> Settings:
            now = self.settings.target
            return replace(self.settings, target=stepped(sorted({*TARGETS, now}), now, step))

        return [
            Row(
                "Map",
                "On a small map the cells grow to fill the arena.",
                lambda: self.settings.map.name.capitalize(),
                change=self._changer(next_map),
            ),
            Row(
                "Open a map file…",
                "Any map in the format of the 2010 Google AI Challenge.",
                press=partial(self._attempt, self._with_map_file),
            ),
            Row(
                "Match",
                "Play on for ever, or until someone has enough wins.",
                lambda: f"First to {self.settings.target}" if self.settings.target else "Endless",
                change=self._changer(next_target),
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

        def next_pace(step: int) -> Settings:
            value = stepped(sorted({*PACE_OPTIONS[field], now()}), now(), step)
            return replace(self.settings, pace=replace(self.settings.pace, **{field: value}))

        return Row(field.capitalize(), about, lambda: shown(now()), change=self._changer(next_pace))

    def _other_rows(self) -> list[Row]:
        arcade = self.arcade

        def toggle_motion(_step: int) -> None:
            arcade.reduced_motion = not arcade.reduced_motion
            self.refresh()

        def toggle_sound(_step: int) -> None:
            arcade.speaker.toggle_mute()
            self.refresh()

        return [
            Row(
                "Motion",
                "Reduced motion leaves out bursts and flashes, throughout the arcade.",
                lambda: "Reduced" if arcade.reduced_motion else "Full",
                change=toggle_motion,
            ),
            Row(
                "Sound",
                "Ctrl+M does the same on any screen.",
                lambda: "Off" if arcade.speaker.muted else "On",
                change=toggle_sound,
            ),
            Row("Watch a saved replay…", "Yours, or one from a match of bots.", press=self._watch),
            Row(
                "Back to the classic game",
                "Two people, an empty arena, the usual pace. Your keys are kept.",
                press=self._reset,
            ),
        ]

    def _with_next_rider(self, player: int, step: int) -> Settings:
        seats = self.settings.seats
        options: list[str | None] = [*[None] * (player >= FEWEST_PLAYERS), *self._riders]
        rider = stepped(options, seats[player] if player < len(seats) else None, step)
        if rider is None and player < len(seats) - 1:  # only the last seat can be left empty
            rider = stepped(options, None, step)
        return self._seating(player, rider)

    def _seating(self, player: int, rider: str | None) -> Settings:
        seats = list(self.settings.seats)
        seats[player : player + 1] = [] if rider is None else [rider]
        return replace(self.settings, seats=tuple(seats))

    def _with_outside_bot(self) -> Settings:
        """The bot takes Orange's seat, and joins the riders that any seat can choose."""
        command = dialogs.ask_for_command(self.arcade)
        if not command:
            return self.settings
        parse_bot(command)
        self._riders = list(dict.fromkeys([*self._riders, command]))
        return self._seating(1, command)

    def _with_map_file(self) -> Settings:
        path = dialogs.ask_for_file(self.arcade, "Open a map", dialogs.MAPS)
        if path is None:
            return self.settings
        settings = self.settings.on_map(str(path))
        self._maps = list(dict.fromkeys([*self._maps, str(path)]))
        return settings

    def _reset(self) -> None:
        classic = Settings(controls=self.settings.controls)
        # What is remembered may differ from what this run's command line chose.
        save_changes(self.arcade.store, load_settings(self.arcade.store)[0], classic)
        self._attempt(lambda: classic)

    def _open_keys(self) -> None:
        def adopt(controls: Controls) -> None:
            self._attempt(lambda: replace(self.settings, controls=controls))

        self.arcade.push(KeyMenu(self.arcade, self.settings.controls, adopt))

    def _watch(self) -> None:
        if path := dialogs.ask_for_file(self.arcade, "Open a replay", dialogs.REPLAYS):
            try:
                self.arcade.push(ReplayScreen(self.arcade, read_replay(path), path.name))
            except GizmocadeError as error:
                self.say(str(error), error=True)

    def _changer(self, proposal: Callable[[int], Settings]) -> Callable[[int], None]:
        return lambda step: self._attempt(partial(proposal, step))

    def _attempt(self, proposal: Callable[[], Settings]) -> None:
        """Adopt new settings, or say why they cannot be played."""
        try:
            settings = proposal()
            self._preview.show_round(settings.new_round())
        except GizmocadeError as error:
            self.say(str(error), error=True)
            return
        save_changes(self.arcade.store, self.settings, settings)
        self.settings = settings
        self.refresh()
