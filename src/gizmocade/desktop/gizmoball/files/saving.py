"""Writing boards from the window, and the questions that keep that from losing anything."""

import re
from contextlib import suppress
from pathlib import Path

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import listed, printable, sentence
from gizmocade.desktop.gizmoball.files import recent
from gizmocade.desktop.gizmoball.files.opening import SAVED_TYPES, Opened, stamp_of
from gizmocade.desktop.shell.file_dialogs import ask_to_save
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Suggested, ask
from gizmocade.gizmoball.fileformat.reader import read_board
from gizmocade.gizmoball.fileformat.recognition import other_format_in
from gizmocade.gizmoball.fileformat.standard import standard_only
from gizmocade.gizmoball.fileformat.writer import write_board
from gizmocade.gizmoball.model.board import Board

SAVE_AS, EXPORT = Suggested("Save as…"), Suggested("Export")
OVERWRITE, CANCEL = "Overwrite", "Cancel"


def save(arcade: Window, source: Opened) -> Path | None:
    """Returns the file that the board is now in, if it is in one."""
    if source.path is None:
        return save_as(arcade, source)
    if loss := _loss_in_overwriting(source):
        answer = ask(arcade, loss, (SAVE_AS, OVERWRITE, CANCEL))
        if answer != OVERWRITE:
            return save_as(arcade, source) if answer == SAVE_AS else None
    return _write(arcade, source.board, source.path)


def save_as(arcade: Window, source: Opened) -> Path | None:
    is_same_name = source.path and _in_our_format(source.path) == source.path
    ending = "-edited" if is_same_name and _loss_in_overwriting(source) else ""
    path = _choose_path(arcade, "Save the board", source, ending)
    return path and _write(arcade, source.board, path)


def export(arcade: Window, source: Opened) -> None:
    """Write a copy that any Gizmoball program can read, once it is clear what that leaves out."""
    plain, left_out = standard_only(source.board)
    question = f"The standard format cannot say everything. It leaves out {listed(left_out)}."
    if left_out and ask(arcade, question, (EXPORT, CANCEL)) == CANCEL:
        return
    if path := _choose_path(arcade, "Export to the standard format", source, "-standard"):
        _write(arcade, plain, path)


def save_game(arcade: Window, paused: Board, source: Opened) -> None:
    """Write a paused game to a file of its own, beside the design that it was started from."""
    path = _choose_path(arcade, "Save the game", source, "-paused")
    if path and source.path and path.resolve() == source.path.resolve():
        question = f"{source.name} is the board itself, and would become this saved game."
        if not _holds_saved_game(path) and ask(arcade, question, (OVERWRITE, CANCEL)) == CANCEL:
            return
    if path:
        _write(arcade, paused, path)


def ask_where(arcade: Window, title: str, name: str, kinds: str) -> Path | None:
    """For a replay or a GIF, which gets the suffix of the suggested `name`."""
    folder = recent.FOLDER.get(arcade.store) or recent.usual_folder(arcade.store)
    if path := ask_to_save(arcade, title, Path(folder, name), kinds):
        recent.FOLDER.set(arcade.store, str(path.parent))
    return path


def stem_of(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))[:60]


def _write(arcade: Window, board: Board, path: Path) -> Path | None:
    try:
        write_board(board, path, force=True)  # every way here has asked
    except GizmocadeError as error:
        ask(arcade, f"{sentence(error)}.\n\nNothing was saved, and nothing was overwritten.")
        return None
    recent.remember(arcade.store, path)
    arcade.notify(f"Saved {printable(path.name)}")
    return path


def _loss_in_overwriting(source: Opened) -> str:
    """What the user should know before the file that a board came from is replaced, if anything."""
    stamp = stamp_of(source.path) if source.path else None
    if stamp is None:
        return ""
    if source.path and (loss := _loss_of_format(source.path)):
        return loss
    if stamp != source.stamp:
        return f"{source.name} has been changed by something else. Overwriting it would lose that."
    if source.path and not source.board.saved_game and _holds_saved_game(source.path):
        return f"{source.name} is a saved game. Overwriting it with this board would end that game."
    if source.dropped:
        lost = listed(source.dropped)
        return f"Overwriting {source.name} would lose {lost}, which a save does not keep."
    return ""


def _loss_of_format(path: Path) -> str:
    if other := other_format_in(path):
        return (
            f"{printable(path.name)} is {other}, and Gizmocade saves in its own format. "
            "If you overwrite it, the program that it came from can no longer read it."
        )
    return ""


def _in_our_format(path: Path) -> Path:
    """The name for a copy, which should not promise another format."""
    return path.with_suffix(".txt") if other_format_in(path) else path


def _holds_saved_game(path: Path) -> bool:
    with suppress(GizmocadeError, OSError):
        if path.is_file() and b"saved" in path.read_bytes().lower():  # most need not be parsed
            return read_board(path).board.saved_game is not None
    return False


def _choose_path(arcade: Window, title: str, source: Opened, ending: str) -> Path | None:
    stem = stem_of(source.board.settings.title) or source.name
    beside = _in_our_format(source.path or recent.usual_folder(arcade.store) / f"{stem}.txt")
    name = f"{beside.stem.removesuffix(ending)}{ending}{beside.suffix or '.txt'}"
    path = ask_to_save(arcade, title, beside.with_name(name), SAVED_TYPES, any_suffix=True)
    # The file dialog has asked about replacing the file, but cannot say what is special about it.
    if path:
        is_source = source.path and path.resolve() == source.path.resolve()
        loss = _loss_in_overwriting(source) if is_source else _loss_of_format(path)
        if loss and ask(arcade, loss, (OVERWRITE, CANCEL)) == CANCEL:
            return None
    return path
