"""The lobby. The game lasts for as long as it is open, under the arena or not."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.core.text import counted
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.online import status
from gizmocade.desktop.lightbike.online.actions import (
    admission_controls,
    invite_row,
    offer_to_save_all,
)
from gizmocade.desktop.lightbike.online.game import HostedGame, JoinedGame, OnlineGame
from gizmocade.desktop.lightbike.online.guest_menu import GuestMenu
from gizmocade.desktop.lightbike.online.lobby_rows import OwnRiderRows, plan_rows, seat_rows
from gizmocade.desktop.lightbike.online.screen import STAY, OnlineScreen
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.lightbike.setup.key_menu import KeyMenu
from gizmocade.desktop.lightbike.setup.match_rows import MapRows, match_rows
from gizmocade.desktop.lightbike.setup.more_menu import more_row
from gizmocade.desktop.lightbike.setup.preview import MapPreview
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.page import Page
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import ask, label, tint
from gizmocade.lightbike.maps.lineup import MOST_PLAYERS
from gizmocade.lightbike.net.guest.guest_round import GuestRound

SAVE_FIRST = "Save first…"
DIALOG_CLOSED = "The round is starting. You can still save every replay after it."


class LobbyMenu(Menu):
    help_text = help_texts.LOBBY

    def __init__(self, arcade: Window, draft: SettingsDraft, game: OnlineGame) -> None:
        super().__init__(arcade, "Light Bike lobby", "Lobby")
        self.game, self._draft = game, draft
        game.setParent(self)
        self.status = label(wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._page.insertWidget(self._page.indexOf(self._heading) + 1, self.status)
        self._preview = MapPreview(draft.settings.new_round())
        self._arena: OnlineScreen | None = None
        self._ridden: GuestRound | None = None  # the last that the arena was brought up for
        self._request = ""  # the words about whoever asks to join
        self._first_row: Row | None = None
        self._riders, seats = OwnRiderRows(game, draft.settings, self.say), seat_rows(game)
        colors = dict(zip(seats, PLAYER_COLORS, strict=False))
        self.add_column(["Bikes", *seats, "At this computer", *self._riders.rows], colors)
        keys = Row("Controls…", "Choose keys.", press=lambda: arcade.push(KeyMenu(arcade)))
        self.add_column(["Game", *self._game_rows(), keys])
        self._inside_rows = list(self.widgets)
        self._leave_row = Row("Leave", "Close this lobby.", press=arcade.back)
        self._admission_rows = self._make_admission_rows()
        save = partial(offer_to_save_all, arcade, game)
        self._save_row = Row("Save the replays…", "Every round so far, in a folder.", press=save)
        *others, self._main_row = self._own_rows()
        self.add_column(
            [
                "Preview",
                self._preview,
                *self._admission_rows,
                self._save_row,
                *others,
                self._main_row,
                self._leave_row,
            ],
            {self._main_row: theme.CYAN, **dict.fromkeys(self._admission_rows, theme.ORANGE)},
        )
        self._columns.addStretch(0)
        game.changed.connect(self.refresh)
        game.troubled.connect(arcade.notify)
        game.frame.connect(self._keep_up)

    def controls(self) -> list[Control]:
        main = Control(self._main_row.name, self._use_main_row, "Space")
        return [
            *admission_controls(self.game),
            *super().controls(),
            *[main] * self._main_row.visible,
            self.arcade.volume_control,
        ]

    def shown(self) -> None:
        self.arcade.withdraw(self._request)
        super().shown()

    def uncovered(self) -> None:
        self.shown()

    def refresh(self) -> None:
        game, guest = self.game, self.game.guest
        self._tell_of_asker()
        if not self.is_on_top:
            return
        if isinstance(game, HostedGame):
            game.propose(self._draft.settings)
        is_open = isinstance(game, HostedGame) or game.is_in
        self._show_columns(is_open=is_open)
        for row in self._admission_rows:
            row.visible = game.asker is not None
        self._save_row.visible = bool(game.replays)
        self._main_row.visible = isinstance(game, HostedGame) or guest.ending is not None
        self.status.setText(status.lobby_line(game))
        color = theme.ORANGE if guest.ending or game.asker else theme.TEXT
        tint(self.status, color)
        self.status.setFont(self.about.font())
        is_full = guest.roster is not None and len(guest.roster.seats) == MOST_PLAYERS
        self._titles[0].setText("BIKES: ALL TAKEN" if is_full else "BIKES")
        self._preview.setVisible(is_open and guest.plan is not None)
        if guest.plan:
            self._preview.show_round(guest.plan.session.round)
        usual = self._riders.rows[0] if is_open else self._leave_row
        first = self._main_row if self._main_row.visible else usual
        if first is not self._first_row:
            self._first_row = first
            self.widgets[first].refresh()  # so that the focus always has somewhere to be
            self.choose(first)
        super().refresh()
        self.controls_changed.emit()

    def fit(self, unit: float) -> None:
        super().fit(unit)
        self.status.setMinimumHeight(round(20 * unit))
        self.status.setFont(self.about.font())

    def may_close(self) -> bool:
        game, warnings, answers = self.game, [], ["Leave"]
        if isinstance(game, HostedGame) and game.has_company:
            warnings.append("You are the host, so leaving ends the game for everyone.")
            answers = ["End the game"]
        if game.unsaved:
            warnings.append(f"You would lose {counted(len(game.unsaved), 'unsaved replay')}.")
            answers = [f"{answers[0]} without saving", SAVE_FIRST]
        if not warnings:
            return True
        answer = ask(self.arcade, " ".join(warnings), (*answers, STAY))
        if answer == SAVE_FIRST:
            offer_to_save_all(self.arcade, game)
            return not game.unsaved
        return answer != STAY

    def closed(self) -> None:
        self.game.close()

    def _show_columns(self, *, is_open: bool) -> None:
        """A guest who is not in has only the last one's rows, in the middle."""
        for row in self._inside_rows:
            row.visible = is_open
        for title in self._titles:
            title.setVisible(is_open)
        self._leave_row.visible = not is_open
        for column, share in enumerate((1, 1, 1, 0) if is_open else (1, 0, 1, 1)):
            self._columns.setStretch(column, share)

    def _tell_of_asker(self) -> None:
        """The lobby and the arena have a place for it. Any other screen gets a passing line."""
        request = status.request_line(self.game.asker) if self.game.asker else ""
        if request != self._request:
            self.arcade.withdraw(self._request)
            self._request = request
            if request and self.arcade.screens[-1:] not in ([self], [self._arena]):
                self.arcade.notify(request)

    def _game_rows(self) -> list[Row]:
        """On the network a round always has a countdown, since guests do not start it."""
        if not isinstance(self.game, HostedGame):
            return plan_rows(self.game)
        arcade, draft = self.arcade, self._draft
        rules = [row for row in match_rows(draft) if row.name != "Countdown"]
        return [*MapRows(arcade, draft).rows, *rules, more_row(arcade, draft)]

    def _make_admission_rows(self) -> list[Row]:
        def who() -> str:
            return status.asker_words(game.asker) if game.asker else ""

        if not isinstance(game := self.game, HostedGame):
            return []
        about = "Somebody asks to join. Anyone can give any name."
        return [
            Row("Let in", about, who, press=partial(game.answer, yes=True), visible=False),
            Row("Turn away", about, press=partial(game.answer, yes=False), visible=False),
        ]

    def _own_rows(self) -> list[Row]:
        game = self.game
        if isinstance(game, HostedGame):
            start = Row("Start", "With whoever has a bike now.", press=game.start_match)
            about, arcade = "See who has joined, and remove any of them.", self.arcade
            guests = Row("Guests…", about, press=lambda: arcade.push(GuestMenu(arcade, game)))
            return [guests, invite_row(game, self.say), start]
        assert isinstance(game, JoinedGame)
        about = "If the match is still going on, you get your seat and score back."
        return [Row("Join again", about, press=game.join_again, visible=False)]

    def _use_main_row(self) -> None:
        self.choose(self._main_row)
        self._use()

    def _keep_up(self) -> None:
        """Go where the host has gone. No screen may be closed under a dialog of its own."""
        if self.is_on_top or self.game.guest.lacks_pilots:
            self._riders.enter()
        ridden = self.game.guest.round
        if ridden is self._ridden:
            return
        if dialog := QApplication.activeModalWidget():
            if ridden and ridden.riders.people and dialog.close():  # it has the riders' keys
                self.arcade.notify(DIALOG_CLOSED if self.game.unsaved else "The round is starting")
            return
        self._ridden = ridden
        is_in_arena = self._arena in self.arcade.screens
        if ridden is None:
            self._uncover(self if is_in_arena else self.arcade.top)
        elif not is_in_arena:
            self._uncover(self)
            self._arena = OnlineScreen(self.arcade, self.game, ridden)
            self.arcade.push(self._arena)
        elif ridden.riders.people and self._arena:  # a spectator may watch a replay to its end
            self._uncover(self._arena)

    def _uncover(self, wanted: Page) -> None:
        screens = self.arcade.screens
        for _ in screens[screens.index(wanted) + 1 :]:
            self.arcade.back()
