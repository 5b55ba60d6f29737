"""Asking for files and commands."""

import os
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QInputDialog

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Setting
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.replay_file import save_replay

FOLDER = Setting("lightbike/folder", "")
LAST_COMMAND = Setting("lightbike/last command", "")
MAPS = "Maps (*.txt *.map);;All files (*)"
REPLAYS = "Replays (*.json);;All files (*)"


def ask_for_file(arcade: Window, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(arcade, title, FOLDER.get(arcade.store), kinds)
    return _chosen(arcade, name)


def ask_for_command(arcade: Window) -> str:
    prompt = "The command that runs the bot, such as: python3 /path/to/bot.py"
    last = LAST_COMMAND.get(arcade.store)
    command, accepted = QInputDialog.getText(arcade, "Add an outside bot", prompt, text=last)
    if not accepted:
        return ""
    LAST_COMMAND.set(arcade.store, command)
    return command.strip()


def offer_to_save(arcade: Window, replay: Replay) -> None:
    suggestion = f"lightbike-{datetime.now():%Y-%m-%d-%H%M%S}.json"
    start = str(Path(FOLDER.get(arcade.store), suggestion))
    name, _ = QFileDialog.getSaveFileName(arcade, "Save the replay", start, REPLAYS)
    if not (path := _chosen(arcade, name)):
        return
    if path.suffix.lower() != ".json":  # a name such as round.gif would promise something else
        path = Path(f"{path}.json")
        question = f"A replay is a .json file, and {path.name} already exists."
        if os.path.lexists(path) and ask(arcade, question, ("Replace it", "Cancel")) == "Cancel":
            return
    try:
        save_replay(replay, path)
    except GizmocadeError as error:
        arcade.notify(str(error))
    else:
        arcade.notify(f"Saved {path}")


def _chosen(arcade: Window, name: str) -> Path | None:
    if not name:
        return None
    FOLDER.set(arcade.store, str(Path(name).parent))
    return Path(name)
