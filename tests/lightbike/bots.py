"""Small maps, and small programs that keep or break the protocol."""

import shlex
import sys
import textwrap

import psutil

from gizmocade.lightbike.maps.arena import parse_map

GIZMOCADE = [sys.executable, "-m", "gizmocade", "lightbike"]

_PRELUDE = """
import os, sys, time
def read():
    size = sys.stdin.readline() or sys.exit()
    return [sys.stdin.readline() for _ in range(int(size.split()[1]))]
def safe(rows):
    y = next(y for y, row in enumerate(rows) if "1" in row)
    x = rows[y].index("1")
    near = rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]
    return near.index(" ") + 1 if " " in near else 1
def play():
    while True: print(safe(read()), flush=True)
"""


def drawn(picture):
    rows = textwrap.dedent(picture).strip("\n").replace(".", " ").split("\n")
    return parse_map(f"{len(rows[0])} {len(rows)}\n" + "\n".join(rows), "drawn")


LANES = drawn("""
    #######
    #1....#
    #######
    #2..###
    #######
""")
"""The first seat wins on turn 3, if both play safely."""


def program(code):
    return [sys.executable, "-S", "-c", _PRELUDE + textwrap.dedent(code)]


def command(folder, name, code):
    path = folder / f"{name}.py"
    path.write_text(_PRELUDE + textwrap.dedent(code))
    return shlex.join([sys.executable, "-S", str(path)])


def spawning(pid_file, then):
    """A bot that first starts a child, and a daemon that has neither its group nor a parent."""
    return f"""
import subprocess
pids = [os.getpid(), subprocess.Popen(["sleep", "60"]).pid]
daemon = ["sh", "-c", "sleep 60 >/dev/null & echo $!"]
pids.append(int(subprocess.check_output(daemon, start_new_session=True)))
with open({str(pid_file)!r}, "a") as file: print(*pids, file=file)
{then}
"""


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
