"""A stack of screens that take named keys and give styled text. It knows no real terminal."""

from collections.abc import Iterator
from functools import partial

from gizmocade.core.controls import Control, control_for
from gizmocade.core.help import HELP, HelpText
from gizmocade.core.storage import Store
from gizmocade.core.text import printable
from gizmocade.terminal.ui.keys import key_bar, names_of
from gizmocade.terminal.ui.styled_text import Block, centred, width_of, wrapped
from gizmocade.terminal.ui.styles import BOLD, FAINT

NARROWEST = 30  # columns
WIDEST_NOTICE = 100
USUAL_BAR = 2  # lines
FEWEST_HELP_LINES = 3
HELP_KEYS = "F1 ?"  # some terminals keep F1 for themselves


class Screen:
    """Give it a `help_text`, and override what you need."""

    help_text: HelpText

    def __init__(self, stack: "ScreenStack") -> None:
        self.stack = stack

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        """Ways to draw the screen, grandest first. The first that fits is shown."""
        raise NotImplementedError

    def controls(self) -> list[Control]:
        """What can be done now, most important first. The stack adds its own keys after these."""
        return []

    def help_picture(self, width: int) -> Block:
        return []

    def bar_lines(self, width: int) -> int:
        """The least room kept for the keys, so that the page holds still as they change."""
        return 0

    def obey(self, control: Control) -> None:
        if control.action:
            control.action()

    def write(self, text: str) -> bool:
        """Typed or pasted text, offered before it counts as a key. Return whether it was taken."""
        return False

    def shown(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def interval(self) -> float | None:
        """Seconds until `tick`, or None to wait for a key."""
        return None

    def tick(self) -> None:
        """`interval` has passed."""


class TextHelp(Screen):
    """The help of the screen that is on top when it is made. It scrolls if it is too long."""

    def __init__(self, stack: "ScreenStack") -> None:
        super().__init__(stack)
        self._subject, self._controls = stack.top, stack.controls()
        self._first = 0
        self._room = 1  # lines, when it was last laid out

    def controls(self) -> list[Control]:
        width, height = self.stack.size
        moves = [
            Control("Scroll", partial(self._scroll, -1), "Up"),
            Control("Scroll", partial(self._scroll, +1), "Down"),
            Control("Page", lambda: self._scroll(-self._room), "PgUp Left", listed=False),
            Control("Page", lambda: self._scroll(self._room), "Space PgDown Right Enter"),
        ]
        is_long = len(self._lines(max(width, NARROWEST))) >= height
        return [*moves * is_long, Control(HELP, self.stack.back, HELP_KEYS, listed=False)]

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        yield (lines := self._lines(width))
        self._room = room = max(FEWEST_HELP_LINES, height - 1)
        self._first = first = max(0, min(self._first, len(lines) - room))
        more = len(lines) - first - room
        yield [*lines[first : first + room], [(FAINT, f"-- {more} more --" if more > 0 else "")]]

    def _lines(self, width: int) -> Block:
        from gizmocade.terminal.ui.help_page import WIDEST, help_page

        subject, width = self._subject, min(width, WIDEST)
        return help_page(subject.help_text, subject.help_picture(width), self._controls, width)

    def _scroll(self, lines: int) -> None:
        self._first += lines  # laying it out keeps this in range


class ScreenStack:
    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self.name = name  # of the game
        self.screens: list[Screen] = []
        self.size = 80, 24
        self.quitting = False
        self.exit_line = ""  # left in the terminal afterwards, where it can be copied
        self.copied = ""  # waiting for the terminal to put it on the clipboard
        self.question = ""  # for a screen to show, while `confirm` waits for its answer
        self._last_question = ""
        self._notices: list[str] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.shown()

    def back(self) -> None:
        if len(self.screens) > 1:
            left = self.screens.pop()
            if not isinstance(left, TextHelp):  # which gives the screen back as it was
                self.top.shown()

    def show_help(self) -> None:
        if not isinstance(self.top, TextHelp):
            self.push(TextHelp(self))

    def quit(self) -> None:
        self.quitting = True

    def tell(self, message: str) -> None:
        """Show a message in place of the screen, until a key is pressed."""
        self._notices.append(message)

    def copy(self, text: str) -> None:
        """Not every terminal has a clipboard to offer, so the text is also shown, to select."""
        self.copied = text
        self.tell("Sent to the clipboard:")
        self.tell(text)

    def confirm(self, question: str) -> bool:
        """Ask before an action. True if the key before this one asked the same."""
        sure = question == self._last_question
        self.question = "" if sure else question
        return sure

    def controls(self) -> list[Control]:
        """The top screen's, then the usual ones that it has no way of its own to do."""
        own = self.top.controls()
        return own + [c for c in self.usual_controls() if all(c.meaning != o.meaning for o in own)]

    def press(self, key: str) -> None:
        """A character, or a key's name such as "Up" or "Enter"."""
        self._last_question, self.question = self.question, ""
        names = names_of(key)
        if self._notices:
            self._notices = []
            self.quitting = "Q" in names
        elif len(key) == 1 and self.top.write(key):
            pass
        else:
            seen = self._fits(self._page(*self.size), *self.size)  # no moves on a board unseen
            if control := control_for(self.controls() if seen else self.usual_controls(), names):
                self.top.obey(control)

    def draw(self) -> Block:
        width, height = self.size
        self._notices += self.store.take_notices()
        if self._notices:
            text = [line for notice in self._notices for line in _notice(notice, width)]
            body, bar = text, [[(FAINT, "Press any key")]]
        elif self._fits(page := self._page(width, height), width, height):
            body, bar = page
        else:
            body, bar = wrapped(self._size_needed(), max(1, width), BOLD), []
        spare = max(0, height - len(body) - len(bar))
        # Not half of what is spare: the page would jump whenever the bar gained a line.
        above = min(spare, max(0, height - len(body) - USUAL_BAR) // 2)
        return centred([[]] * above + body + [[]] * (spare - above) + bar, width)

    def usual_controls(self) -> list[Control]:
        back = Control("Back", self.back, "Esc", listed=len(self.screens) > 1)
        return [back, Control(HELP, self.show_help, HELP_KEYS), Control("Quit", self.quit, "Q")]

    def _page(self, width: int, height: int) -> tuple[Block, Block]:
        """The best layout that fits, or else the smallest, and the key bar."""
        width = max(width, NARROWEST)
        bar = key_bar(self.controls(), width)
        bar = [[]] * (self.top.bar_lines(width) - len(bar)) + bar
        for body in self.top.layouts(width, height - len(bar)):
            if self._fits((body, bar), width, height):
                break
        return body, bar

    @staticmethod
    def _fits(page: tuple[Block, Block], width: int, height: int) -> bool:
        body, bar = page
        return width >= max(NARROWEST, width_of(body)) and height >= len(body) + len(bar)

    def _size_needed(self) -> str:
        width, height = self.size
        columns = max(width, NARROWEST, width_of(self._page(width, 0)[0]))
        rows = max(height, sum(map(len, self._page(columns, 0))))
        return f"Too small: this needs {columns}x{rows} and has {width}x{height}. Q quits."


def _notice(notice: str, width: int) -> Block:
    return [*wrapped(printable(notice), max(1, min(width, WIDEST_NOTICE)), BOLD), []]
