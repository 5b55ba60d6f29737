"""How a game on the network stands, in words."""

from gizmocade.core.text import sentence
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike.online.actions import LET_IN, TURN_AWAY
from gizmocade.desktop.lightbike.online.game import HostedGame, OnlineGame
from gizmocade.desktop.lightbike.render.banner import Banner
from gizmocade.desktop.lightbike.render.messages import after_round
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.net.guest.guest_round import GuestRound
from gizmocade.lightbike.net.host.visitor import Visitor
from gizmocade.lightbike.net.protocol.messages import Member, Roster
from gizmocade.lightbike.session.scoring import standing

DROPPED = "dropped"
MOST_NAMED = 2  # in a line beside the arena


def lobby_line(game: OnlineGame) -> str:
    guest = game.guest
    if guest.ending:
        score = f". {standing(*game.score)}" if game.score else ""
        return sentence(guest.ending.reason) + score
    if game.asker:
        return request_line(game.asker)
    if isinstance(game, HostedGame):
        return f"Invite: {game.invite}"
    if guest.is_asking:
        return "Waiting for the host to let you in…"
    if not guest.roster:
        return f"Calling {game.side.invite.address}…"
    return "The host is not answering…" if guest.host_is_quiet else "Waiting for the host to start"


def link_words(member: Member | None, *, computer: bool = False) -> str:
    if not (member and member.present):
        return DROPPED
    if member.hosts:
        return "computer" if computer else "host"
    return f"{member.ping} ms"


def watchers(roster: Roster) -> list[str]:
    return [rider.name for rider in roster.waiting] + [each.name for each in roster.spectators]


def match_note(game: OnlineGame) -> str:
    """The lines about those who have no card beside the arena."""
    roster = game.guest.roster
    if not (roster and game.is_in):
        return ""
    if game.asker:
        return request_line(game.asker)
    groups = {
        "Waiting for a bike": [(rider.name, rider.member) for rider in roster.waiting],
        "Watching": [(member.name, member.number) for member in roster.spectators],
    }
    lines = []
    for title, group in groups.items():
        names = [f"{name} (you)" for name, member in group if member == roster.you]
        names += [name for name, member in group if member != roster.you]
        more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        lines += [f"{title}:\n{', '.join(names[:MOST_NAMED])}{more}"] * bool(names)
    return "\n".join(lines)


def asker_words(asker: Visitor) -> str:
    return f"{asker.hello.name if asker.hello else ''} at {asker.address}"


def request_line(asker: Visitor) -> str:
    keys = f"{key_label(LET_IN)} lets them in, and {key_label(TURN_AWAY)} turns them away."
    return f"{asker_words(asker)} asks to join. {keys}"


def titles_of(ridden: GuestRound) -> list[str]:
    return [seat.name for seat in ridden.start.seats]


def way_on(game: OnlineGame, ridden: GuestRound) -> str:
    what = "the next round" if ridden.session.match_winner is None else "a rematch"
    if (roster := game.guest.roster) and roster.dropped and not roster.has_rivals:
        waiting = f"Waiting for {', '.join(seat.name for seat in roster.dropped)} to come back"
        way_out = f". {key_label('Esc')} goes to the lobby" if isinstance(game, HostedGame) else ""
        return waiting + way_out
    if isinstance(game, HostedGame):
        return f"Press {key_label('R').lower()} for {what}"
    return f"Waiting for the host to start {what}"


def banner_of(game: OnlineGame, ridden: GuestRound) -> Banner | None:
    guest, titles = game.guest, titles_of(ridden)
    if ending := guest.ending:
        score = standing(titles, ridden.session.score).replace(": ", ":\N{NO-BREAK SPACE}")
        headline = "The match is over" if ending.as_planned else "Disconnected"
        return Banner(headline, [sentence(ending.reason), score], theme.ORANGE)
    if guest.host_is_quiet:
        return Banner("Waiting for the host", ["Nothing is getting through"], theme.ORANGE)
    if ridden.over:
        return after_round(ridden.session, titles, way_on(game, ridden))
    if ridden.starts_at is None:
        return Banner("Get ready", ["The countdown starts as soon as everyone has the map"])
    return None
