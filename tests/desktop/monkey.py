"""A seeded user who does anything at all in the window, and prefers what is still untried.

Set MONKEY_SEEDS to have its test try more seeds.
"""

import random
import sys
from collections import Counter, deque
from functools import partial

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QCursor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QInputDialog,
    QMenu,
    QWidget,
)

from gizmocade.core.controls import PadButton
from gizmocade.core.storage import Store
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.lightbike.online.lobby import LobbyMenu
from gizmocade.desktop.lightbike.setup.screen import SetupScreen
from gizmocade.desktop.shell.help_screen import HelpScreen
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.ticker import LONGEST_FRAME, Ticker
from gizmocade.desktop.shell.window import Window
from tests.desktop.clock import Clock

ANY_KEYS = "Space Return Esc Tab Left Right Up Down Del Backspace A D Q P 1 9 - . / Shift F2"
SIZES = (900, 520), (1280, 720), (700, 900)
BUTTONS = Qt.MouseButton.LeftButton, Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CONTEST_GAME = (
    '{"format": 1, "map": ["5 2", "1    ", "   2 "], "speed": 200, "boost": 100, "brake": 100,'
    ' "inputs": [[4, 1, "north"]]}'
)
FILES = {
    "table.txt": "Lives 1\nSink S 5 9\nPoints S 10\nBall B 5.5 5 0 0\nLeftFlipper F 9 9\n"
    "KeyConnect key 32 down F\n",
    "faulty.txt": "Square A 1 1\nSquare B 1 1\nRotate\n",
    "challenge.txt": "Ball B 5 5 0 0\nSensor S 9 9 1\nPost P 4.5 7 0.5\nNeed S hit 1\nBin P\n",
    "map.txt": "7 3\n#######\n#1   2#\n#######\n",
    "round.json": '{"format": 1, "players": 3, "inputs": [[3, 0, "left"]]}',
    "game.json": CONTEST_GAME,
    "empty.txt": "",
}
SAVE_AS = "saved.txt", "saved.json", "saved", "table.txt", "no/such/folder.txt", ""
# What is typed at a prompt may be run as a bot, so it is never left to chance.
COMMANDS = "", "easy", "no-such-program", "'unclosed", f"'{sys.executable}' -c pass"


