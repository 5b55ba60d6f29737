"""The menu of riders, map and match."""

from collections.abc import Callable

from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.desktop.lightbike import dialogs, help_texts
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.lightbike.setup.key_menu import KeyMenu
from gizmocade.desktop.lightbike.setup.match_rows import MapRows, match_rows
from gizmocade.desktop.lightbike.setup.more_menu import more_row
from gizmocade.desktop.lightbike.setup.name_menu import NameMenu
from gizmocade.desktop.lightbike.setup.preview import MapPreview
from gizmocade.desktop.lightbike.setup.rider_rows import RiderRows
from gizmocade.desktop.shell.file_dialogs import REPLAYS
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.session.settings import PERSON, Settings


class SetupScreen(Menu):
    """`done` gets the settings when the menu closes."""

    help_text = help_texts.SETUP

    def __init__(
        self,
        arcade: Window,
        settings: Settings,
        done: Callable[[Settings], None],
        open_ladder: Callable[[], None],
        open_network: Callable[[SettingsDraft], None],
    ) -> None:
        super().__init__(arcade, "Light Bike menu", "Light Bike")
        self.draft = draft = SettingsDraft(arcade.store, settings)
        self._done, self._open_ladder = done, open_ladder
        self._preview = MapPreview(settings.new_round())
        self._riders, maps = RiderRows(draft, self.say), MapRows(arcade, draft)
        colors = dict(zip(self._riders.rows, PLAYER_COLORS, strict=True))
        self.bot_rows = self._bot_rows()
        self.add_column(["Riders", *self._rider_rows(), "Bots and replays", *self.bot_rows], colors)
        more = more_row(arcade, draft)
        self.add_column(["Arena", *maps.rows, "Game", *match_rows(draft), more])
        about = "Climb a ladder of ever harder rivals, each on its own map."
        alone = Row("Play alone…", about, press=self._play_alone)
        about = "Host a game for friends on other computers, or join one."
        network = Row("Play over the network…", about, press=lambda: open_network(draft))
        about = "Two people, an empty arena, the usual speed. Names and keys are kept."
        classic = Row("Back to the classic game", about, press=draft.reset)
        done_row = Row("Done", "Back to the arena.", press=arcade.back)
        self.add_column(
            ["Preview", self._preview, alone, network, classic, done_row], {done_row: theme.CYAN}
        )

    def controls(self) -> list[Control]:
        done = Control("Done", self.arcade.back, "Space M")
        return [*super().controls(), done, self.arcade.volume_control]

    def closed(self) -> None:
        self._done(self.draft.settings)

    def refresh(self) -> None:
        self._preview.show_round(self.draft.settings.new_round())
        super().refresh()

    def _rider_rows(self) -> list[Row]:
        keys = "Choose keys, and steer by turns or by compass."
        return [
            *self._riders.rows,
            Row("Names…", "Put people’s names on the scoreboard.", press=self._open_names),
            Row("Controls…", keys, press=lambda: self.arcade.push(KeyMenu(self.arcade))),
        ]

    def _bot_rows(self) -> list[Row]:
        bots = "Let a program of your own ride. F1 says how to write one."
        match = "Choose a folder that “gizmocade lightbike match --replays” has filled."
        return [
            Row("Add an outside bot…", bots, press=self._add_bot),
            Row("Debug a match of bots…", match, press=self._debug),
            Row("Watch a saved replay…", "Yours, or one from a match of bots.", press=self._watch),
        ]

    def _open_names(self) -> None:
        if PERSON in self.draft.settings.seats:
            self.arcade.push(NameMenu(self.arcade, self.draft))
        else:
            self.say("Only people have names, and no person is riding.", error=True)

    def _add_bot(self) -> None:
        if command := dialogs.ask_for_command(self.arcade):
            self._riders.add_bot(command)

    def _debug(self) -> None:
        from gizmocade.desktop.lightbike.debug.game_list import GameListScreen  # slow to import
        from gizmocade.lightbike.review.games import replay_files

        if folder := dialogs.ask_for_folder(self.arcade, "Open the folder of a match"):
            self.arcade.push(GameListScreen(self.arcade, replay_files(folder)))

    def _watch(self) -> None:
        from gizmocade.desktop.lightbike.debug.game_list import screen_for  # slow to import

        if path := dialogs.ask_for_file(self.arcade, "Open a replay", REPLAYS):
            self.arcade.push(screen_for(self.arcade, read_replay(path), path))

    def _play_alone(self) -> None:
        self.arcade.back()
        self._open_ladder()
