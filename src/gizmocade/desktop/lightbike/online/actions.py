"""What can be done on more than one screen of a game on the network."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import counted, sentence
from gizmocade.desktop.lightbike.dialogs import ask_where_to_save
from gizmocade.desktop.lightbike.online.game import HostedGame, OnlineGame
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.tournament.archive import Archive

LET_IN, TURN_AWAY = "Ctrl+Y", "Ctrl+N"
INVITE = "Whoever has the invite gets in without asking. F1 says how to play over the internet."


def admission_controls(game: OnlineGame) -> list[Control]:
    """No dialog asks, since a stranger must not be able to take a rider's keys."""
    if not (isinstance(game, HostedGame) and game.asker):
        return []
    return [
        Control("Let in", partial(game.answer, yes=True), LET_IN),
        Control("Turn away", partial(game.answer, yes=False), TURN_AWAY),
    ]


def invite_row(game: HostedGame, say: Callable[[str], None]) -> Row:
    def copy() -> None:
        QApplication.clipboard().setText(str(game.side.invite))
        say("The invite is copied. Paste it to your friends.")

    return Row("Copy the invite", INVITE, press=copy)


def offer_to_save_all(arcade: Window, game: OnlineGame) -> None:
    replays = game.replays
    if folder := ask_where_to_save(arcade, "Name a folder for the replays", "", ""):
        try:
            archive = Archive(folder)
            for number, replay in enumerate(replays, 1):
                archive.save_round(number, replay)
        except GizmocadeError as error:
            arcade.notify(sentence(error))
        else:
            game.unsaved.clear()
            arcade.notify(f"Saved {counted(len(replays), 'replay')} in {folder}")
