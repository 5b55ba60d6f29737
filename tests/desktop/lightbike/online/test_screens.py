"""Hosting and joining in the window, with the other computers on loopback."""

import socket
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from gizmocade.desktop.games import GAMES
from gizmocade.desktop.lightbike import entry
from gizmocade.desktop.lightbike.online import network_menu
from gizmocade.desktop.lightbike.online.lobby import LobbyMenu
from gizmocade.desktop.lightbike.online.screen import OnlineScreen
from gizmocade.desktop.lightbike.render import style
from gizmocade.desktop.lightbike.render.match_view import FIRST_LOOK
from gizmocade.desktop.lightbike.replay import RoundReplayScreen
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.net.host.schedule import Schedule
from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.net.transport.addresses import LISTEN_VARIABLE
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.joining import Joining
from gizmocade.lightbike.session.replay_file import read_replay
from tests.desktop.lightbike.online.party import QUICK, finish_a_round
from tests.desktop.monkey import Monkey


def test_no_socket_is_made_until_you_host_find_or_join(party, monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("a socket was made"))
    party.open_menu("Ann")
    party.frame()
    party.paste("nonsense")
    assert party.arcade.top.about.text().startswith("That is not an invite")


def test_a_guests_lobby_follows_the_hosts_choices(hosted):
    bob = hosted.others[0].guest
    assert hosted.value("Blue") == "Ann (you), host"
    hosted.until(lambda: bob.plan)
    hosted.use("Speed", "Left")
    hosted.use("Rider 2", "Right")
    hosted.until(lambda: bob.plan.session.round.pace.speed == 16 and len(bob.roster.seats) == 3)
    assert [seat.name for seat in bob.roster.seats] == ["Ann", "Bob", "Ann 2"]


def test_a_guest_sees_the_map_and_pace_and_can_choose_to_watch(joined):
    assert [joined.value(row) for row in ("Map", "Speed")] == ["Pocket", "5 times normal"]
    assert joined.value("Orange").startswith("Bob (you), ")
    joined.use("Rider 1", "Left")
    joined.until(lambda: joined.value("Watching") == "1: Bob")
    assert joined.value("Orange") == "Empty"


def test_a_game_on_the_network_is_listed_and_its_host_is_asked(party, monkeypatch):
    hosting = party.host_elsewhere()
    party.until(lambda: hosting.host.present)
    monkeypatch.setenv(LISTEN_VARIABLE, str(hosting.invite.address))
    party.open_menu("Bob")
    party.use("Find games")
    party.until(lambda: party.value("Join") == "Ann’s game, 1 player waiting")
    monkeypatch.setattr(network_menu, "this_release", lambda: "another")
    assert party.value("Join") == "Ann’s game, in another version"
    party.use("Join")
    party.until(lambda: party.arcade.top.status.text() == "Waiting for the host to let you in…")
    hosting.host.admission.answer(hosting.host.admission.asking[0], 0, yes=False)
    party.until(lambda: party.arcade.top.status.text() == "The host did not let you in")


def test_a_stranger_is_let_in_by_a_row_or_in_mid_round_by_a_key(hosted):
    sam = hosted.add(Joining(Invite(hosted.game.invite.address), "Sam", [])).guest
    hosted.until(lambda: hosted.value("Let in") == "Sam at 127.0.0.1")
    hosted.use("Let in")
    hosted.until(lambda: sam.roster)
    hosted.use("Start")
    hosted.ride()
    eve = hosted.add(Joining(Invite(hosted.game.invite.address), "Eve", [])).guest
    hosted.until(lambda: eve.is_asking)
    hosted.player.qtbot.keyClick(hosted.arcade.top, Qt.Key.Key_Y, Qt.ControlModifier)
    hosted.until(lambda: eve.round)


@pytest.mark.parametrize("key", ["A", "Left"])
def test_a_turn_is_heard_at_once_and_a_crash_when_it_is_confirmed(joined, monkeypatch, key):
    heard = []
    monkeypatch.setattr(joined.arcade.speaker, "play", lambda tone, *_: heard.append(tone))
    joined.others[0].host.start_match(2)
    ridden = joined.ride()
    assert heard == [style.COUNT] * 3 + [style.START]
    joined.player.press(key)
    joined.frame()
    assert heard[4:] == [style.TURN]
    assert joined.arcade.top.view.arena.scene.game.bikes[1].course is Heading.between(
        (0, 0), ridden.start.session.round.starts[1].heading.to_left.value
    )
    joined.until(lambda: style.CRASH in heard)
    assert ridden.over
    assert joined.player.message[-1] == "Waiting for the host to start the next round"


def test_a_match_ends_on_the_podium_and_the_host_brings_everyone_back(hosted):
    hosted.use("Match", "Right")
    hosted.use("Start")
    hosted.ride()
    bob, view = hosted.others[0].guest, hosted.arcade.top.view
    hosted.until(lambda: bob.round.is_under_way)
    bob.round.steer(1, Action.LEFT)
    bob.round.steer(1, Action.LEFT)
    bob.round.steer(1, Action.LEFT)
    hosted.until(lambda: not view.podium.isHidden())
    assert view.podium.accessibleName() == "Ann takes the match"
    for _ in range(FIRST_LOOK):
        hosted.frame()
    hosted.player.press("R")
    hosted.ride()
    assert view.podium.isHidden()
    assert [card.score for card in view.cards] == [0, 0]
    hosted.player.press("Escape")
    hosted.until(lambda: bob.round is None)
    assert isinstance(hosted.arcade.top, LobbyMenu)


