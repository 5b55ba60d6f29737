"""A drop-down or context menu that shows part of a screen's key table."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QMenu

from gizmocade.core.controls import Control
from gizmocade.desktop.input.labels import caps_of
from gizmocade.desktop.shell.screen import Screen


class ControlMenu(QMenu):
    """Asks for its controls each time that it opens. None stands for a separator."""

    def __init__(
        self, screen: Screen, controls: Callable[[], Iterable[Control | None]], title: str = ""
    ) -> None:
        super().__init__(title, screen)
        self._screen, self._controls = screen, controls
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self._screen.release_keys()  # their releases would come to this menu
        self.clear()
        taken: set[str] = set()
        for control in self._controls():
            if control is None:
                self.addSeparator()
                continue
            # The keys are only text here: as shortcuts they would go around the key table.
            text = f"{_with_access_key(control.meaning, taken)}\t{caps_of(control, with_pad=False)}"
            self.addAction(text, partial(self._screen.obey, control)).setEnabled(control.enabled)


def _with_access_key(text: str, taken: set[str]) -> str:
    """Mark the first letter that no earlier row has, and add it to those that are taken."""
    for place, letter in enumerate(text.lower()):
        if letter.isalpha() and letter not in taken:
            taken.add(letter)
            return f"{text[:place]}&{text[place:]}"
    return text
