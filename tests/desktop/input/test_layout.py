import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from gizmocade.desktop.input import layout


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's scan codes")
def test_labels_that_presses_teach_are_latin_and_of_one_layout(qapp, monkeypatch):
    def labels_after(*presses):
        for code, letter in presses:
            plain = Qt.KeyboardModifier.NoModifier
            layout.position_of(QKeyEvent(QEvent.Type.KeyPress, ord(letter), plain, code, 0, 0))
        return "".join(map(layout.label_of, "WAD/"))

    monkeypatch.setattr(layout, "_seen_labels", {})
    assert labels_after((25, "Z"), (38, "Q")) == "ZQD/"
    assert labels_after((38, "Ф"), (61, ".")) == "WAD/"
    assert labels_after((38, "Q")) == "WQD/"