def test_a_drop_is_shown_within_a_second(hosted):
    hosted.use("Start")
    hosted.ride()
    hosted.others.clear()
    card = hosted.arcade.top.view.cards[1]
    assert hosted.until(lambda: card.accessibleName() == "Bob, DROPPED") < 60


def test_a_guest_who_leaves_can_join_again_with_the_score(joined):
    finish_a_round(joined)
    joined.player.press("Escape")
    assert joined.arcade.top.status.text() == "You have left the game. Ann: 1, Bob: 0"
    joined.player.press("Space")
    joined.until(lambda: isinstance(joined.arcade.top, OnlineScreen))
    finish_a_round(joined)
    assert [card.score for card in joined.arcade.top.view.cards] == [2, 0]
    assert len(joined.game.replays) == 2


def test_a_new_round_brings_a_rider_back_from_a_replay(joined):
    finish_a_round(joined)
    joined.player.press("V")
    assert isinstance(joined.arcade.top, RoundReplayScreen)
    finish_a_round(joined)
    joined.others[0].host.propose(QUICK)
    joined.until(lambda: isinstance(joined.arcade.top, LobbyMenu))
    assert not joined.game.guest.ending


def test_when_the_host_goes_the_score_and_the_replays_stay(joined, tmp_path, monkeypatch):
    finish_a_round(joined)
    finish_a_round(joined)
    joined.others.pop().close()
    joined.until(lambda: joined.game.guest.ending)
    assert joined.player.message == ["Disconnected", "The host has left the game", "Ann: 2, Bob: 0"]
    joined.player.press("Escape")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "all"), ""))
    joined.use("Save the replays")
    saved = [read_replay(path) for path in sorted((tmp_path / "all").iterdir())]
    assert [(each.names, each.play().winner) for each in saved] == [(("Ann", "Bob"), 0)] * 2


def test_the_commands_open_at_the_lobby_and_closing_it_ends_the_game(party, tmp_path):
    party.arcade.push(entry.hosting_screen(party.arcade, "127.0.0.1:0", "Zoë", tmp_path / "kept"))
    bob = party.add(Joining(party.game.invite, "Bob", [Entry("Bob")])).guest
    party.until(lambda: bob.roster)
    party.player.press("Space")
    party.until(lambda: party.game.replays)
    assert read_replay(tmp_path / "kept" / "game-0001.json").names == ("Zoë", "Bob")
    (tmp_path / "kept").rename(tmp_path / "moved")  # which must not stop the game
    party.player.press("R")
    party.until(lambda: party.game.replays[1:])
    party.player.press("Escape Escape")
    party.until(lambda: bob.ending)
    assert bob.ending.reason == "the host has left the game"


@pytest.mark.qt_no_exception_capture
def test_a_monkey_who_is_a_guest_meets_no_exception(party, tmp_path, monkeypatch):
    """On its own the monkey has no invite, so it is only ever a host."""
    hosting = party.host_elsewhere(replace(QUICK, target=2))
    schedule, rounds, advance = Schedule(hosting.host, None, None), [], Joining.advance

    def advance_both(joining):
        party.now += 0.1
        hosting.advance()
        rounds.extend(filter(None, [schedule.advance()]))
        advance(joining)

    class GuestMonkey(Monkey):
        def unvisited(self):
            return set()

        def _act(self, game):
            window = self._window
            if window and len(window.screens) == 1 and not QApplication.activeModalWidget():
                window.push(entry.joining_screen(window, hosting.invite, "Bob", None))
                game = window.top.game  # whose only row, until it is in, is Leave
                return party.until(lambda: game.advance() or game.is_in or game.guest.ending)
            return super()._act(game)

    party.arcade.hide()
    monkeypatch.setattr(Joining, "advance", advance_both)
    monkey = GuestMonkey(1, tmp_path, monkeypatch, set())
    monkey.play(500, next(game for game in GAMES if game.folder == "lightbike"))
    assert rounds
    assert {LobbyMenu, OnlineScreen} <= {place for place, _ in monkey.tried}


def test_a_round_rides_on_under_the_help_and_steering_closes_it(hosted):
    hosted.use("Start")
    ridden, arena = hosted.ride(), hosted.arcade.top
    hosted.player.press("F1")
    ticks = ridden.rollback.shown.ticks
    hosted.until(lambda: ridden.rollback.shown.ticks > ticks + 2)
    assert hosted.arcade.top.windowTitle() == "Help: On the network"
    heading = ridden.rollback.shown.bikes[0].heading
    hosted.player.press("A")
    assert hosted.arcade.top is arena
    hosted.until(lambda: ridden.rollback.shown.bikes[0].heading != heading)
