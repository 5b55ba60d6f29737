"""What the arcade remembers between runs."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gizmocade.core.folders import data_folder
from gizmocade.core.storage.database import Database

Value = TypeVar("Value")

MOST_POINTS = 2**63 - 1  # SQLite's largest integer
LATEST_TIME = 2**34  # in the year 2514, which every system can still print


class Score(NamedTuple):
    points: int
    detail: dict[str, Any]
    time: float  # seconds since the epoch


class Save(NamedTuple):
    slot: str
    value: Any
    time: float  # seconds since the epoch


class Store:
    """Settings, saves and scores, as JSON values under names such as "lightbike/speed".

    Every write is on disk when it returns, and touches only its own row, so copies that run at
    once keep each other's data. Nothing here raises: show `take_notices()` to the user instead.
    Any thread may use it, and waits while another does.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._database = Database(self.folder / "gizmocade.sqlite")

    def setting(self, key: str, default: Value) -> Value:
        """The stored value, or `default` if there is none of the same type."""
        for (text,) in self._database.run("SELECT value FROM settings WHERE key = ?", [key]):
            value = _decode(text)
            if type(value) is type(default):
                return value
        return default

    def set_setting(self, key: str, value: object) -> None:
        self._database.run("REPLACE INTO settings VALUES (?, ?)", [key, json.dumps(value)])

    def first_setting(self, key: str, value: Value) -> Value:
        """Store the value unless there is one. Copies that try at once all get the same back."""
        self._database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", [key, json.dumps(value)])
        if (kept := self.setting(key, value)) is value:  # the stored one is damaged
            self.set_setting(key, value)
        return kept

    def save(self, slot: str, value: object, replacing: str | None = None) -> None:
        """Keep a game or a draft. Give each its own slot, so that no copy overwrites another's.

        The slot `replacing`, if it is still there, goes in the same transaction.
        """
        # Taking over the old slot's row number is what deletes it.
        self._database.run(
            "REPLACE INTO saves (rowid, slot, value, time)"
            " VALUES ((SELECT rowid FROM saves WHERE slot = ?), ?, ?, ?)",
            [replacing, slot, json.dumps(value), time.time()],
        )

    def saves(self, prefix: str) -> list[Save]:
        """The saves whose slot starts with `prefix`, newest first. A damaged one holds None."""
        rows = self._database.run(
            "SELECT slot, value, time FROM saves WHERE instr(slot, ?) = 1"
            " ORDER BY time DESC, rowid DESC",
            [prefix],
        )
        return [Save(slot, _decode(text), _date(when)) for slot, text, when in rows]

    def discard(self, slot: str) -> None:
        self._database.run("DELETE FROM saves WHERE slot = ?", [slot])

    def set_aside(self, slot: str, reason: str) -> None:
        """Keep a save that cannot be opened where nothing will find or overwrite it."""
        aside = f"damaged/{time.time_ns()}/{slot}"
        self._database.run("UPDATE saves SET slot = ? WHERE slot = ?", [aside, slot])
        self._database.notices.append(
            f"A save could not be opened ({reason}). It is set aside in {self._database.path}."
        )

    def add_score(self, ranking: str, points: int, detail: Mapping[str, object] = {}) -> int:
        """Enter a score and return its place, from 1. Of equal scores the older ranks higher."""
        points = max(-MOST_POINTS, min(points, MOST_POINTS))
        self._database.run(
            "INSERT INTO scores (ranking, points, detail, time) VALUES (?, ?, ?, ?)",
            [ranking, points, json.dumps(dict(detail)), time.time()],
        )
        [(place,)] = self._database.run(
            "SELECT count(*) FROM scores WHERE ranking = ? AND points >= ?", [ranking, points]
        )
        return int(place)

    def amend_score(self, ranking: str, score: Score, detail: Mapping[str, object]) -> None:
        """Give a score another detail. It keeps its place and its time."""
        self._database.run(
            "UPDATE scores SET detail = ? WHERE ranking = ? AND time = ? AND detail = ?",
            [json.dumps(dict(detail)), ranking, score.time, json.dumps(score.detail)],
        )

    def top_scores(self, ranking: str, count: int = 10) -> list[Score]:
        rows = self._database.run(
            "SELECT points, detail, time FROM scores WHERE ranking = ?"
            " ORDER BY points DESC, id LIMIT ?",
            [ranking, count],
        )
        return [Score(points, _decode(text) or {}, _date(when)) for points, text, when in rows]

    def all_scores(self, prefix: str) -> dict[str, list[Score]]:
        """Every ranking that starts with `prefix`, each with its best score first."""
        rankings: dict[str, list[Score]] = {}
        for ranking, points, text, when in self._database.run(
            "SELECT ranking, points, detail, time FROM scores WHERE instr(ranking, ?) = 1"
            " ORDER BY ranking, points DESC, id",
            [prefix],
        ):
            rankings.setdefault(ranking, []).append(Score(points, _decode(text) or {}, _date(when)))
        return rankings

    def rankings(self, prefix: str) -> list[str]:
        """The rankings that start with `prefix` and hold a score, most recently played first."""
        rows = self._database.run(
            "SELECT ranking FROM scores WHERE instr(ranking, ?) = 1"
            " GROUP BY ranking ORDER BY max(id) DESC",
            [prefix],
        )
        return [ranking for (ranking,) in rows]

    def take_notices(self) -> list[str]:
        """What has gone wrong since the last call, in words for the user."""
        notices = self._database.notices  # to which another thread may be adding
        return [notices.pop(0) for _ in range(len(notices))]

    def close(self) -> None:
        self._database.close()


def _decode(text: str) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError):
        return None


def _date(when: object) -> float:
    """SQLite does not notice a damaged number, which would fail only as it was shown."""
    return when if isinstance(when, float) and 0 <= when <= LATEST_TIME else 0.0
