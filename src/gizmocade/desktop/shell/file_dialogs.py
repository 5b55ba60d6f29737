"""Asking which file to open, or where to save one."""

import os
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gizmocade.core.text import printable
from gizmocade.desktop.ui.widgets import ask

REPLAYS = "Replays (*.json);;All files (*)"
REPLACE, CANCEL = "Replace it", "Cancel"


def ask_to_open(parent: QWidget, title: str, folder: str | Path, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)
    return Path(name) if name else None


def ask_to_save(
    parent: QWidget, title: str, suggestion: Path, kinds: str, *, any_suffix: bool = False
) -> Path | None:
    """A name with no suffix gets the suggestion's.

    So does one with another, which would promise other content, unless `any_suffix` will do.
    """
    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggestion), kinds)
    if not name:
        return None
    path, suffix = Path(name), suggestion.suffix
    if path.suffix.lower() == suffix or (any_suffix and path.suffix):
        return path
    path = Path(f"{path}{suffix}")  # the dialog has not asked about replacing this one
    question = f"This is saved as a {suffix} file, and {printable(path.name)} already exists."
    if os.path.lexists(path) and ask(parent, question, (REPLACE, CANCEL)) == CANCEL:
        return None
    return path
