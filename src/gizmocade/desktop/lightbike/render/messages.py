"""What the arena says: the banners between and after rounds."""

from collections.abc import Sequence

from gizmocade.core.text import printable, shortened
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike.render.banner import Banner
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.atlas import GENERATED
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.keeper import MatchKeeper
from gizmocade.lightbike.session.kept import MOST_KEPT, Kept, KeptMatch
from gizmocade.lightbike.session.match import Match, Phase

LONGEST_REASON = 340  # characters, for all of a round's forfeits; a bot's own is never longer
LONGEST_MAP_NAME = 20

MAP_GONE = "{} has gone, so the match goes on with its own copy of the map."
_BANNERS = {
    Phase.STARTING: Banner("Get ready", ["The round starts as soon as the computer is awake"]),
    Phase.PAUSED: Banner("Paused", ["Press the space bar to resume"]),
}


def banner_of(match: Match, keeper: MatchKeeper) -> Banner | None:
    titles = keeper.settings.titles
    if match.phase is Phase.READY:
        return _ready(keeper)
    if match.missing:
        player, fault = next(iter(match.missing.items()))
        lines = [_both_ends(fault), "The match is kept. Press the space bar to try again"]
        return Banner(f"{COLORS[player]}’s bot cannot ride", lines, PLAYER_COLORS[player])
    if match.phase is not Phase.OVER:
        return _BANNERS.get(match.phase)
    lines = [f"Press {key_label('R').lower()} to restart"]
    if (winner := match.session.match_winner) is not None:
        final = score(sorted(match.session.score, reverse=True))
        lines.insert(0, f"{titles[winner]} takes the match, {final}")
    return game_over(match.round, lines, titles)


def score(numbers: Sequence[int]) -> str:
    return "\N{NO-BREAK SPACE}–\N{NO-BREAK SPACE}".join(map(str, numbers))


def map_title(name: str) -> str:
    if name.startswith(f"{GENERATED}-"):
        name = f"random {name.rpartition('-')[2]}"
    return shortened(name, LONGEST_MAP_NAME).capitalize()


def summary_of(match: KeptMatch) -> str:
    standing = f"at {score(match.score)}" if match.has_score else "with no score"
    return f"a match {standing} on {map_title(match.map_name)}"


def dropping(gone: Sequence[Kept]) -> str:
    notice = f"To make room, this drops {' and '.join(summary_of(each.record) for each in gone)}."
    if any(each.record.has_score for each in gone):
        notice += f" Until you leave, {key_label('C')} can bring it back."
    return notice


def game_over(game: Round, lines: Sequence[str], titles: Sequence[str] = COLORS) -> Banner:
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
        everyone = "Both" if len(game.bikes) == 2 else "All"
        who, color = f"{everyone} Bikes Were Destroyed", theme.VIOLET
    else:
        who, color = f"{titles[game.winner]} Wins", PLAYER_COLORS[game.winner]
    return Banner(f"GAME OVER: {who}!", [*forfeits, *lines], color)


def _ready(keeper: MatchKeeper) -> Banner:
    lines = [f"{key_label('M')} for players, maps and controls"]
    if kept := keeper.others:
        which = f"one of {len(kept)} kept matches" if kept[1:] else summary_of(kept[0].record)
        lines.append(f"{key_label('C')} to continue {which}")
    if oldest := keeper.next_to_go:
        full = f"Only {MOST_KEPT} with a score are kept"
        lines.append(f"{full}, so scoring here drops {summary_of(oldest.record)}")
    return Banner("Press the space bar to play", lines)


def _both_ends(text: str, length: int = LONGEST_REASON) -> str:
    """An error names its subject first and its cause last."""
    if len(text) > length:
        text = f"{text[: length // 2]}…{text[-length // 2 :]}"
    return printable(text)
