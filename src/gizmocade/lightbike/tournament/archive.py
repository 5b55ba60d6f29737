"""A folder of a match's replays."""

import os
import re
from pathlib import Path

from gizmocade.core.files import FileError, as_file_error, create_new, write_file
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.replay_file import save_replay
from gizmocade.lightbike.tournament.match_lists import add_to_list, new_list
from gizmocade.lightbike.tournament.referee import Result
from gizmocade.lightbike.tournament.turn_notes import log_path, save_notes

_NUMBERED = re.compile(r"game-([0-9]+)")


class Archive:
    """Numbers its games after those already in the folder, so that it replaces none."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with as_file_error("save replays in", folder):
            folder.mkdir(parents=True, exist_ok=True)
            found = [_NUMBERED.match(path.name) for path in folder.iterdir()]
        if not os.access(folder, os.W_OK):
            raise FileError("save replays in", folder, "it is read-only")
        self._earlier = max((int(each[1]) for each in found if each), default=0)
        self._list: Path | None = None

    def save(self, number: int, result: Result) -> Path:
        """Write a game's replay, and beside it the notes and logs. Returns the replay's path."""
        path = self.save_round(number, result.replay)
        self._list = self._list or new_list(self.folder)
        add_to_list(self._list, path)
        save_notes(result, path)
        for seat, log in enumerate(result.logs):
            if log:
                write_file(log_path(path, seat), log)
        return path

    def save_round(self, number: int, replay: Replay) -> Path:
        path = self._claim(number)
        try:
            save_replay(replay, path)
        except BaseException:
            path.unlink()
            raise
        return path

    def _claim(self, number: int) -> Path:
        """Create an empty file that no other match, even one that is running now, can have."""
        while not create_new(path := self.folder / f"game-{self._earlier + number:04}.json"):
            self._earlier += 1
        return path
