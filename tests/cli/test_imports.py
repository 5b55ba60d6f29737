"""Most of a start is importing, so each command is held to leaving out what it does not use."""

import os
import subprocess
import sys

import pytest

HEAVY = "numpy numba PySide6 pygame prompt_toolkit psutil sqlite3"
FOR_RARE_BOARDS = (
    "difflib decimal json importlib.resources gizmocade.gizmoball.model.moment "
    "gizmocade.gizmoball.fileformat.saved_game gizmocade.gizmoball.fileformat.other_formats"
)

# A window is built and shown, but its loop never runs, so nothing loads in the background.
RUN_AND_LIST = """
import atexit, builtins, sys
from gizmocade.cli.main import main
from gizmocade.desktop import start

plain_import, start_qt = builtins.__import__, start.start_qt

def start_with_no_loop():
    application = start_qt()
    assert builtins.__import__ is plain_import
    application.exec = lambda: None
    return application

start.start_qt = start_with_no_loop
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


@pytest.mark.parametrize(
    ("command", "needed", "unused"),
    [
        ("--help", "click", f"{HEAVY} json random hashlib gizmocade.gizmoball"),
        ("gizmoball check supernova", "gizmocade.gizmoball", f"{HEAVY} {FOR_RARE_BOARDS}"),
        ("arrows --json", "gizmocade.arrows", f"{HEAVY} platformdirs"),
        ("lightbike replay round.json --json", "gizmocade.lightbike.rules", f"{HEAVY} hashlib"),
        ("", "PySide6", "numpy pygame gizmocade.gizmoball gizmocade.jit"),
        ("arrows --window", "PySide6", "numpy pygame gizmocade.desktop.arrows.game"),
        ("lightbike", "PySide6", "numpy psutil aioquic gizmocade.desktop.lightbike.setup.screen"),
    ],
)
def test_a_command_imports_only_what_it_uses(tmp_path, command, needed, unused):
    (tmp_path / "round.json").write_text('{"format": 1, "inputs": []}')
    ran = subprocess.run(
        [sys.executable, "-c", RUN_AND_LIST, *command.split()],
        cwd=tmp_path,
        env=os.environ | {"GIZMOCADE_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"},
        input="",
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    imported = set(ran.stderr.split())
    assert needed in imported
    assert not imported.intersection(unused.split())
