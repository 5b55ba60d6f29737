"""Hosting and joining with no window."""

import gc
import json
import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.core.text import counted, printable
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS, line_up
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.guest.entries import computer_entry
from gizmocade.lightbike.net.guest.guest import Guest
from gizmocade.lightbike.net.host.schedule import Schedule
from gizmocade.lightbike.net.protocol.messages import Roster
from gizmocade.lightbike.net.sync.confirmed import RoundResult
from gizmocade.lightbike.net.transport.addresses import Address
from gizmocade.lightbike.net.transport.hosting import Hosting
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.joining import Joining
from gizmocade.lightbike.players.commands import level_named, parse_bot
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.players.player import load_engine
from gizmocade.lightbike.session.scoring import standing
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.starts import room_on
from gizmocade.lightbike.tournament.archive import Archive


class Report:
    """Rounds go to standard output, and news of the guests to standard error."""

    def __init__(self, replays: Path | None, *, as_json: bool) -> None:
        self._archive = Archive(replays) if replays else None
        self._as_json = as_json
        self._present: dict[int, list[str]] = {}  # the names of each member
        self._saved = 0

    def invite(self, invite: Invite) -> None:
        words = f"Guests can paste this invite, or run:\n  gizmocade lightbike join {invite}"
        click.echo(json.dumps({"invite": str(invite)}) if self._as_json else words)

    def members(self, roster: Roster) -> None:
        here = {each.number: roster.names_of(each) for each in roster.members if each.present}
        before, self._present = self._present, here
        for number in sorted(before.keys() ^ here.keys()):
            news = "has dropped or left" if number in before else "is here"
            for name in (before | here)[number]:
                click.echo(f"{name} {news}", err=True)

    def round(self, result: RoundResult) -> None:
        if self._archive:
            self._saved += 1
            self._archive.save_round(self._saved, result.replay)
        names = result.replay.names
        if self._as_json:
            fields = {"round": result.number, "winner": result.winner, "ticks": result.ticks}
            more = {"checksum": result.checksum, "names": names, "score": result.score}
            stalled = {} if result.stalled is None else {"stalled": result.stalled}
            click.echo(json.dumps(fields | more | {"forfeits": result.forfeits} | stalled))
        else:
            outcome = "a draw" if result.winner is None else f"{names[result.winner]} wins"
            took = counted(result.ticks, "tick")
            reasons = zip(names, result.forfeits, strict=True)
            forfeits = "".join(f"{name} forfeited: {why}. " for name, why in reasons if why)
            summary = f"Round {result.number}: {outcome} after {took}"
            click.echo(f"{summary}. {forfeits}{_standing(result)}")


def run_host(
    choices: Sequence[Address],
    settings: Settings,
    players: int | None,
    rounds: int | None,
    report: Report,
) -> None:
    line_up(settings.map, players or FEWEST_PLAYERS)
    _prepare_process()
    with closing(Hosting(choices, settings, players or room_on(settings.map))) as hosting:
        schedule = Schedule(hosting.host, players, rounds)
        report.invite(hosting.invite)
        while not schedule.is_done or hosting.has_guests:
            hosting.wait()
            hosting.advance()
            if not schedule.is_done:
                report.members(hosting.host.roster)
            if result := schedule.advance():
                report.round(result)


def run_guest(invite: Invite, name: str | None, bot: str | None, report: Report) -> None:
    """Raises GizmocadeError unless the game ends as its host planned."""
    entries = []
    if bot is not None:
        parse_bot(bot)
        entries.append(computer_entry(bot, name))
        if level_named(bot):
            load_engine()
    _prepare_process()
    name = entries[0].name if entries else name or "Spectator"
    role = "watching" if bot is None else f"bot {level_named(bot) or bot}"
    with (
        closing(Store()) as store,
        closing(Joining(invite, name, entries, Claim.kept_in(store, role), store)) as joining,
    ):
        for notice in store.take_notices():
            click.echo(printable(notice), err=True)
        guest, last, has_asked = joining.guest, None, False
        guest.pilots = [make_pilot(bot)] if bot else []
        while not guest.ending:
            joining.wait()
            joining.advance()
            if guest.is_asking and not has_asked:
                has_asked = True
                click.echo("Waiting for the host to let you in", err=True)
            if guest.roster:
                report.members(guest.roster)
            _report_faults(guest)
            while guest.results:
                report.round(last := guest.results.popleft())
    if not guest.ending.as_planned:
        score = f". The score was {_standing(last)}" if last else ""
        raise GizmocadeError(guest.ending.reason + score)


def _report_faults(guest: Guest) -> None:
    for pilot in guest.pilots if guest.results else ():
        if pilot.fault:
            click.echo(f"The bot forfeited: {printable(pilot.fault)}", err=True)


def _standing(result: RoundResult) -> str:
    return standing(result.replay.names, result.score)


def _prepare_process() -> None:
    gc.freeze()  # or a full collection would walk everything imported, in the middle of a frame
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # with a goodbye
