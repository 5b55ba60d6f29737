"""A screen that is a list to choose from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gizmocade.terminal.ui import banner, styled_text
from gizmocade.terminal.ui.screen import DIRECTIONS, Screen, Stage

FEWEST_ROWS = 3


class Choice(NamedTuple):
    label: str
    action: Callable[[], object]
    note: str = ""


class Chooser(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.choices: list[Choice] = []
        self.chosen = 0

    def heading(self, width: int) -> styled_text.Block:
        return []

    def footing(self, width: int) -> styled_text.Block:
        return []

    def offer(self, choices: list[Choice]) -> None:
        self.choices = choices
        self.chosen = max(0, min(self.chosen, len(choices) - 1))

    def press(self, key: str) -> None:
        if not self.choices:
            return
        step = {"up": -1, "down": +1, "tab": +1}.get(DIRECTIONS.get(key, key), 0)
        self.chosen = (self.chosen + step) % len(self.choices)
        if key in ("enter", " "):
            self.choices[self.chosen].action()

    def layouts(self, width: int, height: int) -> Iterator[styled_text.Block]:
        heading, footing = self.heading(width), self.footing(width)
        rows = self._rows(notes=True)
        if styled_text.width_of(rows) > width:
            rows = self._rows(notes=False)
        for name in (banner.figlet(banner.LARGE), banner.figlet(banner.SMALL), banner.PLAIN):
            yield [*name, [], *heading, [], *rows, [], *footing]
        room = max(FEWEST_ROWS, height - len(heading) - len(footing))
        first = max(0, min(self.chosen - room // 2, len(rows) - room))
        yield [*heading, *rows[first : first + room], *footing]

    def _rows(self, *, notes: bool) -> styled_text.Block:
        column = max((len(choice.label) for choice in self.choices), default=0)
        rows: styled_text.Block = []
        for index, (label, _action, note) in enumerate(self.choices):
            style, mark = (
                (styled_text.PLAYER, ">") if index == self.chosen else (styled_text.PLAIN, " ")
            )
            remark = f"  {note}" if notes and note else ""
            rows.append([(style, f" {mark} {label:{column}}  "), (styled_text.FAINT, remark)])
        return styled_text.padded(rows)
