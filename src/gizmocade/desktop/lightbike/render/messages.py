"""What the arena says: the banners between and after rounds."""

from collections.abc import Sequence

from gizmocade.core.text import printable
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike.render.banner import Banner
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.wording import length_words, map_title, rung_words, score_words
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.match import Match, Phase
from gizmocade.lightbike.session.scoring import points_by_place
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import PERSON
from gizmocade.lightbike.session.stored.keeper import MatchKeeper
from gizmocade.lightbike.session.stored.kept import MOST_KEPT, KeptMatch
from gizmocade.lightbike.session.stored.ladder import RUNGS, rung_after

LONGEST_REASON = 340  # characters, for all of a round's forfeits; a bot's own is never longer

MAP_GONE = "{} has gone, so the match goes on with its own copy of the map."
_BANNERS = {
    Phase.STARTING: Banner("Get ready", ["The round starts as soon as the computer is awake"]),
    Phase.PAUSED: Banner("Paused", ["Press the space bar to resume"]),
}


def banner_of(match: Match, keeper: MatchKeeper) -> Banner | None:
    """Every banner tells of a dropped match for as long as it can be brought back."""
    banner = _phase_banner(match, keeper)
    lost = [each for each in keeper.just_gone if each is not keeper.dropped]
    lines = [f"Dropped to make room: {summary_of(each.record)}" for each in lost]
    if keeper.dropped:
        way_back = f"{key_label('C')} can bring it back until you leave"
        lines.append(f"Dropped to make room: {summary_of(keeper.dropped.record)}. {way_back}")
    return banner and banner._replace(lines=[*banner.lines, *lines])


def _phase_banner(match: Match, keeper: MatchKeeper) -> Banner | None:
    titles = keeper.settings.titles
    if match.phase is Phase.READY:
        return _ready(keeper)
    if match.missing:
        player, fault = next(iter(match.missing.items()))
        lines = [_both_ends(fault), "The match is kept. Press the space bar to try again"]
        return Banner(f"{COLORS[player]}’s bot cannot ride", lines, PLAYER_COLORS[player])
    if match.phase is not Phase.OVER:
        return _BANNERS.get(match.phase)
    again = f"Press {key_label('R').lower()}"
    if keeper.settings.is_classic:
        return game_over(match.round, [f"{again} to restart"], titles)
    if match.session.match_winner is not None:
        return after_round(match.session, titles, "Press the space bar for the results")
    return after_round(match.session, titles, f"{again} for the next round")


def after_round(session: Session, titles: Sequence[str], way_on: str) -> Banner:
    game, winner = session.round, session.match_winner
    gains = [*filter(None, [_gains(game, titles)])] if session.points else []
    if winner is None:
        return round_over(game, [*gains, way_on], titles)
    final = f"Final score {score_words(sorted(session.score, reverse=True))}"
    banner = round_over(game, [*gains, final, way_on], titles)
    if winner == game.winner:
        return banner._replace(headline=f"{banner.headline} and the match")
    lines = [banner.headline, *banner.lines]
    return Banner(f"{titles[winner]} takes the match", lines, PLAYER_COLORS[winner])


def after_match(rung: int, session: Session) -> str:
    """What the results say about the way on."""
    again = f"Press {key_label('R').lower()}"
    if higher := rung_after(rung, session):
        return f"{again} for rung {higher} of {len(RUNGS)}: {rung_words(higher)}"
    if rung and session.match_winner == 0:
        return "That was the top rung. You have climbed the whole ladder!"
    return f"{again} to try this rung again" if rung else f"{again} for a rematch"


def summary_of(match: KeptMatch) -> str:
    standing = f"at {score_words(match.score)}" if match.has_score else "with no score"
    return f"a match {standing} on {map_title(match.map_name)}"


def game_over(game: Round, lines: Sequence[str], titles: Sequence[str]) -> Banner:
    """The banner at a round's end, in the classic game's own words."""
    who = "Both Bikes Were Destroyed" if game.winner is None else f"{titles[game.winner]} Wins"
    return round_over(game, lines, titles)._replace(headline=f"GAME OVER: {who}!")


def round_over(game: Round, lines: Sequence[str], titles: Sequence[str]) -> Banner:
    reasons = {
        player: bike.crash.reason or "gave up"
        for player, bike in enumerate(game.bikes)
        if bike.crash and bike.crash.cause is Cause.FORFEIT
    }
    forfeits = [
        f"{titles[player]} forfeited: {_both_ends(reason, LONGEST_REASON // len(reasons))}"
        for player, reason in reasons.items()
    ]
    if game.winner is None:
        return Banner("The round is a draw", [*forfeits, *lines], theme.VIOLET)
    headline = f"{titles[game.winner]} takes the round"
    return Banner(headline, [*forfeits, *lines], PLAYER_COLORS[game.winner])


def _ready(keeper: MatchKeeper) -> Banner:
    settings, lines = keeper.settings, [f"{key_label('M')} for players, maps and controls"]
    if rung := settings.rung:
        lines = [f"Rung {rung} of {len(RUNGS)}: {rung_words(rung)}", length_words(settings)]
    elif settings.seats == (PERSON, PERSON):
        lines.insert(0, f"On your own? Press {key_label('1')} to play the computer")
    if (kept := keeper.others) and not rung:
        which = f"one of {len(kept)} kept matches" if kept[1:] else summary_of(kept[0].record)
        lines.append(f"{key_label('C')} to continue {which}")
    if oldest := keeper.next_to_go:
        full = f"Only {MOST_KEPT} with a score are kept"
        lines.append(f"{full}, so scoring here drops {summary_of(oldest.record)}")
    return Banner("Press the space bar to play", lines)


def _gains(game: Round, titles: Sequence[str]) -> str:
    best_first = sorted(zip(points_by_place(game), titles, strict=True), reverse=True)
    return ", ".join(f"{title}\N{NO-BREAK SPACE}+{gain}" for gain, title in best_first if gain)


def _both_ends(text: str, length: int = LONGEST_REASON) -> str:
    """An error names its subject first and its cause last."""
    if len(text) > length:
        text = f"{text[: length // 2]}…{text[-length // 2 :]}"
    return printable(text)
