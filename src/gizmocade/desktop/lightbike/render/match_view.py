"""A live match on the screen: its riders, its score, its messages and its ending."""

from collections.abc import Sequence

from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike.render import messages, style
from gizmocade.desktop.lightbike.render.podium import Podium
from gizmocade.desktop.lightbike.render.round_view import Rider, RoundView
from gizmocade.desktop.lightbike.wording import score_unit
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.rules import Event, Round
from gizmocade.lightbike.session.bindings import Bindings
from gizmocade.lightbike.session.match import Match, Phase
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.keeper import MatchKeeper

LAST_LOOK = 100  # ticks for which the deciding crash is shown before the results
FIRST_LOOK = 45  # ticks for which the results stay, whatever is pressed


class MatchView(RoundView):
    def __init__(self, arcade: Window, game: Round) -> None:
        super().__init__(arcade, game)
        self.podium = Podium(self.arena)
        self.results_seen = False
        self._ticks_since_end = self._ticks_of_results = 0

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self.podium.at_rest and not self.results_are_new

    @property
    def results_are_new(self) -> bool:
        return self.results_seen and self._ticks_of_results < FIRST_LOOK

    @property
    def results_are_due(self) -> bool:
        return self._ticks_since_end >= LAST_LOOK

    def seat_riders(self, match: Match, settings: Settings, bindings: Bindings) -> None:
        riders = [
            Rider(name, keys_of(bindings, n) if n in match.people else {}, bool(settings.people[n]))
            for n, name in enumerate(settings.riders)
        ]
        self.seat(match.round, riders)

    def follow(self, events: Sequence[Event]) -> None:
        super().follow(events)
        self.podium.advance()
        self._ticks_of_results = self._ticks_of_results + 1 if self.results_seen else 0
        self._ticks_since_end = self._ticks_since_end + 1 if self.arena.scene.game.over else 0

    def show_score(self, session: Session) -> None:
        for card, score in zip(self.cards, session.score, strict=True):
            card.set_score(score, session.target, score_unit(bool(session.points)))
        if session.match_winner is None:
            self.podium.hide()
            self.results_seen = False

    def show_standing(self, match: Match, keeper: MatchKeeper) -> None:
        self.show_score(match.session)
        if not self.podium.isHidden():
            self.show_results(match, keeper.settings)
        waiting = match.round.ticks == 0 and match.phase is not Phase.RIDING
        banner = messages.banner_of(match, keeper) if self.podium.isHidden() else None
        self.arena.count = match.count
        self.arena.announce(banner, self.tags if waiting else ())

    def show_results(self, match: Match, settings: Settings) -> None:
        way_on = messages.after_match(settings.rung, match.session)
        self.show_podium(match.session, settings.titles, way_on)

    def show_podium(self, session: Session, titles: Sequence[str], way_on: str) -> None:
        """Show the results, with a fanfare the first time."""
        if self.results_seen and not self.podium.at_rest:
            return
        if not self.results_seen:
            self._arcade.speaker.play(style.WIN)
        still = self.results_seen or self._arcade.reduced_motion
        self.podium.present(session, titles, way_on, still=still)
        self.results_seen = True

    def _arrange(self) -> None:
        super()._arrange()
        self.podium.setGeometry(self.arena.rect())


def keys_of(bindings: Bindings, player: int) -> dict[Action, str]:
    """A player's key for each action, as this keyboard labels it."""
    keys = zip(bindings.actions_of(player), bindings.keys[player], strict=False)
    return {action: key_label(f"@{position}") for action, position in keys}