class Monkey:
    def __init__(self, seed, folder, patch, screens):
        """`patch` is pytest's monkeypatch. The system's dialogs and the clock are replaced."""
        self.tried = Counter()  # by the screen's or dialog's class, and what was done there
        self.offered = set()
        self.latest = deque(maxlen=40)
        self.faults = []
        self._screens = screens
        self._is_seeking = False  # what is still unvisited, once its own steps are used up
        self._opened = {}  # the class of the screen that each act has opened
        self._file_askers = set()  # acts whose screen depends on the file that is picked
        self._dice = dice = random.Random(seed)
        self._folder = folder
        self._window = None
        self._catch_up = Ticker.catch_up
        for name, text in FILES.items():
            (folder / name).write_text(text, "utf-8")
        Clock(patch)
        patch.setattr(Ticker, "catch_up", lambda ticker: None)
        patch.setattr(sys, "excepthook", lambda _kind, error, _trace: self.faults.append(error))
        patch.setattr(QFileDialog, "getOpenFileName", self._pick_file_to_open)
        patch.setattr(QFileDialog, "getSaveFileName", self._pick_file_to_save)
        patch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
        patch.setattr(QFileDialog, "exec", lambda dialog: dice.random() < 0.9)
        patch.setattr(QFileDialog, "selectedFiles", self._select_files)
        patch.setattr(QInputDialog, "getText", lambda *_, **__: (dice.choice(COMMANDS), True))

    def unvisited(self):
        """The screens that it has yet to find, and the menus' rows that it has yet to use."""
        rows = {each for each in self.offered - set(self.tried) if each[1].startswith("row ")}
        return rows | (self._screens - {place for place, _ in self.tried})

    def play(self, steps, game):
        """Stay in one game for that many steps, and up to ten times as many to see all of it.

        Each step comes from a timer, so that a dialog does not stop the next.
        """
        loop, left = QEventLoop(), steps

        def step():
            nonlocal left
            left -= 1
            self._is_seeking = left < 0
            if not self.faults and left > (-9 * steps if self.unvisited() else 0):
                QTimer.singleShot(0, step)
                self._act(game)
            elif dialog := _dialog():
                QTimer.singleShot(0, step)
                dialog.close()
            else:
                loop.quit()

        QTimer.singleShot(0, step)
        pointer = QCursor.pos()
        loop.exec()
        QCursor.setPos(pointer)  # or it would hover in the tests that follow
        for screen in self._window.screens:
            screen.may_close = lambda: True
        self._window.close()
        self._drop_window()
        for fault in self.faults:
            fault.add_note("After:\n" + "\n".join(f"{c.__name__}: {w}" for c, w in self.latest))
            raise fault

    def _act(self, game):
        if not (dialog := _dialog()) and not (self._window and self._window.screens):
            self._open_window()
        window = self._window
        if not dialog and len(window.screens) == 1:
            return window.top.play(game)
        if not dialog and not window.isActiveWindow():
            return window.activateWindow()
        place = dialog or window.top
        acts = dict(self._in_dialog(dialog) if dialog else self._on_screen(place))
        self.offered |= {(type(place), what) for what in acts}
        if self._is_seeking and (leads := self._leads(type(place), acts)):
            acts = leads
        elif self._dice.random() < 0.4 or not acts:
            acts = dict(self._anywhere(dialog or window))
        weights = [1 / (1 + self.tried[type(place), what]) ** 2 for what in acts]
        [what] = self._dice.choices(list(acts), weights)
        self.tried[type(place), what] += 1
        self.latest.append((type(place), what))
        depth = len(window.screens)
        if not dialog:
            _check_help(place)
        acts[what]()
        if window is self._window and len(window.screens) > depth:
            self._opened[type(place), what] = type(window.top)
        return None

    def _leads(self, place, acts):
        """The rows here that are unused, or else what opens the way to something unvisited."""
        unvisited = self.unvisited()
        if rows := {what: act for what, act in acts.items() if (place, what) in unvisited}:
            return rows
        folders = {_folder_of(each) for each in unvisited & self._screens}
        wanted = {each[0] for each in unvisited - self._screens}
        wanted |= {each for each in self._screens if _folder_of(each) in folders}
        is_lost = folders - set(map(_folder_of, self._opened.values()))
        askers = {each for each in self._file_askers if is_lost and "map" not in each[1]}
        wanted |= {origin for origin, _ in askers}
        for _ in self._screens:
            wanted |= {origin for (origin, _), opened in self._opened.items() if opened in wanted}
        ways = {
            what: act for what, act in acts.items() if self._opened.get((place, what)) in wanted
        }
        ways |= {what: act for what, act in acts.items() if (place, what) in askers}
        if not ways and issubclass(place, Menu | HelpScreen):  # it has nothing more to show
            ways = {"back": self._window.back}
        return ways if self._dice.random() < 0.7 else {}

    def _on_screen(self, screen):
        for control in screen.all_controls():
            for key in control.keys.split()[: 1 if control.action else None]:
                yield f"{control.meaning} ({key})", partial(_press, key)
        if isinstance(screen, Menu):
            rows = [row for row in screen.widgets if row.enabled and row.visible]
            for row in self._dice.sample(rows, len(rows)):  # of those with one job, any may count
                for key in ("Left", "Right") if row.change else ("Return",) * bool(row.press):
                    yield f"row {_job_of(row)} ({key})", partial(self._use_row, screen, row, key)
        if isinstance(screen, LobbyMenu):
            yield "row Start, with every bike taken", partial(self._fill_and_start, screen)
        if isinstance(screen, SetupScreen):
            yield "row Names, with people riding", partial(self._reset_and_name, screen)

    def _reset_and_name(self, menu):
        rows = {row.name: row for row in menu.widgets}
        for name in "Back to the classic game", "Names…":
            self._use_row(menu, rows[name], "Return")

    def _fill_and_start(self, lobby):
        """A match needs two bikes, which chance seldom gives it."""
        for row in lobby.widgets:
            if row.visible and row.change and row.value() == "Nobody":
                self._use_row(lobby, row, "Right")
        self._wait(5)
        _press("Space")

    def _in_dialog(self, dialog):
        if isinstance(dialog, QMenu):
            for action in filter(lambda action: action.isEnabled(), dialog.actions()):
                middle = dialog.actionGeometry(action).center()
                yield action.text(), partial(QTest.mouseClick, dialog, BUTTONS[0], pos=middle)
        for button in dialog.findChildren(QAbstractButton):
            yield button.text(), button.click

    def _anywhere(self, parent):
        dice, window = self._dice, self._window
        shown = [parent, *(each for each in parent.findChildren(QWidget) if each.isVisible())]
        for number in range(3):
            yield f"key {number}", partial(_press, dice.choice(ANY_KEYS.split()))
            yield f"wait {number}", partial(self._wait, dice.choice([1, 5, 40]))
        yield "click", partial(self._drag, dice.choice(shown), 0)
        yield "drag", partial(self._drag, parent.childAt(parent.rect().center()) or parent, 3)
        yield "pad", partial(window.gamepads.pressed.emit, PadPress(0, dice.choice([*PadButton])))
        if parent is window and dice.random() < 0.2:
            yield "resize", partial(window.resize, *dice.choice(SIZES))
            yield "unplug", partial(window.gamepads.unplugged.emit, 0)
            menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint())
            yield "context menu", partial(QApplication.sendEvent, dice.choice(shown), menu)

    def _use_row(self, menu, row, key):
        menu.choose(row)
        _press(key)

    def _drag(self, widget, moves):
        def somewhere():
            return QPoint(*(self._dice.randrange(side + 1) for side in widget.size().toTuple()))

        button, at = self._dice.choice(BUTTONS), somewhere()
        QTest.mousePress(widget, button, pos=at)
        for _ in range(moves):
            QTest.mouseMove(widget, at := somewhere())
        QTest.mouseRelease(widget, button, pos=at)

    def _wait(self, frames):
        """Each frame is as long as a ticker allows, whatever the real clock says."""
        for _ in range(frames):
            for ticker in (each for each in self._window.findChildren(Ticker) if each.running):
                ticker._last_frame = -LONGEST_FRAME
                self._catch_up(ticker)

    def _open_window(self):
        self._drop_window()
        self._window = window = Window(Store(self._folder / "home"))
        window.push(Launcher(window))
        window.resize(*SIZES[0])
        window.show()

    def _drop_window(self):
        if self._window:
            self._window.store.close()
            self._window.deleteLater()

    def _pick_file_to_open(self, *_, **__):
        self._file_askers.add(self.latest[-1])
        names = sorted(path.name for path in self._folder.iterdir())
        return self._answer([*names, "missing.txt", ""])

    def _pick_file_to_save(self, *_, **__):
        return self._answer(SAVE_AS)

    def _select_files(self):
        name, _ = self._dice.choice([self._pick_file_to_open, self._pick_file_to_save])()
        return [name] if name else []

    def _answer(self, names):
        name = self._dice.choice(names)
        return name and str(self._folder / name), ""


def _check_help(screen):
    """Every screen has help, and says so."""
    if not isinstance(screen, HelpScreen):
        assert screen.help_text.about
        assert any(c.meaning == "Help" and c.listed for c in screen.all_controls())


def _job_of(row):
    """Rows that list data, such as kept games, come and go. They differ only in an argument."""
    return row.press.func.__name__ if isinstance(row.press, partial) else row.name


def _folder_of(screen):
    return screen.__module__.rpartition(".")[0]


def _dialog():
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def _press(name):
    keys = QKeySequence(name.replace("@", "").replace("Enter", "Return"))[0]
    if target := QApplication.activePopupWidget() or QApplication.focusWidget() or _dialog():
        QTest.keyClick(target, keys.key(), keys.keyboardModifiers())
