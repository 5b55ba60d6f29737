"""Saving the match that is being played, among the others that are kept."""

from contextlib import suppress

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.core.storage.autosave import Autosave
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.session.match import Match, Phase
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored import ladder
from gizmocade.lightbike.session.stored.kept import KEPT, MOST_KEPT, Kept, make_room, snapshot

SAVE_EVERY = TICKS_PER_SECOND  # ticks


class MatchKeeper:
    """Saving never drops a match. Only `make_room` does, for a caller who can tell the player."""

    def __init__(self, store: Store) -> None:
        self.others: list[Kept] = []  # that could be continued
        self.dropped: Kept | None = None  # the last with a score, which can still be continued too
        self.just_gone: list[Kept] = []  # clear this once the player has been told
        self._store = store

    def follow(self, settings: Settings, match: Match, kept: Kept | None = None) -> None:
        """`kept` is the save from which the match is continued, if it is."""
        self.settings, self._match = settings, match
        self._autosave = Autosave(KEPT, self._store, kept.slot if kept else None)
        self._forget(kept)

    @property
    def next_to_go(self) -> Kept | None:
        """The match that a score in a new one would drop."""
        scored = [each for each in self.others if each.record.has_score]
        return scored[-1] if len(scored) >= MOST_KEPT else None

    @property
    def is_due(self) -> bool:
        """Whether the tick that has just been played should be saved."""
        return self._match.phase is Phase.RIDING and self._match.round.ticks % SAVE_EVERY == 1

    @property
    def changes_room(self) -> bool:
        """Whether the round that has just ended gave the match its first score, or its last."""
        session, start = self._match.session, self._match.timeline.start
        return session.match_winner is not None or (any(session.score) and not any(start.score))

    def save(self, *, wait: bool) -> None:
        save = self._autosave.save if wait else self._autosave.save_soon
        save(snapshot(self.settings, self._match))

    def enter_result(self) -> None:
        """Call this once, when the match has been won."""
        if self.settings.rung:
            ladder.enter_result(self._store, self.settings.rung, self._match.session)

    def delete(self, kept: Kept) -> None:
        self._store.discard(kept.slot)
        self._forget(kept)

    def make_room(self) -> None:
        """This also finds the `others` afresh, since another copy may have played on."""
        self.save(wait=True)  # as the newest, it stays
        gone = make_room(self._store)
        self.just_gone += gone
        self.dropped = next((each for each in gone if each.record.has_score), self.dropped)
        kept = KEPT.all(self._store)
        if self.dropped and sum(each.record.has_score for each in kept) < MOST_KEPT:
            self._restore(self.dropped)
            kept = KEPT.all(self._store)
        self.others = [each for each in kept if each.slot != self._autosave.slot]

    def _restore(self, kept: Kept) -> None:
        """A match has been won or deleted, so there is room for it again."""
        self._forget(kept)
        with suppress(GizmocadeError):  # a damaged one could not have been continued either
            Autosave(KEPT, self._store).save(snapshot(*kept.record.open()))

    def _forget(self, kept: Kept | None) -> None:
        if kept is self.dropped:
            self.dropped = None
            self.just_gone = [each for each in self.just_gone if each is not kept]
