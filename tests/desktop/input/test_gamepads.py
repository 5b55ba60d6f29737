"""Gamepads, through SDL's virtual controller."""

import ctypes
import sys
from pathlib import Path

import pytest

from gizmocade.core.controls import PadButton
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.shell.screen import Screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")


class VirtualPad:
    def __init__(self, gamepads):
        self.gamepads = gamepads
        gamepads.poll()
        mapped = Path("/proc/self/maps").read_text().split()
        self.sdl = ctypes.CDLL(next(path for path in mapped if "libSDL2-2" in path))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        gamepads.poll()

    def tap(self, button):
        for state in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.stick, button.value, state)
            self.gamepads.poll()

    def lean(self, *positions, axis=0):
        for position in positions:
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, position)
            self.gamepads.poll()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.gamepads.poll()


@pytest.fixture
def pad(arcade):
    pad = VirtualPad(arcade.gamepads)
    yield pad
    pad.unplug()


def test_a_pad_can_come_and_go(arcade, pad):
    assert arcade.gamepads.connected == [0]
    pad.unplug()
    assert arcade.gamepads.connected == []


def test_a_wavering_stick_presses_once(arcade, pad):
    presses = []
    arcade.gamepads.pressed.connect(presses.append)
    pad.lean(0, 20_000, 17_000, 21_000, 0, -30_000)
    assert presses == [PadPress(0, PadButton.RIGHT), PadPress(0, PadButton.LEFT)]


def test_an_unused_button_works_the_menus(arcade, pad, qtbot):
    arcade.push(Screen(arcade, "Deeper"))
    pad.tap(PadButton.B)
    qtbot.waitUntil(lambda: arcade.windowTitle() == "Gizmocade")


def test_buttons_and_triggers_report_their_release(arcade, pad):
    releases = []
    arcade.gamepads.released.connect(releases.append)
    pad.tap(PadButton.X)
    pad.lean(-32_768, 32_767, -32_768, axis=5)
    assert releases == [PadPress(0, PadButton.X), PadPress(0, PadButton.RIGHT_SHOULDER)]
