"""Gamepads, which may come and go at any time."""

import importlib
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.core.controls import PadButton
from gizmocade.desktop import sdl

POLL_MS = 8
LOOK_FOR_PADS_MS = 1000
STICK_PUSHED = 18_000  # of 32,767
STICK_RELEASED = 10_000  # lower, so that a stick at the threshold does not chatter


_BUTTONS = {button.value: button for button in PadButton}
_STICK = {0: (PadButton.LEFT, PadButton.RIGHT), 1: (PadButton.UP, PadButton.DOWN)}
_TRIGGERS = {4: (PadButton.LEFT_SHOULDER,) * 2, 5: (PadButton.RIGHT_SHOULDER,) * 2}
_AXES = _STICK | _TRIGGERS


@dataclass(frozen=True)
class PadPress:
    pad: int  # from 0; a new pad takes the lowest free number
    button: PadButton


class Gamepads(QObject):
    pressed = Signal(PadPress)
    released = Signal(PadPress)
    plugged = Signal(int)
    unplugged = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pygame: Any = None
        self._controllers: Any = None
        self._pads: dict[int, tuple[int, object]] = {}  # by SDL's ID: our number, the open device
        self._pushed: dict[tuple[int, int], PadButton] = {}  # by pad and axis
        self._timer = QTimer(self, interval=LOOK_FOR_PADS_MS)
        self._timer.timeout.connect(self.poll)

    @property
    def connected(self) -> list[int]:
        return sorted(number for number, _ in self._pads.values())

    def start(self) -> None:
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def poll(self) -> None:
        pygame = self._pygame or self._start_sdl()
        for event in pygame.event.get():
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self._plug(event.device_index)
            elif getattr(event, "instance_id", None) in self._pads:
                self._handle(event, self._pads[event.instance_id][0])
        self._timer.setInterval(POLL_MS if self._pads else LOOK_FOR_PADS_MS)

    def _start_sdl(self) -> Any:
        self._pygame = sdl.load()
        self._pygame.display.init()  # the event queue belongs to it
        self._controllers = importlib.import_module("pygame._sdl2.controller")
        self._controllers.init()
        return self._pygame

    def _plug(self, index: int) -> None:
        try:
            device = self._controllers.Controller(index)
            identity = device.as_joystick().get_instance_id()
        except self._pygame.error:  # gone again already
            return
        if identity not in self._pads:
            number = min(set(range(len(self._pads) + 1)) - set(self.connected))
            self._pads[identity] = (number, device)
            self.plugged.emit(number)

    def _handle(self, event: Any, pad: int) -> None:
        if event.type == self._pygame.CONTROLLERDEVICEREMOVED:
            del self._pads[event.instance_id]
            self.unplugged.emit(pad)
        elif event.type == self._pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            self.pressed.emit(PadPress(pad, _BUTTONS[event.button]))
        elif event.type == self._pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
            self.released.emit(PadPress(pad, _BUTTONS[event.button]))
        elif event.type == self._pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            self._move_axis(pad, event.axis, event.value)

    def _move_axis(self, pad: int, axis: int, value: int) -> None:
        direction = _AXES[axis][value > 0]
        if abs(value) < STICK_RELEASED:
            if pushed := self._pushed.pop((pad, axis), None):
                self.released.emit(PadPress(pad, pushed))
        elif abs(value) > STICK_PUSHED and self._pushed.get((pad, axis)) != direction:
            self._pushed[pad, axis] = direction
            self.pressed.emit(PadPress(pad, direction))
