"""The ways to a replay. Each says why, if there is none to watch."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import sentence
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.files import recent
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball.session import past_games
from gizmocade.gizmoball.session.kept import KEPT, on_table
from gizmocade.gizmoball.session.replay_file import load_replay

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.replay import Replay


def watch(arcade: Window, load: Callable[[], "Replay"], title: str = "") -> None:
    """If the engine is not ready, the replay opens when it is, unless the player has moved on."""
    warmup, asked_on = warm_up(KERNELS), arcade.top

    def begin() -> None:
        from gizmocade.desktop.gizmoball.watch.screen import WatchScreen  # imports numba

        try:
            if arcade.screens[-1:] == [asked_on]:
                arcade.push(WatchScreen(arcade, load(), title))
        except GizmocadeError as error:
            ask(arcade, f"{sentence(error)}.")

    if warmup.ready:
        begin()
        return
    warmup.finished.connect(begin, Qt.ConnectionType.SingleShotConnection)
    if warmup.compiling:
        arcade.notify("The replay opens once the physics engine is compiled, which happens once.")


def watch_file(arcade: Window, path: Path) -> None:
    recent.FOLDER.set(arcade.store, str(path.absolute().parent))
    watch(arcade, partial(load_replay, path))


def watch_stored(arcade: Window, slot: object, title: str) -> None:
    watch(arcade, partial(past_games.replay_in, arcade.store, slot), title)


def watch_last_game(arcade: Window, ranking: str | None = None) -> None:
    """Finished or not, and on any table unless its `ranking` is given."""
    past, kept = past_games.last_games(arcade.store), KEPT.all(arcade.store)
    if ranking:
        past = [each for each in past if each.record.summary.ranking == ranking]
        kept = on_table(kept, ranking)
    if kept and not (past and past[0].time > kept[0].time):
        watch(arcade, kept[0].record.replay, kept[0].record.summary.title)
    elif past:
        watch_stored(arcade, past[0].record.replay_slot, past[0].record.summary.title)
    else:
        arcade.notify("There is no game to watch yet. Every game that you play is recorded.")
