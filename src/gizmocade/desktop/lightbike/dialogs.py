"""Asking for files and commands."""

from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QInputDialog

from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.replay_file import save_replay

FOLDER = "lightbike/folder"
LAST_COMMAND = "lightbike/last command"
MAPS = "Maps (*.txt *.map);;All files (*)"
REPLAYS = "Replays (*.json);;All files (*)"


def ask_for_file(arcade: Window, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(arcade, title, arcade.store.setting(FOLDER, ""), kinds)
    return _chosen(arcade, name)


def ask_for_command(arcade: Window) -> str:
    prompt = "The command that runs the bot, such as: python3 /path/to/bot.py"
    last = arcade.store.setting(LAST_COMMAND, "")
    command, accepted = QInputDialog.getText(arcade, "Add an outside bot", prompt, text=last)
    if not accepted:
        return ""
    arcade.store.set_setting(LAST_COMMAND, command)
    return command.strip()


def offer_to_save(arcade: Window, replay: Replay) -> None:
    suggestion = f"lightbike-{datetime.now():%Y-%m-%d-%H%M%S}.json"
    start = str(Path(arcade.store.setting(FOLDER, ""), suggestion))
    name, _ = QFileDialog.getSaveFileName(arcade, "Save the replay", start, REPLAYS)
    if path := _chosen(arcade, name):
        try:
            save_replay(replay, path)
        except GizmocadeError as error:
            arcade.notify(str(error))
        else:
            arcade.notify(f"Saved {path}")


def _chosen(arcade: Window, name: str) -> Path | None:
    if not name:
        return None
    arcade.store.set_setting(FOLDER, str(Path(name).parent))
    return Path(name)
