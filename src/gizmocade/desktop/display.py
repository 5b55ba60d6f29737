"""Saying why a window cannot open. Qt itself would abort, and blame the wrong library."""

import ctypes
import os
import sys

# What Qt needs on Linux and does not bundle, with the Debian package of each.
# scripts/setup installs from this table too.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}

WITHOUT_A_WINDOW = """These need no window:
  gizmocade arrows
  gizmocade gizmoball check | format | simulate | render
  gizmocade lightbike bot | match | replay --json"""


def missing_packages() -> list[str]:
    """The Debian packages of the libraries that Qt needs and this machine lacks."""
    if sys.platform != "linux":
        return []
    return [package for library, package in LIBRARIES.items() if not _loads(library)]


def has_no_display() -> bool:
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    return sys.platform == "linux" and not named


def no_display_message() -> str:
    return (
        "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set).\n"
        f"Run this from a desktop, or through `ssh -X`. {WITHOUT_A_WINDOW}"
    )


def failure_message(qt_says: str) -> str:
    """Why Qt did not start, and what to do about it."""
    if packages := missing_packages():
        return (
            "Qt needs system libraries that are missing. On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install {' '.join(packages)}"
        )
    if display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return (
            f"cannot open a window on display {display}. Check that it is running and that you "
            f"may use it. {WITHOUT_A_WINDOW}"
        )
    return f"Qt cannot start: {qt_says.strip()}\n{WITHOUT_A_WINDOW}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    print(*missing_packages())
