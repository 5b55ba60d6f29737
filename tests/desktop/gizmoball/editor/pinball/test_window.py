"""Assemblies, warnings and sizes, as the window shows them."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from gizmocade.gizmoball.boards.templates import ASSEMBLIES

TABLE = "Size 20 40\nBallRadius 0.5\n"


@pytest.mark.parametrize("assembly", ASSEMBLIES, ids=lambda each: each.label)
def test_an_assembly_on_the_line_of_symmetry_is_not_doubled(build, assembly):
    user = build(TABLE)
    user.keys("Y")
    user.take(assembly.label)
    user.click(10, 25)
    assert len([*user.board]) == len(assembly.clip.things)


def test_warnings_follow_a_change_of_value(build, qtbot):
    user = build("Saucer H 5 5 1 90")
    user.keys("Ctrl+A")
    user.fill("Hold", "0")
    qtbot.waitUntil(lambda: "H" in user.state.warnings.of_parts, timeout=30_000)
    user.fill("Hold", "2")
    qtbot.waitUntil(lambda: not user.state.warnings.of_parts, timeout=30_000)


@pytest.mark.parametrize("size", [(1024, 600), (1400, 1000), (2560, 1440)])
def test_a_message_is_clear_of_the_top_bar(build, size):
    user = build()
    user.arcade.resize(*size)
    user.keys("V")
    user.take("Launch lane")
    [toast] = [each for each in user.arcade.findChildren(QLabel) if "is now a" in each.text()]
    assert toast.y() >= user.editor.top_bar.height()


def test_handles_and_menus_grow_with_the_window(build):
    user = build("Wall W 5 5 15 5\nLamp L 10 10 1 0")
    found = []
    for size in ((1280, 720), (2560, 1440)):
        user.arcade.resize(*size)
        user.keys("V")
        user.click(7, 5)
        user.move(5, 5 + 11 / user.editor.canvas.camera.scale)
        on_handle = bool(user.state.preview.note)
        user.keys("W")
        user.drag((7, 5), (10, 10))
        menu = QApplication.activePopupWidget()
        found.append((on_handle, menu.fontMetrics().height()))
        menu.close()
    assert [on_handle for on_handle, _ in found] == [False, True]
    assert found[1][1] > 1.4 * found[0][1]
