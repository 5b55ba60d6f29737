"""How long the commands and screens take to start, and what they cost at rest.

Run it with a display: xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.startup
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

RUNS = 7
REST_SECONDS = 10
SETTLE_SECONDS = 5

# The real command, which also prints a line when a screen is first painted or a game first ticks.
WATCHED = """
import os, sys
from gizmocade.cli import main
from gizmocade.desktop import start

def start_and_watch(start_qt=start.start_qt):
    application = start_qt()
    from PySide6.QtCore import QTimer
    from gizmocade.desktop.shell import ticker
    from gizmocade.desktop.ui import hints
    owner, method = (
        (ticker.Ticker, "catch_up") if os.environ["UNTIL"] == "moving"
        else (hints.HintBar, "paintEvent")
    )
    original = getattr(owner, method)
    def report(*arguments):
        original(*arguments)
        QTimer.singleShot(0, lambda: print(flush=True))
    setattr(owner, method, report)
    return application

start.start_qt = start_and_watch
main.main()
"""

COMMANDS = (
    "--help",
    "gizmoball check supernova",
    "gizmoball format rainbow",
    "gizmoball simulate chain-reaction --seconds 60",
    "gizmoball render supernova -o table.png",
    "gizmoball render rainbow -o rainbow.gif --seconds 2",
    "lightbike replay round.json --json",
    "arrows --json",
)
SCREENS = (
    ("", "painted"),
    ("gizmoball edit supernova", "painted"),
    ("lightbike", "painted"),
    ("arrows --window", "painted"),
    ("gizmoball play supernova", "moving"),
    ("gizmoball play rainbow", "moving"),
)


def time_command(arguments: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "gizmocade", *arguments.split()]
    subprocess.run(command, input=b"", capture_output=True, check=True)
    return time.perf_counter() - began


def time_screen(arguments: str, until: str, *, then_rest: bool = False) -> float:
    """Seconds to start, or with `then_rest` the percentage of a core used once it has."""
    began = time.perf_counter()
    command = [sys.executable, "-c", WATCHED, *arguments.split()]
    environment = {**os.environ, "UNTIL": until}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as program:
        assert program.stdout
        assert program.stdout.readline(), f"{arguments} did not start"
        result = time.perf_counter() - began
        if then_rest:
            time.sleep(SETTLE_SECONDS)
            result = psutil.Process(program.pid).cpu_percent(REST_SECONDS)
        program.kill()
    return result


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["GIZMOCADE_HOME"] = scratch
        Path("round.json").write_text('{"format": 1, "inputs": []}')
        print("| `gizmocade` … | Until | Seconds | Then at rest, % of a core |\n|---|---|--:|--:|")
        for arguments in COMMANDS:
            seconds = median(time_command(arguments) for _ in range(RUNS))
            print(f"| `{arguments}` | it ends | {seconds:.2f} | |", flush=True)
        for arguments, until in SCREENS:
            seconds = median(time_screen(arguments, until) for _ in range(RUNS))
            rest = time_screen(arguments, until, then_rest=True) if until == "painted" else None
            name = f"`{arguments}`" if arguments else "(the launcher)"
            share = "" if rest is None else f"{rest:.1f} "
            print(f"| {name} | it is {until} | {seconds:.2f} | {share}|", flush=True)


if __name__ == "__main__":
    main()
