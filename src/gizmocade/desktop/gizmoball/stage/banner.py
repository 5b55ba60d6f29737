"""Words about how a game stands."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor

from gizmocade.desktop.ui import theme


class Banner(NamedTuple):
    headline: str
    lines: Sequence[str]
    color: QColor = theme.CYAN
    aside: bool = False
    """Whether it is a card in the panel, since play will go on and the table must be seen."""
