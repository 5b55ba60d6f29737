"""Driving the real window, with real key events, under Xvfb."""

import os
import subprocess
import sys
import time

PATIENCE = 120  # seconds; long enough for a first-ever compile on a busy machine


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Desk:
    def __init__(self, size="1280x720"):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.display = f":{self.server.stdout.readline().strip()}"
        self.program = None
        self.window = None

    @property
    def environment(self):
        return {**os.environ, "DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb"}

    def run(self, *command):
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *map(str, words))

    def launch(self, *arguments, python=("-m", "gizmocade")):
        """Start the program and give its window the focus."""
        self.program = subprocess.Popen(
            [sys.executable, *python, *map(str, arguments)],
            env=self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.window = wait_until(self._find_window, "the window")
        self.xdotool("windowfocus", "--sync", self.window)

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def close(self):
        if self.program:
            self.program.kill()
            self.program.communicate()
        self.server.terminate()
        self.server.communicate()

    def _find_window(self):
        assert self.program.poll() is None, "the program ended"
        return self.xdotool("search", "--onlyvisible", "--name", "Gizmocade").split("\n")[0]
