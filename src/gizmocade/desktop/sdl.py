"""pygame, used for sound and gamepads only, and imported only when one is first needed."""

import os
from types import ModuleType


def load() -> ModuleType:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # the window is Qt's
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # so SDL never has the focus
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or it would swallow SIGTERM
    import pygame

    return pygame
