"""What the window says and asks as people come, wait, drop and leave."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from gizmocade.desktop.lightbike.online import lobby
from gizmocade.desktop.lightbike.online.lobby import LobbyMenu
from gizmocade.desktop.lightbike.render.banner import Banner, BannerPlate
from gizmocade.desktop.shell import faults
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.lightbike.bot import KERNELS
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.joining import Joining
from tests.desktop.lightbike.online.party import finish_a_round


def rows_of(party):
    return [row.name for row in party.arcade.top.widgets if row.visible]


def test_a_new_round_closes_a_riders_dialog(joined):
    finish_a_round(joined)
    dialog = QFileDialog(joined.arcade)
    dialog.setModal(True)
    dialog.show()
    joined.frame()
    assert dialog.isVisible()
    joined.others[0].host.next_round(2)
    joined.until(lambda: not joined.game.guest.round.over)
    assert not dialog.isVisible()
    assert not joined.game.is_riding


def test_a_window_that_was_killed_brings_its_computer_players_back(party):
    party.player.qtbot.waitUntil(lambda: warm_up(KERNELS).ready, timeout=600_000)
    hosting, entries = party.host_elsewhere(), [Entry("Bob"), Entry("Easy", computer=True)]
    party.add(Joining(hosting.invite, "Bob", entries, Claim.kept_in(party.arcade.store)))
    party.until(lambda: len(hosting.host.seats) == 3)
    hosting.host.start_match(0)
    party.others.pop()
    party.until(lambda: hosting.host.round.over)
    party.open_menu("Bob")
    party.paste(hosting.invite)
    party.until(lambda: party.game.guest.pilots)
    assert party.game.riders == ("", "easy")
    hosting.host.next_round(0)
    assert list(party.ride().riders.pilots) == [2]
    assert not hosting.host.roster.waiting


def test_the_host_waits_for_its_only_rival(hosted):
    hosted.use("Start")
    ridden, bob = hosted.ride(), hosted.others.pop()
    hosted.until(lambda: ridden.over and hosted.game.guest.roster.dropped)
    assert hosted.player.message[-1] == "Waiting for Bob to come back. Esc goes to the lobby"
    hosted.player.press("R")
    assert hosted.game.guest.round is ridden
    hosted.add(Joining(bob.invite, "Bob", [Entry("Bob")], bob.claim))
    hosted.until(lambda: hosted.player.message[-1] == "Press r for the next round")
    hosted.player.press("R")
    assert hosted.game.guest.round is not ridden


@pytest.mark.parametrize(
    ("answer", "folder", "stays"),
    [(0, "", False), (1, "all", False), (1, "", True), (2, "", True)],
)
def test_leaving_asks_about_unsaved_replays(joined, monkeypatch, tmp_path, answer, folder, stays):
    finish_a_round(joined)
    joined.player.press("Escape")
    asked, name = [], folder and str(tmp_path / folder)
    monkeypatch.setattr(lobby, "ask", lambda _, words, all_: asked.append(words) or all_[answer])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (name, ""))
    joined.player.press("Escape")
    assert asked == ["You would lose 1 unsaved replay."]
    assert isinstance(joined.arcade.top, LobbyMenu) == stays
    assert (tmp_path / "all" / "game-0001.json").exists() == bool(folder)


def test_a_saved_replay_is_not_asked_about(joined, monkeypatch, tmp_path):
    finish_a_round(joined)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.json"), ""))
    joined.player.qtbot.keyClick(joined.arcade.top, Qt.Key.Key_S, Qt.ControlModifier)
    assert not joined.game.unsaved


def test_a_fault_does_not_drop_the_player(joined, monkeypatch):
    monkeypatch.setattr(QMessageBox, "exec", lambda _: 0)
    faults.FaultReporter(joined.arcade)._report(ValueError("oops"))
    assert joined.game.ticker.running


def test_riders_with_no_bike_are_listed_in_the_lobby_and_the_arena(hosted):
    hosted.others[0].guest.enter([Entry("Bob")] * 3, [])
    hosted.until(lambda: hosted.value("Pink").startswith("Bob 3"))
    hosted.use("Rider 2", "Right")
    hosted.add(Joining(hosted.game.invite, "Eve", []))
    hosted.until(lambda: hosted.value("Watching") == "2: Ann 2, Eve")
    assert [hosted.value(f"Rider {n}") for n in (1, 2)] == ["Person", "Person, no bike"]
    hosted.until(lambda: len(hosted.game.guest.plan.session.round.bikes) == 4)
    hosted.use("Start")
    hosted.ride()
    assert hosted.arcade.top.view.note.text() == "Waiting for a bike:\nAnn 2 (you)\nWatching:\nEve"


def test_the_hosts_computer_players_are_not_called_the_host(hosted):
    hosted.game.guest.enter([Entry("Easy", computer=True)], [])
    hosted.until(lambda: hosted.value("Orange") == "Easy, computer")


def test_a_knock_lasts_until_it_is_answered(hosted):
    hosted.add(Joining(Invite(hosted.game.invite.address), "Sam", []))
    status = hosted.arcade.top.status
    hosted.until(lambda: status.text().startswith("Sam at 127.0.0.1 asks to join"))
    assert hosted.arcade._toast.isHidden()
    hosted.use("Turn away")
    assert status.text().startswith("Invite: ")


def test_a_guest_who_is_not_in_sees_only_what_it_can_do(party):
    hosting = party.host_elsewhere()
    party.open_menu("Bob")
    party.paste(hosting.invite.address)
    party.until(lambda: party.game.guest.is_asking)
    assert rows_of(party) == ["Leave"]
    hosting.host.admission.answer(hosting.host.admission.asking[0], 0, yes=False)
    party.until(lambda: party.game.guest.ending)
    assert rows_of(party) == ["Join again", "Leave"]


def test_the_host_removes_a_guest(hosted):
    bob = hosted.others[0].guest
    hosted.use("Guests")
    hosted.player.press("Down")
    assert hosted.arcade.top.chosen.value().startswith("Bob, ")
    hosted.player.press("Return")
    hosted.until(lambda: bob.ending and rows_of(hosted) == ["Back", "Copy the invite"])
    hosted.use("Back")
    assert hosted.value("Orange") == "Empty"


@pytest.mark.parametrize("width", [110, 140, 170])
def test_a_banner_breaks_no_word(arcade, width):
    plate = BannerPlate(arcade)
    plate.set_out(Banner("Disconnected"), width, 0.85)
    assert plate._text.firstBlock().layout().lineCount() == 1
