"""pygame, used for sound and gamepads only, and imported only when one is first needed."""

import ctypes
import os
import sys
from functools import cache
from types import ModuleType

# SDL also takes these from the environment, but then every program that we start would too.
HINTS = {
    "SDL_VIDEODRIVER": "dummy",  # the window is Qt's
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # since SDL never has the focus
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or it would swallow SIGTERM
}
_SET_BY_IMPORT = ("PYGAME_HIDE_SUPPORT_PROMPT", "SDL_VIDEO_X11_WMCLASS", "PATH")
_HINT_OVERRIDE = 2


@cache
def load() -> ModuleType:
    """pygame, set up to work beside Qt. The environment is left as it was."""
    before = {name: os.environ.get(name) for name in _SET_BY_IMPORT}
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        import pygame
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
    # pygame has no call for hints, so this finds the copy of SDL that it has loaded.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    for name, value in HINTS.items():
        sdl.SDL_SetHintWithPriority(name.encode(), value.encode(), _HINT_OVERRIDE)
    return pygame


def lacks_speakers() -> bool:
    """Whether Windows has no sound device, for which SDL would wait eight seconds as it opens one.

    Other systems refuse at once, and may have a device that is not listed.
    """
    if sys.platform != "win32":
        return False
    pygame = load()
    from pygame._sdl2 import audio, sdl2

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return not audio.get_audio_device_names(False)
    except sdl2.error:
        return True
    finally:
        pygame.mixer.quit()  # or its `init` would take the device to be open
