"""When rounds start, for a host at which nobody sits."""

from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS
from gizmocade.lightbike.net.host.host import COUNTDOWN, Host
from gizmocade.lightbike.net.host.hosted_round import HostedRound
from gizmocade.lightbike.net.sync.confirmed import RoundResult

PAUSE = 2.5  # seconds after a round, in which people see who won
PATIENCE = 15  # seconds for which a newcomer, or a set number of rounds, waits for a dropped rider


class Schedule:
    def __init__(self, host: Host, players: int | None, rounds: int | None) -> None:
        """With no number of `players` two are enough, and each newcomer starts a new match."""
        self._host, self._players, self._rounds = host, players, rounds
        self._reported: HostedRound | None = None
        self._goes_on_at = self._quorate_at = self._complete_at = 0.0

    @property
    def is_done(self) -> bool:
        return self._reported is not None and self._reported.start.round == self._rounds

    def advance(self) -> RoundResult | None:
        """Call it after the host's. Returns the result of a round that has just ended."""
        host, hosted = self._host, self._host.round
        present = host.present
        riding = sum(seat.member in present for seat in host.seats)
        if riding >= FEWEST_PLAYERS:
            self._quorate_at = host.time
        if riding == len(host.seats):
            self._complete_at = host.time
        if hosted is None:
            if riding >= (self._players or FEWEST_PLAYERS):
                host.start_match(self._for_people(COUNTDOWN))
        elif hosted.over and hosted is not self._reported:
            self._reported, self._goes_on_at = hosted, host.time + self._for_people(PAUSE)
            if self.is_done:
                host.close("every round has been played", as_planned=True)
            return hosted.confirmed.result(hosted.start)
        elif hosted.over and not self.is_done and host.time >= self._goes_on_at:
            self._go_on(riding)
        return None

    def _go_on(self, riding: int) -> None:
        host, countdown = self._host, self._for_people(COUNTDOWN)
        willing = len(host.lobby.seating())
        is_seat_kept = riding < len(host.seats) and host.time - self._complete_at <= PATIENCE
        if not is_seat_kept and willing > riding and willing >= (self._players or FEWEST_PLAYERS):
            host.start_match(countdown)
        elif riding >= FEWEST_PLAYERS or (self._rounds and host.time - self._quorate_at > PATIENCE):
            host.next_round(countdown)

    def _for_people(self, seconds: float) -> float:
        seats = *self._host.seats, *self._host.lobby.seating()
        return 0 if all(seat.computer for seat in seats) else seconds
