"""Asking for files and commands."""

from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QInputDialog

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Setting
from gizmocade.core.text import sentence
from gizmocade.desktop.shell.file_dialogs import REPLAYS, ask_to_open, ask_to_save
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.replay_file import save_replay

FOLDER = Setting("lightbike/folder", "")
LAST_COMMAND = Setting("lightbike/last command", "")
ANIMATIONS = "Animations (*.gif)"
MAPS = "Maps (*.txt *.map);;All files (*)"


def ask_for_file(arcade: Window, title: str, kinds: str) -> Path | None:
    return _chosen(arcade, ask_to_open(arcade, title, FOLDER.get(arcade.store), kinds))


def ask_for_folder(arcade: Window, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(arcade, title, FOLDER.get(arcade.store))
    return _chosen(arcade, Path(name) if name else None)


def ask_for_command(arcade: Window) -> str:
    prompt = (
        "The command that runs the bot, such as: python3 /path/to/bot.py\nF1 says how to write one."
    )
    last = LAST_COMMAND.get(arcade.store)
    command, accepted = QInputDialog.getText(arcade, "Add an outside bot", prompt, text=last)
    if not accepted:
        return ""
    LAST_COMMAND.set(arcade.store, command)
    return command.strip()


def ask_where_to_save(arcade: Window, title: str, suffix: str, kinds: str) -> Path | None:
    start = Path(FOLDER.get(arcade.store), f"lightbike-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")
    return _chosen(arcade, ask_to_save(arcade, title, start, kinds))


def offer_to_save(arcade: Window, replay: Replay) -> bool:
    """Returns whether it was saved."""
    if not (path := ask_where_to_save(arcade, "Save the replay", ".json", REPLAYS)):
        return False
    try:
        save_replay(replay, path)
    except GizmocadeError as error:
        arcade.notify(sentence(error))
        return False
    arcade.notify(f"Saved {path}")
    return True


def _chosen(arcade: Window, path: Path | None) -> Path | None:
    if path:
        FOLDER.set(arcade.store, str(path.parent))
    return path
