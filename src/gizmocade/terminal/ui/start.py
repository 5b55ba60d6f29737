"""Running a stack of screens in a real terminal, and leaving that terminal as it was found."""

import asyncio
import os
import signal
import sys
from functools import partial
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from gizmocade.terminal.ui.screen import ScreenStack

ESCAPE_WAIT = 0.05  # seconds for the rest of an arrow key to arrive, before it counts as Esc
KILLED_BY = 128  # plus the signal's number: the shell's custom for an exit status
SUSPENDED = -1  # in place of an exit status
KEY_NAMES = {  # prompt_toolkit's, and those of a key table
    **{name.lower(): name for name in ("Up", "Down", "Left", "Right", "Home", "End")},
    "f1": "F1",
    "pageup": "PgUp",
    "pagedown": "PgDown",
    "delete": "Del",
    "escape": "Esc",
    "c-m": "Enter",
    "c-j": "Enter",
    "c-i": "Tab",
    "c-h": "Backspace",
}


def run_full_screen(stack: ScreenStack) -> int:
    """Returns the exit status."""
    try:
        status = Terminal(stack).run()
        if stack.exit_line:
            print(stack.exit_line, flush=True)
    except (EOFError, OSError):  # the terminal has gone; every move is already saved
        # What is still buffered would fail again at exit, and spoil the status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


class Terminal:
    def __init__(self, stack: ScreenStack) -> None:
        self._stack = stack
        self._timer: asyncio.TimerHandle | None = None
        self._app: Application[int] = Application(
            Layout(Window(FormattedTextControl(self._draw), always_hide_cursor=True)),
            key_bindings=self._bindings(),
            full_screen=True,
            include_default_pygments_style=False,
            # Only Windows has no signal for a resize.
            terminal_size_polling_interval=0.5 if sys.platform == "win32" else None,
        )
        self._app.ttimeoutlen = ESCAPE_WAIT

    def run(self) -> int:
        # prompt_toolkit's own way to suspend puts back only some of the terminal's settings.
        while (status := self._run_until_stopped()) == SUSPENDED:
            if sys.platform != "win32":
                os.kill(0, signal.SIGTSTP)  # the whole job, as the key itself would
        return status

    def _run_until_stopped(self) -> int:
        try:
            return self._app.run(self._attach_to_loop, set_exception_handler=False)
        finally:
            self._app.renderer.reset()  # the application does not, if its first frame fails

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        bind = partial(keys.add, eager=True)  # no key here begins a sequence worth waiting for
        for key in (Keys.Any, *KEY_NAMES):
            bind(key)(self._press)
        bind(Keys.BracketedPaste)(lambda event: self._paste(event.data))
        bind(Keys.ControlL)(lambda event: event.app.renderer.clear())
        bind(Keys.ControlD)(lambda event: self._exit(0))
        bind(Keys.ControlZ)(lambda event: self._exit(SUSPENDED))
        for key in (Keys.ControlC, Keys.SIGINT):
            bind(key)(lambda event: self._exit(KILLED_BY + signal.SIGINT))
        return keys

    def _attach_to_loop(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._fail)
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                loop.add_signal_handler(number, self._exit, KILLED_BY + number)
            loop.add_signal_handler(signal.SIGTSTP, self._exit, SUSPENDED)
        self._follow_stack()

    def _draw(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        self._stack.size = size.columns, size.rows
        spans: StyleAndTextTuples = []
        for line in self._stack.draw():
            spans += (*line, ("", "\n"))
        return spans[:-1]

    def _press(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if name := KEY_NAMES.get(key.value) if isinstance(key, Keys) else key:
            self._stack.press(name)
        self._follow_stack()

    def _paste(self, text: str) -> None:
        self._stack.top.write(text)  # never as keys: pasted letters would be moves

    def _tick(self) -> None:
        self._stack.top.tick()
        self._follow_stack()
        self._app.invalidate()

    def _follow_stack(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._stack.copied:
            self._copy()
        if self._stack.quitting:
            self._exit(0)
        elif interval := self._stack.top.interval():
            self._timer = asyncio.get_running_loop().call_later(interval, self._tick)

    def _copy(self) -> None:
        from gizmocade.terminal.ui import clipboard

        text, self._stack.copied = self._stack.copied, ""
        self._app.output.write_raw(clipboard.request_for(text))
        self._app.output.flush()
        clipboard.copy_locally(text)

    def _exit(self, status: int) -> None:
        if not self._app.is_done:
            self._app.exit(result=status)

    def _fail(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Leave the full screen first, so that the error can be read."""
        if self._app.future and not self._app.is_done:
            self._app.exit(exception=context.get("exception") or RuntimeError(context["message"]))
