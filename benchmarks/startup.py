"""How long the commands and screens take to start, and what they cost at rest.

Run it with a display: xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.startup
"""

import argparse
import os
import pty
import re
import resource
import shlex
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import psutil

REST_SECONDS = 10
SETTLE_SECONDS = 5
POSITION = b"7 5\n#######\n#1    #\n#     #\n#    2#\n#######\n"

# The real command, which also prints a line when a screen is first painted or a game first ticks.
WATCHED = """
import os, sys
from gizmocade.cli import main
from gizmocade.desktop import start

def start_and_watch(start_qt=start.start_qt):
    application = start_qt()
    from PySide6.QtCore import QTimer
    try:
        from gizmocade.desktop.shell import ticker
        from gizmocade.desktop.ui import hints
    except ImportError:  # release 1
        from gizmocade.desktop import hints, ticker
    owner, method = (
        (ticker.Ticker, "catch_up") if os.environ["UNTIL"] == "it is moving"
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

ENDS, ANSWERS, MENU = "it ends", "it answers", "its menu shows"
PAINTED, MOVING, COMPILED = "it is painted", "it is moving", "it has compiled, and ends"


class Case(NamedTuple):
    command: str
    until: str = ENDS


CASES = (
    Case("gizmocade --help"),
    Case("python -c 'import gizmocade.gizmoball'"),
    Case("gizmocade gizmoball check supernova"),
    Case("gizmocade gizmoball format rainbow"),
    Case("gizmocade gizmoball simulate chain-reaction --seconds 60"),
    Case("gizmocade gizmoball render supernova -o table.png"),
    Case("gizmocade gizmoball render rainbow -o rainbow.gif --seconds 2"),
    Case("gizmocade lightbike replay round.json --json"),
    Case("gizmocade lightbike match --bot easy --bot hard --map generated-7 --time 1 --jobs 1"),
    Case("gizmocade lightbike bot --time 20", ANSWERS),
    Case("gizmocade arrows --json"),
    Case("gizmocade arrows", MENU),
    Case("gizmocade", PAINTED),
    Case("gizmocade gizmoball edit supernova", PAINTED),
    Case("gizmocade lightbike", PAINTED),
    Case("gizmocade arrows --window", PAINTED),
    Case("gizmocade gizmoball play supernova", MOVING),
    Case("gizmocade gizmoball play rainbow", MOVING),
)
COLD_CASES = (
    Case("gizmocade gizmoball simulate supernova --seconds 1", COMPILED),
    Case("gizmocade lightbike match --bot easy --bot hard --map generated-7 --time 1", COMPILED),
)


class Cost(NamedTuple):
    elapsed: float
    processor: float


@contextmanager
def started(python: str, case: Case) -> Iterator[int]:
    """Runs a case as far as its `until`, and gives the ID of its process."""
    program, *words = shlex.split(case.command)
    if program == "gizmocade":
        words[:0] = ["-c", WATCHED] if case.until in (PAINTED, MOVING) else ["-m", program]
    environment = {**os.environ, "UNTIL": case.until, "TERM": "xterm-256color"}
    environment["GIZMOCADE_HOME"] = quote(python, safe="")  # a store for each installation
    with ExitStack() as stack:
        stream = subprocess.PIPE
        if case.until == COMPILED:
            environment["XDG_CACHE_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        elif case.until == MENU:
            terminal, stream = pty.openpty()
            termios.tcsetwinsize(stream, (40, 120))
            stack.callback(os.close, terminal)
            stack.callback(os.close, stream)
        process = stack.enter_context(
            subprocess.Popen(
                [python, *words],
                stdin=stream,
                stdout=stream,
                stderr=subprocess.DEVNULL,
                env=environment,
            )
        )
        stack.callback(process.kill)
        if case.until in (ENDS, COMPILED):
            process.communicate()
            assert process.returncode == 0, f"{case.command} failed"
        elif case.until == MENU:
            shown = b""
            while b"Quit" not in shown:
                shown += os.read(terminal, 65536)
        else:
            os.write(process.stdin.fileno(), POSITION)
            assert process.stdout.readline(), f"{case.command} did not start"
        yield process.pid
        if case.until == ANSWERS:  # so that it ends its engine
            process.communicate()


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(python: str, case: Case) -> Cost:
    used, began = processor_seconds(), time.perf_counter()
    with started(python, case):
        elapsed = time.perf_counter() - began
    return Cost(elapsed, processor_seconds() - used)


def least_costs(pythons: list[str], case: Case, runs: int) -> list[Cost]:
    """The installations take turns, so that a change in the machine's load falls on each."""
    if case.until != COMPILED:
        for python in pythons:
            measure(python, case)  # which compiles the kernels
    rounds = [[measure(python, case) for python in pythons] for _ in range(runs)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def share_at_rest(case: Case) -> float:
    """The percentage of a core that a screen uses with no input."""
    with started(sys.executable, case) as process:
        time.sleep(SETTLE_SECONDS)
        return psutil.Process(process).cpu_percent(REST_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--against", action="append", default=[], metavar="PYTHON", help="of another installation"
    )
    parser.add_argument("--only", metavar="REGEX", default="", help="choose among the commands")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cold", action="store_true", help="time the first compiles instead")
    parser.add_argument("--rest", action="store_true", help="also measure the screens at rest")
    options = parser.parse_args()
    pythons = [sys.executable, *(str(Path(python).absolute()) for python in options.against)]
    titles = ["Elapsed, ms", "Processor, ms"]
    titles += [f"{python}: {title}" for python in options.against for title in titles]
    titles += ["Then at rest, % of a core"] * options.rest
    print("| Command | Until |", *(f"{title} |" for title in titles))
    print("|---|---|" + "--:|" * len(titles))
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        Path("round.json").write_text('{"format": 1, "inputs": []}')
        for case in COLD_CASES if options.cold else CASES:
            if not re.search(options.only, case.command):
                continue
            costs = least_costs(pythons, case, options.runs)
            cells = [f"{seconds * 1000:,.0f}" for cost in costs for seconds in cost]
            if options.rest:
                cells.append(f"{share_at_rest(case):.1f}" if case.until == PAINTED else "")
            print(f"| `{case.command}` | {case.until} |", *(f"{c} |" for c in cells), flush=True)


if __name__ == "__main__":
    main()
