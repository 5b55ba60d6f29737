"""Choosing the game that run mode starts with, and what to call it."""

from typing import NamedTuple

from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.wording import bundled_name_of, story_of, title_of
from gizmocade.gizmoball import boards
from gizmocade.gizmoball.session.kept import (
    KEPT,
    Kept,
    on_table,
    to_continue,
)
from gizmocade.gizmoball.session.scores import ranking_of
from gizmocade.gizmoball.session.summary import Summary


class GameSetup(NamedTuple):
    """What is to be played."""

    summary: Summary
    story: str
    is_lesson: bool
    kept: Kept | None
    """The game to continue, or None for a new one or for the board's own saved game."""
    others_kept: int
    """How many more are kept on its table."""


def setup_for(opened: Opened, kept: Kept | None, store: Store, *, from_editor: bool) -> GameSetup:
    """With no game `kept`, it is the latest that is kept on the board's table, if any is."""
    board = opened.board
    bundled = bundled_name_of(board.table) if board.saved_game else ""
    if opened.path is None and opened.name in boards.bundled_names():
        bundled = opened.name
    ranking, is_lesson = ranking_of(board), bundled in boards.LESSONS and not from_editor
    earlier = on_table(KEPT.all(store), ranking)
    if not (kept or board.saved_game or is_lesson):
        kept = to_continue(earlier, for_test_run=from_editor)
    is_test_run = from_editor and (not kept or kept.record.summary.is_test_run)
    title, path = title_of(board, bundled or opened.name), str(opened.path or "")
    summary = Summary(ranking, title, opened.name, path, is_test_run)
    others = len(earlier) - bool(kept and kept.slot)
    return GameSetup(summary, story_of(board, bundled), is_lesson, kept, others)
