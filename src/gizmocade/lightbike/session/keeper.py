"""Saving the match that is being played, among the others that are kept."""

from pathlib import Path

from gizmocade.core.storage import Store
from gizmocade.core.storage.autosave import Autosave
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.session.kept import KEPT, Kept, beyond_room, snapshot
from gizmocade.lightbike.session.match import Match, Phase
from gizmocade.lightbike.session.settings import Settings

SAVE_EVERY = TICKS_PER_SECOND  # ticks


class MatchKeeper:
    def __init__(self, store: Store, settings: Settings, match: Match, kept: Kept | None) -> None:
        """`kept` is the save from which the match is continued, if it is."""
        self._store, self._settings, self._match = store, settings, match
        self._bot_folder = kept.record.bot_folder if kept else _working_folder()
        self._autosave = Autosave(KEPT, store, kept.slot if kept else None)
        self.look_for_others()

    def look_for_others(self) -> None:
        """Find the `others` that could be continued, and those `displaced` if this one begins."""
        self.others = [each for each in KEPT.all(self._store) if each.slot != self._autosave.slot]
        # Only a match that can still warn the player may take another's place.
        self.displaced = beyond_room(self.others) if self._match.phase is Phase.READY else []
        self._autosave.displaces = [each.slot for each in self.displaced]

    @property
    def is_due(self) -> bool:
        """Whether the tick that has just been played should be saved."""
        return self._match.phase is Phase.RIDING and self._match.round.ticks % SAVE_EVERY == 1

    def save(self, *, wait: bool) -> None:
        save = self._autosave.save if wait else self._autosave.save_soon
        save(snapshot(self._settings, self._match, self._bot_folder))


def _working_folder() -> str:
    try:
        return str(Path.cwd())
    except OSError:  # it has been deleted
        return ""
