"""Saving a game of several players to a file."""

from typing import TYPE_CHECKING

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable, sentence
from gizmocade.desktop.gizmoball.files import saving
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.shell.file_dialogs import REPLAYS
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball.session.replay_file import save_replay

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.keeper import Keeper


def save_whole_game(arcade: Window, keeper: "Keeper", title: str) -> None:
    name = f"{saving.stem_of(title) or 'gizmoball'}-game.json"
    if not (path := saving.ask_where(arcade, "Save every player’s game", name, REPLAYS)):
        return
    try:
        save_replay(keeper.replay(), path)
    except GizmocadeError as error:
        ask(arcade, f"{sentence(error)}.")
        return
    way_on = f" It opens as a replay, where {key_label('P')} plays on."
    advice = "" if keeper.game.timeline.end.over else way_on
    arcade.notify(f"Saved every player’s game in {printable(path.name)}.{advice}")
