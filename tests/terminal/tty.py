"""A real pseudo-terminal, and what a person would see in it."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios

import pyte

from tests.desktop.desk import wait_until

# Makes the terminal the command's own, as a login would, so that it gets the terminal's signals.
LOGIN = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"
ALTERNATE_SCREEN, BRACKETED_PASTE = 1049 << 5, 2004 << 5  # as pyte numbers private modes


class Tty:
    def __init__(self, *command, size=(80, 24), login=True, **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._settings = termios.tcgetattr(self.slave)
        self.resize(*size)
        inherited = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
        self.program = subprocess.Popen(
            [sys.executable, "-S", "-c", LOGIN, *command] if login else command,
            env={**inherited, "TERM": "xterm-256color", **environment},
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            start_new_session=not login,
        )

    @property
    def text(self):
        while select.select([self.master], [], [], 0)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self._stream.feed(data)
        return "\n".join(self.screen.display)

    @property
    def restored(self):
        return (
            self.text is not None
            and termios.tcgetattr(self.slave) == self._settings
            and not self.screen.mode & {ALTERNATE_SCREEN, BRACKETED_PASTE}
            and not self.screen.cursor.hidden
        )

    def type(self, keys):
        os.write(self.master, keys.encode())

    def wait_for(self, words):
        """Runs of spaces and line breaks count as one space."""
        wait_until(lambda: words in " ".join(self.text.split()), repr(words))

    def wait_for_exit(self):
        wait_until(lambda: self.text and self.program.poll() is not None, "the program to end")
        return self.program.returncode

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.program.kill()
        self.program.wait()
        os.close(self.slave)
        if self.master:
            self.hang_up()
