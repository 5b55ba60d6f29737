"""What the shared menus and lists ask of the terminal or the window."""

from collections.abc import Callable
from typing import Protocol

from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import Record
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store


class FrontEnd(Protocol):
    store: Store

    def play(self, attempt: Attempt) -> None: ...
    def watch(self, record: Record) -> None: ...
    def tell(self, message: str) -> None: ...
    def may_delete(self, summary: str) -> bool: ...
    def show_new_game(self) -> None: ...
    def show_saved_games(self) -> None: ...
    def show_high_scores(self) -> None: ...
    def show_lesson(self) -> None: ...


def open_game(front_end: FrontEnd, find: Callable[[], Attempt | None]) -> None:
    """Play the attempt that `find` gives, or tell the player why it cannot be played."""
    try:
        if attempt := find():
            front_end.play(attempt)
    except GizmocadeError as error:
        front_end.tell(f"That game cannot be played: {error}.")
