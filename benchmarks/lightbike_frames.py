"""Times Light Bike's frames at 1920×1080 while four bikes fill the classic 125×125 arena.

A frame is one tick of the real play screen, and all the painting that follows from it. Beside it
is the usual way to draw the game: every trail stroked afresh for each frame.

    python -m benchmarks.lightbike_frames [--display]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from gizmocade.core.storage import Store
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.lightbike.play.screen import PlayScreen
from gizmocade.desktop.lightbike.render.glide import Glide
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.start import start_qt
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.bindings import USUAL_KEYS
from gizmocade.lightbike.session.settings import PERSON, Settings

CORNERS = replace(CLASSIC, starts=((0, 0), (124, 124), (124, 0), (0, 124)))
LANE = 62  # cells; each bike fills its own quarter, lane by lane
SAMPLE = 600  # frames


def turn_at_lane_ends(screen: PlayScreen) -> None:
    """Press the keys for a U-turn at the end of each lane."""
    for player, bike in enumerate(screen.match.round.bikes):
        lane, along = divmod(len(bike.trail), LANE)
        if along == 0 and not bike.turns:
            start = screen.match.round.starts[player]
            first_right = CORNERS.contains(start.heading.to_right.step(start.cell))
            key = Key(0, USUAL_KEYS[player][first_right == (lane % 2 == 1)])
            screen.key_down(key)
            screen.key_down(key)


class Cost(NamedTuple):
    cpu: float  # ms on the drawing thread
    elapsed: float  # ms on the clock


def cost_of(work: Callable[[], object]) -> Cost:
    cpu, clock = time.thread_time(), time.perf_counter()
    work()
    QApplication.processEvents()
    return Cost((time.thread_time() - cpu) * 1000, (time.perf_counter() - clock) * 1000)


def among_champions(window: Window) -> list[Cost]:
    """Frames at their real pace, while four computer players think on other threads."""
    screen = PlayScreen(window, Settings(seats=("champion",) * 4))
    window.push(screen)
    while not screen.match.prepared:
        QApplication.processEvents()
        time.sleep(0.05)
    screen.toggle_pause()
    costs = []
    for _ in range(SAMPLE):
        if screen.match.round.over:
            screen.restart()
        costs.append(cost_of(screen.ticker.step))
        time.sleep(max(0, 1 / TICKS_PER_SECOND - costs[-1].elapsed / 1000))
    return costs


def repaint_all(window: QWidget) -> None:
    for widget in window.findChildren(QWidget):
        widget.update()


def stroke_everything(lines: Sequence[list[QPointF]], image: QImage) -> None:
    """Plain lines with no glow, bikes or gauges, from corners worked out beforehand."""
    image.fill(theme.FIELD)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / CORNERS.width, image.height() / CORNERS.height)
        for color, line in zip(PLAYER_COLORS, lines, strict=True):
            painter.setPen(theme.pen(color, 0.7))
            painter.drawPolyline(line)


def lines_of(game: Round) -> list[list[QPointF]]:
    return [
        list(Glide(game, player).corners(0, len(bike.trail) - 1))
        for player, bike in enumerate(game.bikes)
    ]


def report(what: str, costs: Sequence[Cost]) -> None:
    cuts = [statistics.quantiles(ms, n=100, method="inclusive") for ms in zip(*costs, strict=True)]
    print(f"| {what} |", *(f"{cut[49]:.2f} | {cut[98]:.2f} |" for cut in cuts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--display", action="store_true", help="use a real window")
    start_qt(offscreen=not parser.parse_args().display)
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Store(Path(folder)))
        window.gamepads.stop()
        screen = PlayScreen(window, Settings(seats=(PERSON,) * 4, map=CORNERS))
        window.push(screen)
        window.resize(1920, 1080)
        window.show()
        QApplication.processEvents()
        screen.toggle_pause()
        riding, bursting = [], []
        while not screen.match.round.over:
            turn_at_lane_ends(screen)
            riding.append(cost_of(screen.ticker.step))
        while not screen.view.at_rest:
            bursting.append(cost_of(screen.ticker.step))
        whole = [cost_of(lambda: repaint_all(window)) for _ in range(100)]
        image = QImage(screen.view.arena.size(), QImage.Format.Format_RGB32)
        lines = lines_of(screen.match.round)
        stroked = [cost_of(lambda: stroke_everything(lines, image)) for _ in range(30)]
        full = 1 - screen.match.round.cells.count(0) / len(screen.match.round.cells)
        thinking = among_champions(window)
        window.close()
    print("| Frame, in ms | CPU, median | CPU, 99% | Elapsed, median | Elapsed, 99% |")
    print("|---|--:|--:|--:|--:|")
    report("Empty arena", riding[:SAMPLE])
    report(f"Arena {full:.0%} full", riding[-SAMPLE:])
    report("Four champions thinking", thinking)
    report("Four bursts under the closing message", bursting)
    report("Whole window, as when it is uncovered", whole)
    report("For comparison: full arena stroked afresh, without glow", stroked)


if __name__ == "__main__":
    main()
