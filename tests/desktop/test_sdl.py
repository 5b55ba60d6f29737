import os
import subprocess
import sys

SCRIPT = """
import os, signal, subprocess, sys
from gizmocade.desktop import sdl

def inherited():
    show = "import os; print(sorted(os.environ.items()))"
    return subprocess.check_output([sys.executable, "-c", show])

before = inherited()
pygame = sdl.load()
pygame.display.init()
pygame.mixer.init()
print(pygame.display.get_driver(), inherited() == before, flush=True)
signal.raise_signal(signal.SIGTERM)
print("survived")
"""


def test_sdl_leaves_the_window_signals_and_other_programs_environment_alone():
    environment = os.environ | {"DISPLAY": ":65000", "SDL_VIDEODRIVER": "the user's own"}
    command = [sys.executable, "-c", SCRIPT]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.stdout.split() == ["dummy", "True"], done.stderr
