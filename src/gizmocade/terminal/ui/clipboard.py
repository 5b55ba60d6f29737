"""Putting text on the clipboard from a terminal."""

import os
import shutil
import subprocess
import sys
from base64 import b64encode
from contextlib import suppress

PATIENCE = 2  # seconds


def request_for(text: str) -> str:
    """OSC 52, which asks the terminal itself, and so works over SSH. Some terminals ignore it."""
    return f"\x1b]52;c;{b64encode(text.encode()).decode()}\x07"


def copy_locally(text: str) -> None:
    """Through the desktop's own command, if there is one."""
    for on_desktop, line in (
        (sys.platform == "darwin", "pbcopy"),
        (sys.platform == "win32", "clip"),
        (os.getenv("WAYLAND_DISPLAY"), "wl-copy"),
        (os.getenv("DISPLAY"), "xclip -selection clipboard"),
        (os.getenv("DISPLAY"), "xsel --clipboard --input"),
    ):
        command = line.split()
        if on_desktop and shutil.which(command[0]):
            quiet = subprocess.DEVNULL
            with suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run(
                    command, input=text.encode(), stdout=quiet, stderr=quiet, timeout=PATIENCE
                )
            return
