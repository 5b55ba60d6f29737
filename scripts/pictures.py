"""Draws the manual's pictures by playing the real screens. Run: python -m scripts.pictures"""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gizmocade import jit
from gizmocade.arrows import best_move, parse_id
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.storage import Store
from gizmocade.desktop.arrows.game import GameScreen
from gizmocade.desktop.gizmoball import KERNELS as PHYSICS
from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.lightbike.entry import first_screen as light_bike
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.start import start_qt
from gizmocade.desktop.ui import gif, theme
from gizmocade.gizmoball import load
from gizmocade.gizmoball.boards.templates import starter_table
from gizmocade.lightbike.bot import KERNELS as SEARCH
from scripts.gallery.pinball_player import PinballPlayer

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
RATE = 25  # frames a second
FRAMES = 6 * RATE
PANEL = 300  # px, the side of each game's part of the animation

Film = list[QImage]


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def film(view: QWidget, play: Callable[[int], object]) -> Film:
    frames = []
    for frame in range(FRAMES):
        play(frame)
        wait(0.8 / RATE)  # taking the picture needs the rest
        fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        frames.append(view.grab().toImage().scaled(PANEL, PANEL, fit, smooth))
    return frames


def photograph(window: Window, name: str) -> None:
    window.grab().save(str(FOLDER / f"{name}.png"))


def play_pinball(window: Window) -> Film:
    board = load("kraken")
    window.push(screen := modes.play_screen(window, Opened(board, "kraken")))
    wait(1)
    game, player = screen.runner.game, PinballPlayer(board, seed=1)
    assert game

    def flip(_frame: int) -> None:
        keys = player.holds(game.simulation)
        for code in game.held_keys - keys:
            game.release(code)
        for code in keys:
            game.press(code)

    while game.simulation.score < 30_000 and not game.session.over:  # until some lamps are lit
        flip(0)
        game.tick()
    frames = film(screen.view, flip)
    photograph(window, "gizmoball")
    return frames


def build_a_table(window: Window) -> None:
    window.push(EditorScreen(window, Opened(starter_table(), "Starter table")))
    wait(1)
    photograph(window, "building")


def ride(window: Window) -> Film:
    screen = light_bike(window, lambda settings: replace(settings, seats=("hard",) * 4))
    window.push(screen)
    wait(1)
    screen.toggle_pause()
    frames = film(screen.view.arena, lambda _frame: None)
    photograph(window, "light-bike")
    return frames


def dodge(window: Window) -> Film:
    attempt = Attempt(window.store, parse_id("7x7:neon"))
    window.push(screen := GameScreen(window, attempt))

    def move(frame: int) -> None:
        if frame % 12 == 0 and (best := best_move(attempt.board, attempt.puzzle.rules.spin)):
            QTest.keyClick(screen, getattr(Qt.Key, f"Key_{best.title()}", Qt.Key.Key_Space))

    for _ in range(20):  # until the floor is busy
        move(0)
    frames = film(screen.view, move)
    wait(1)  # for the arrows to finish turning
    photograph(window, "dancing-arrows")
    return frames


def side_by_side(*panels: QImage) -> QImage:
    gap = 12
    width = sum(panel.width() + gap for panel in panels) + gap
    image = QImage(width, PANEL + 2 * gap, QImage.Format.Format_RGB32)
    image.fill(theme.NIGHT)
    with QPainter(image) as painter:
        left = gap
        for panel in panels:
            painter.drawImage(left, (image.height() - panel.height()) // 2, panel)
            left += panel.width() + gap
    return image


def main() -> None:
    start_qt(offscreen=True)
    jit.load(PHYSICS)
    jit.load(SEARCH)
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        window = Window(Store(Path(home)))
        window.speaker.muted = True
        window.push(Launcher(window))
        window.resize(1280, 720)
        window.show()
        wait(1)
        photograph(window, "launcher")
        films = [play(window) for play in (play_pinball, ride, dodge)]
        build_a_table(window)
        window.close()
    (FOLDER / "arcade.gif").write_bytes(gif.encode(map(side_by_side, *films), RATE))


if __name__ == "__main__":
    main()
