"""A game on the network, kept going for every frame whichever screen is showing."""

import gc
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.core.text import sentence
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.guest.entries import entries_for
from gizmocade.lightbike.net.guest.guest import Guest
from gizmocade.lightbike.net.host.host import COUNTDOWN
from gizmocade.lightbike.net.host.visitor import Visitor
from gizmocade.lightbike.net.protocol.messages import Entry, Member
from gizmocade.lightbike.net.transport.addresses import places_to_listen
from gizmocade.lightbike.net.transport.hosting import AttendedHosting
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.joining import Joining
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.scoring import Score
from gizmocade.lightbike.session.settings import PERSON, Settings
from gizmocade.lightbike.tournament.archive import Archive

NAMELESS = "Player"

_freeze_once = cache(gc.freeze)  # or a full collection would walk aioquic in the middle of a frame


class OnlineGame(QObject):
    """This computer's riders in it, and what has been played."""

    changed = Signal()
    """Emitted when anything but the bikes' places has changed."""
    troubled = Signal(str)
    """Carries a message about something that does not stop the game."""
    ticked = Signal(object)
    """Carries the events of a tick. It comes sixty times a second, also between rounds."""
    frame = Signal(float)
    """Carries the fraction of the next tick that has passed."""

    side: AttendedHosting | Joining

    def __init__(self, settings: Settings, name: str | None, replays: Path | None) -> None:
        super().__init__()
        _freeze_once()
        self.name = name or settings.names[0] or NAMELESS
        self.riders: Sequence[str] = (PERSON,)  # as in `Settings.seats`
        self.replays: list[Replay] = []
        self.unsaved: set[int] = set()  # places in `replays`
        self.score: tuple[Sequence[str], Score] | None = None  # with the names
        self.ticker = Ticker(self._tick, self)
        self.ticker.pauses_at_fault = False
        self.ticker.frame.connect(self.advance)
        self._settings = settings
        self._archive = Archive(replays) if replays else None
        self._known: object = None
        self._last_round = 0

    @property
    def guest(self) -> Guest:
        return self.side.guest

    @property
    def is_riding(self) -> bool:
        guest = self.guest
        return bool(guest.round and guest.round.is_under_way and not guest.ending)

    @property
    def is_in(self) -> bool:
        """Whether it has been let in, and is still there."""
        return self.guest.roster is not None and not self.guest.ending

    @property
    def members(self) -> dict[int, Member]:
        roster = self.guest.roster
        return {member.number: member for member in roster.members} if roster else {}

    @property
    def asker(self) -> Visitor | None:
        """Somebody with no invite, who awaits this computer's yes."""
        return None

    @property
    def may_restart(self) -> bool:
        """Whether this computer can start the next round now."""
        return False

    def seat(self, riders: Sequence[str]) -> None:
        """Load the search engine first, if any of them needs it."""
        self.riders, folder_of = riders, self._settings.folder_of
        pilots = [make_pilot(seat, folder_of(seat)) for seat in riders if seat != PERSON]
        self.guest.enter(self._entries(), pilots)
        self.advance()

    def advance(self) -> None:
        self.side.advance()
        guest, ridden = self.guest, self.guest.round
        while guest.results:
            result = guest.results.popleft()
            self.score = (replay := result.replay).names, result.score
            if result.number == self._last_round:  # it is sent again to whoever joins again
                continue
            self._last_round = result.number
            self.unsaved.add(len(self.replays))
            self.replays.append(replay)
            if self._archive:
                self._keep(replay, self._archive)
        stage = ridden and (ridden, ridden.count, ridden.is_under_way, ridden.over)
        link = guest.is_asking, guest.host_is_quiet, guest.ending, self.asker, self.may_restart
        if (known := (guest.roster, guest.plan, stage, link)) != self._known:
            self._known = known
            self.changed.emit()
        self.frame.emit(ridden.fraction if ridden and self.is_riding else self.ticker.fraction)

    def leave_match(self) -> None:
        self.guest.leave()

    def close(self) -> None:
        self.ticker.frame.disconnect()
        self.ticker.pause()
        self.side.close()

    def _begin(self, side: AttendedHosting | Joining) -> None:
        self.side = side
        side.guest.watcher = self.ticked.emit
        self.ticker.resume()

    def _keep(self, replay: Replay, archive: Archive) -> None:
        try:
            archive.save_round(len(self.replays), replay)
        except GizmocadeError as error:
            self.troubled.emit(sentence(error))
        else:
            self.unsaved.discard(len(self.replays) - 1)

    def _entries(self) -> list[Entry]:
        return entries_for(self.riders, [self.name, *self._settings.names[1:]])

    def _tick(self) -> None:
        if not self.is_riding:  # then the host's clock says when
            self.ticked.emit(())


class HostedGame(OnlineGame):
    def __init__(
        self,
        settings: Settings,
        listen: str | None = None,
        name: str | None = None,
        replays: Path | None = None,
    ) -> None:
        super().__init__(settings, name, replays)
        hosting = AttendedHosting(places_to_listen(listen), settings, self.name, self._entries())
        self.host, self.invite = hosting.host, hosting.invite
        self._begin(hosting)

    @property
    def asker(self) -> Visitor | None:
        return next(iter(self.host.admission.asking), None)

    @property
    def may_restart(self) -> bool:
        host = self.host
        return host.round is not None and host.round.may_restart and host.roster.has_rivals

    @property
    def has_company(self) -> bool:
        return len(self.host.present) > 1

    def answer(self, *, yes: bool) -> None:
        if asker := self.asker:
            self.host.admission.answer(asker, self.host.time, yes=yes)
            self.advance()

    def remove(self, member: int) -> None:
        self.host.remove(member)
        self.advance()

    def start_match(self) -> None:
        self.host.start_match(COUNTDOWN)
        self.advance()

    def next_round(self) -> None:
        if self.may_restart:
            self.host.next_round(COUNTDOWN)
        self.advance()

    def propose(self, settings: Settings) -> None:
        """In the lobby, show the guests what is now to be played."""
        if settings != self.host.settings and not self.host.round:
            self.host.propose(settings)

    def leave_match(self) -> None:
        self.host.propose(self.host.settings)


class JoinedGame(OnlineGame):
    side: Joining

    def __init__(
        self,
        store: Store,
        settings: Settings,
        invite: Invite,
        name: str | None = None,
        replays: Path | None = None,
    ) -> None:
        super().__init__(settings, name, replays)
        self.invite, self._store = invite, store
        self._begin(Joining(invite, self.name, self._entries(), Claim.kept_in(store), store))

    def join_again(self) -> None:
        old = self.side
        self._begin(Joining(self.invite, self.name, self._entries(), old.claim, self._store))
        self.guest.pilots = old.guest.pilots
        old.close()
        self.advance()
