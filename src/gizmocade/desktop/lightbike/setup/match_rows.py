"""The menu's rows that say where a match is ridden, and how it is won."""

import random
from functools import partial

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row, stepped
from gizmocade.desktop.lightbike import dialogs, wording
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.atlas import bundled_names
from gizmocade.lightbike.session.countdown import Countdown
from gizmocade.lightbike.session.map_order import SEEDS, MapOrder, playable_map

TARGETS = (0, 1, 2, 3, 5, 7, 10, 15, 20, 30)
ORDERS = {
    MapOrder.SAME: "The same map",
    MapOrder.BUNDLED: "Each map in turn",
    MapOrder.GENERATED: "New random maps",
}
SCORING = {False: "The winner only", True: "Points by place"}
COUNTDOWNS = {
    Countdown.NEVER: "Never",
    Countdown.AFTER_CHANGE: "If starts change",
    Countdown.ALWAYS: "Always",
}


class MapRows:
    def __init__(self, arcade: Window, draft: SettingsDraft) -> None:
        self._arcade, self._draft = arcade, draft
        self._maps = list(dict.fromkeys([*bundled_names(), draft.settings.map_source]))
        self.rows = [
            Row(
                "Map",
                "Where the first round is ridden.",
                lambda: wording.map_title(draft.settings.map.name),
                change=self._change,
            ),
            draft.choice_row("Then", "Where the rounds after it are ridden.", "map_order", ORDERS),
            Row("Make a random map", "A new one with each press.", press=self._generate),
            Row("Open a map file…", "A map of your own, drawn in a text file.", press=self._open),
        ]

    def _change(self, step: int) -> None:
        settings = self._draft.settings
        source = stepped(self._maps, settings.map_source, step)
        try:
            self._draft.adopt(settings.on_map(source))
        except GizmocadeError:
            if source != settings.map_source:
                self._maps.remove(source)  # or it would bar the way to those after it
            raise

    def _generate(self) -> None:
        self._add(playable_map(len(self._draft.settings.seats), random.randrange(SEEDS)).name)

    def _open(self) -> None:
        if path := dialogs.ask_for_file(self._arcade, "Open a map", dialogs.MAPS):
            self._add(str(path))

    def _add(self, source: str) -> None:
        self._draft.adopt(self._draft.settings.on_map(source))
        self._maps = list(dict.fromkeys([*self._maps, source]))


def match_rows(draft: SettingsDraft) -> list[Row]:
    by_place = "By place, a bike gets a point for each rival that it outlasts. A tie plays on."
    counting = "Three, two, one. Starts change with the map, and where bikes take turns at them."
    speeds = list(wording.SPEEDS)
    return [
        Row(
            "Match",
            "Play on for ever, or until someone has won enough.",
            lambda: wording.length_words(draft.settings),
            change=partial(_change_target, draft),
        ),
        draft.choice_row("Scoring", by_place, "by_place", SCORING),
        draft.choice_row("Countdown", counting, "countdown", COUNTDOWNS),
        draft.pace_row("Speed", "How fast every bike goes.", "speed", speeds, wording.speed_words),
    ]


def _change_target(draft: SettingsDraft, step: int) -> None:
    now = draft.settings.target
    draft.change(target=stepped(sorted({*TARGETS, now}), now, step))
