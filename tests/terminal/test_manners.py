"""The game in a real pseudo-terminal."""

import os
import signal
import sys

import pytest

pytest.importorskip("termios")

from gizmocade.arrows.session.record import SAVES
from tests.desktop.desk import wait_until
from tests.terminal.arrows.test_pipe import GAME
from tests.terminal.tty import ALTERNATE_SCREEN, Tty

UP, LEFT, CTRL_C, CTRL_D, CTRL_Z = "\x1b[A", "\x1b[D", "\x03", "\x04", "\x1a"


@pytest.fixture
def terminal():
    opened = []

    def open_terminal(*command, **options):
        opened.append(Tty(*command, **options))
        return opened[-1]

    yield open_terminal
    for tty in opened:
        tty.close()


@pytest.fixture
def playing(terminal):
    """Opens a game, and makes one move in it."""

    def start(**options):
        tty = terminal(*GAME, "--seed", "a", **options)
        tty.wait_for("Round 1")
        tty.type(UP)
        tty.wait_for("Round 2")
        assert ALTERNATE_SCREEN in tty.screen.mode
        assert not tty.restored
        return tty

    return start


@pytest.mark.parametrize(
    ("ending", "status"),
    [("q", 0), (CTRL_D, 0), (CTRL_C, 130), (signal.SIGINT, 130), (signal.SIGTERM, 143)],
    ids=["quit", "Ctrl-D", "Ctrl-C", "SIGINT", "SIGTERM"],
)
def test_every_way_out_restores_the_terminal_and_keeps_the_game(playing, store, ending, status):
    tty = playing()
    tty.type(ending) if isinstance(ending, str) else tty.program.send_signal(ending)
    assert tty.wait_for_exit() == status
    assert tty.restored
    assert b"Game ID 5x5:a" in tty.output
    assert SAVES.all(store)[0].record.moves == "u"


@pytest.mark.parametrize("broken", ["press", "draw"])
def test_an_error_restores_the_terminal_before_it_is_shown(terminal, broken):
    script = (
        "from gizmocade.terminal.ui import screen; from gizmocade.terminal.arrows import entry;"
        f"screen.ScreenStack.{broken} = lambda *_: 1 / 0; entry.play_full_screen(None, '@')"
    )
    tty = terminal(sys.executable, "-c", script)
    if broken == "press":
        tty.wait_for("New game")
        tty.type("x")
    assert tty.wait_for_exit() == 1
    assert tty.restored
    assert b"ZeroDivisionError" in tty.output.rpartition(b"\x1b[?1049l")[2]


def test_ctrl_z_gives_the_shell_a_sane_terminal_and_fg_brings_the_game_back(terminal):
    script = 'set -m; "$@"; echo stopped; read; fg; echo stopped again; read; fg'
    tty = terminal("bash", "-c", script, "bash", *GAME, "--seed", "a")
    tty.wait_for("Round 1")
    tty.type(CTRL_Z)
    tty.wait_for("stopped")
    assert tty.restored
    tty.type("\n")
    wait_until(lambda: tty.text and ALTERNATE_SCREEN in tty.screen.mode, "the game to return")
    tty.type(UP)
    tty.wait_for("Round 2")
    os.killpg(os.tcgetpgrp(tty.master), signal.SIGTSTP)
    tty.wait_for("stopped again")
    assert tty.restored


def test_after_a_kill_the_game_continues(playing, terminal):
    playing().program.kill()
    tty = terminal(*GAME)
    tty.wait_for("Continue 5x5, round 2")
    tty.type("\r" + LEFT + "  ")
    tty.wait_for("GAME OVER. An arrow hit you from the right.")
    tty.type("v")
    tty.wait_for("Move 2 of 4")


@pytest.mark.parametrize("login", [True, False], ids=["with SIGHUP", "without"])
def test_a_closed_terminal_ends_the_program_and_loses_no_move(playing, store, login):
    tty = playing(login=login)
    tty.hang_up()
    assert tty.program.wait() in (0, 129)
    assert SAVES.all(store)[0].record.moves == "u"


def test_resizing_redraws_and_a_small_window_says_what_it_needs(playing):
    tty = playing()
    tty.resize(40, 5)
    tty.wait_for("Too small: this needs 40x")
    tty.resize(50, 20)
    tty.wait_for("DANCING ARROWS")


def colors(tty):
    cells = [cell for row in tty.screen.buffer.values() for cell in row.values()]
    return {color for cell in cells for color in (cell.fg, cell.bg)} - {"default"}


def test_colours_read_on_light_and_dark_backgrounds(playing):
    def luminance(color):
        red, green, blue = (((c / 255 + 0.055) / 1.055) ** 2.4 for c in bytes.fromhex(color))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    tty = playing()
    tty.type("x?")
    tty.wait_for("Hint:")
    assert len(colors(tty)) > 5
    for color in colors(tty):  # a contrast of 3 to 1, as WCAG asks of symbols
        assert 3 * 0.05 <= luminance(color) + 0.05 <= 1.05 / 3, color


def test_no_color_and_an_ascii_locale_leave_it_readable(playing):
    tty = playing(NO_COLOR="1", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    tty.type("x?")
    tty.wait_for("Hint:")
    assert not colors(tty)
    assert tty.output.isascii()
    assert all(mark in tty.text for mark in ("@", "!>!", "! !", "{"))


def test_a_paste_is_never_played_as_moves(playing, store):
    tty = playing()
    tty.type("\x1b[200~wasd\x1b[201~\x1b[15~q")
    tty.wait_for_exit()
    assert SAVES.all(store)[0].record.moves == "u"


def test_neither_qt_nor_numba_is_imported(terminal):
    script = (
        "import atexit, sys; from gizmocade.cli.main import main;"
        "atexit.register(lambda: print('heavy:', {'PySide6', 'numba', 'numpy'} & {*sys.modules}));"
        "main()"
    )
    tty = terminal(sys.executable, "-c", script, "arrows", "--daily")
    tty.wait_for("Par")
    tty.type("?q")
    tty.wait_for("heavy: set()")


def test_copying_asks_the_terminal_and_the_desktops_own_command(terminal, tmp_path):
    for name in ("pbcopy", "wl-copy"):
        (tmp_path / name).write_text(f"#!/bin/sh\n/bin/cat > '{tmp_path}/copied'\n", "utf-8")
        (tmp_path / name).chmod(0o755)
    game = (sys.executable, "-m", "gizmocade", "arrows", "--seed", "a")
    tty = terminal(*game, PATH=str(tmp_path), WAYLAND_DISPLAY="none")
    tty.wait_for("Round 1")
    tty.type("c")
    tty.wait_for("Sent to the clipboard: 5x5:a")
    assert b"\x1b]52;c;NXg1OmE=\x07" in tty.output
    assert (tmp_path / "copied").read_text("utf-8") == "5x5:a"
