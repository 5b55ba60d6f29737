"""A stack of screens that take named keys and give styled text. It knows no real terminal."""

from collections.abc import Iterator

from gizmocade.core.storage import Store
from gizmocade.core.text import printable
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.styled_text import KeyHint

NARROWEST = 30  # columns
USUAL_BAR = 2  # lines
DIRECTIONS = {
    key: direction
    for direction, letters in {"up": "wk", "down": "sj", "left": "ah", "right": "dl"}.items()
    for key in (direction, *letters)
}
SIDEWAYS = {"left": -1, "a": -1, "h": -1, "right": +1, "d": +1, "l": +1}


class Screen:
    """Override what you need."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    def layouts(self, width: int, height: int) -> Iterator[styled_text.Block]:
        """Ways to draw the screen, grandest first. The first that fits is shown."""
        raise NotImplementedError

    def hints(self) -> list[KeyHint]:
        return [KeyHint("Esc", "back"), KeyHint("Q", "quit")]

    def press(self, key: str) -> None:
        """A key in lower case, such as "a", " ", "up" or "enter"."""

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


class Stage:
    def __init__(self, store: Store, pawn: str) -> None:
        self.store = store
        self.pawn = pawn
        self.screens: list[Screen] = []
        self.size = 80, 24
        self.quitting = False
        self.farewell = ""  # left in the terminal afterwards, where it can be copied
        self.notices: list[str] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.shown()

    def replace(self, screen: Screen) -> None:
        self.screens.pop()
        self.push(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop()
            self.top.shown()

    def quit(self) -> None:
        self.quitting = True

    def press(self, key: str) -> None:
        """A character, or a key's name."""
        if self.notices:
            self.notices = []
            if key.lower() == "q":
                self.quit()
        elif len(key) == 1 and self.top.write(key):
            pass
        elif key.lower() == "q":
            self.quit()
        elif key == "escape":
            self.back()
        elif self._fits(self._page(*self.size), *self.size):  # no moves on a board unseen
            self.top.press(key.lower())

    def draw(self) -> styled_text.Block:
        width, height = self.size
        self.notices += self.store.take_notices()
        if self.notices:
            text = [line for notice in self.notices for line in _notice(notice, width)]
            body, bar = text, [[(styled_text.FAINT, "Press any key")]]
        elif self._fits(page := self._page(width, height), width, height):
            body, bar = page
        else:
            body, bar = (
                styled_text.wrapped(self._size_needed(), max(1, width), styled_text.BOLD),
                [],
            )
        spare = max(0, height - len(body) - len(bar))
        # Not half of what is spare: the page would jump whenever the bar gained a line.
        above = min(spare, max(0, height - len(body) - USUAL_BAR) // 2)
        return styled_text.centred([[]] * above + body + [[]] * (spare - above) + bar, width)

    def _page(self, width: int, height: int) -> tuple[styled_text.Block, styled_text.Block]:
        """The best layout that fits, or else the smallest, and the key bar."""
        width = max(width, NARROWEST)
        bar = styled_text.key_bar(self.top.hints(), width)
        for body in self.top.layouts(width, height - len(bar)):
            if self._fits((body, bar), width, height):
                break
        return body, bar

    @staticmethod
    def _fits(page: tuple[styled_text.Block, styled_text.Block], width: int, height: int) -> bool:
        body, bar = page
        return width >= max(NARROWEST, styled_text.width_of(body)) and height >= len(body) + len(
            bar
        )

    def _size_needed(self) -> str:
        width, height = self.size
        columns = max(width, NARROWEST, styled_text.width_of(self._page(width, 0)[0]))
        rows = max(height, sum(map(len, self._page(columns, 0))))
        return f"Too small: this needs {columns}x{rows} and has {width}x{height}. Q quits."


def _notice(notice: str, width: int) -> styled_text.Block:
    return [*styled_text.wrapped(printable(notice), max(1, min(width, 72)), styled_text.BOLD), []]
