"""Loading and saving for Python programs, which want an exception where the window wants a list."""

import os
import warnings
from pathlib import Path

from gizmocade.gizmoball.boards import open_board
from gizmocade.gizmoball.fileformat.problems import BoardError, Reading, first_few
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import write_board
from gizmocade.gizmoball.model.board import Board


class BoardWarning(UserWarning):
    """Some lines of a board were skipped, or were taken as they were evidently meant."""


def load(source: str | os.PathLike[str], *, skip_errors: bool = False) -> Board:
    """The board in a file, or the bundled board of that name."""
    return _accept(open_board(source), os.fspath(source), skip_errors)


def parse(text: str, *, skip_errors: bool = False) -> Board:
    """The board that some text describes."""
    return _accept(parse_board(text), "<text>", skip_errors)


def save(board: Board, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write a board to a file. If that fails, the old file stays whole.

    A Pingball, Flingball or XML board is written over only with `force`.
    """
    write_board(board, Path(path), force=force)


def _accept(reading: Reading, file: str, skip_errors: bool) -> Board:
    if reading.errors and not skip_errors:
        raise BoardError(file, reading.errors)
    if reading.problems:
        warnings.warn(first_few(file, reading.problems), BoardWarning, stacklevel=3)
    return reading.board
