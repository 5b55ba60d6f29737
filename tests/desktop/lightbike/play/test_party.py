"""Points, countdowns, the end of a match, and the ladder."""

from dataclasses import replace

import pytest

from gizmocade.desktop.lightbike.play import screen
from gizmocade.desktop.lightbike.render.messages import after_round
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.session.countdown import Countdown
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.settings import PERSON, Settings
from gizmocade.lightbike.session.stored.ladder import RUNGS, ladder_records
from gizmocade.lightbike.session.stored.remembered import load_settings


def open_with(visitor, **fields):
    return visitor.open(lambda settings: replace(settings, **fields))


def play(player, *rounds):
    for keys in rounds:
        player.press(keys)
        player.wait()


def test_points_by_place_are_announced_and_counted(visitor):
    player = open_with(visitor, seats=(PERSON,) * 3, by_place=True, names=("Ann", "", "", ""))
    play(player, "Space J K Left")  # White brakes, and so reaches the edge after Orange
    assert [card.score for card in player.screen.view.cards] == [2, 0, 1]
    assert player.message[1] == "Ann +2, White +1"


def test_a_countdown_holds_the_bikes_and_can_be_paused(visitor):
    player, seen = open_with(visitor, countdown=Countdown.ALWAYS), []
    player.press("Space A Space")
    assert player.message[0] == "Paused"
    player.press("Space")
    for _ in range(4):
        seen.append((player.screen.view.arena.count, player.game.ticks))
        player.wait(40)
    assert seen == [(3, 0), (2, 0), (1, 0), (0, 0)]
    assert (player.game.ticks, player.screen.match.timeline.inputs) == (40, [])


def test_a_new_map_is_counted_down_to_with_everyones_label(visitor):
    player = open_with(visitor, map_order=MapOrder.BUNDLED)
    play(player, "Space A")
    player.press("R")
    arena = player.screen.view.arena
    assert (player.game.map.name, arena.count, len(arena.tags)) == ("citadel", 3, 2)
    player.press("Escape Escape")
    visitor.open().press("C")
    assert (player.game.map.name, player.screen.settings.map_source) == ("citadel", "classic")


@pytest.mark.parametrize("reduced", [False, True])
def test_a_match_ends_on_the_podium_and_then_starts_over(visitor, reduced):
    visitor.arcade.reduced_motion = reduced
    player = open_with(visitor, target=2)
    play(player, "Space A", "R Left", "R A")
    podium = player.screen.view.podium
    assert (podium.isVisible(), podium.accessibleName()) == (True, "Orange takes the match")
    player.press("Space")
    assert not podium.isVisible()
    assert player.message[:2] == ["Orange takes the round and the match", "Final score 2 – 1"]
    player.press("Space R")
    assert (podium.isVisible(), player.screen.match.session.wins) == (False, (0, 0))


def test_hammering_the_key_for_the_next_round_does_not_skip_the_results(visitor):
    player = open_with(visitor, target=1)
    player.press("Space A")
    player.wait(130)
    player.press("R R R")
    assert (player.screen.view.podium.isVisible(), player.game.over) == (True, True)


@pytest.fixture
def climber(player, monkeypatch):
    """At the ladder, whose rivals all forfeit."""
    monkeypatch.setattr(screen, "warm_up", lambda _: None)
    pilots = "gizmocade.lightbike.session.settings.make_pilot"
    monkeypatch.setattr(pilots, lambda *_: make_pilot("/gone/bot"))
    player.press("1")
    return player


def test_the_whole_ladder_is_climbed_and_its_record_kept(climber, store):
    assert [row.enabled for row in climber.arcade.top.widgets] == [False] * 7 + [True]
    climber.press("Return")
    for number, rung in enumerate(RUNGS, 1):
        assert climber.message[1].startswith(f"Rung {number} of 8: {rung.rival.capitalize()} on")
        play(climber, "Space", *["R"] * (rung.target - 1))
        climber.press("R" if number < len(RUNGS) else "1")
    assert climber.row("1").row.value() == "Won 1 of 1, at best 2 – 0"
    assert [(each.won, each.lost) for each in ladder_records(store)] == [(1, 0)] * len(RUNGS)
    assert load_settings(store)[0] == Settings()


def test_a_ladder_match_counts_when_continued_but_not_when_made_easier(climber, store):
    play(climber, "Return Space")
    climber.press("Escape")
    climber.open().press("C M")
    climber.row("Match")
    play(climber, "Left Escape Space")
    assert (climber.screen.match.session.match_winner, ladder_records(store)[0].won) == (0, 0)
    climber.press("C Return")
    climber.screen.match._untried.clear()  # or the match would wait for the rival's answer
    play(climber, "R")
    assert ladder_records(store)[0].won == 1


def test_a_round_of_a_match_says_who_took_it_and_what_comes_next(visitor):
    player = open_with(visitor, target=3)
    play(player, "Space A")
    assert player.message == ["Orange takes the round", "Press r for the next round"]
    by_place = replace(player.screen.match.session, points=(3, 1))
    banner = after_round(by_place, ["Ann", "Bo"], "")
    assert (banner.headline, banner.lines[0]) == ("Ann takes the match", "Bo takes the round")


def test_a_continued_match_remembers_its_first_map(visitor):
    first = Settings(map_order=MapOrder.BUNDLED, target=3).on_map("generated-35x35-7")
    player = visitor.open(lambda _: first)
    play(player, "Space A", "R A")
    player.press("Escape")
    assert "on Classic" in visitor.open().message[-1]
    player.press("C")
    assert (player.game.map.name, player.screen.settings) == ("classic", first)


@pytest.mark.parametrize(("other", "neon"), [("Bo", True), ("Zoë Müller", False), ("", True)])
def test_names_share_one_style_and_come_first_in_a_replay_too(visitor, other, neon):
    player = open_with(visitor, names=("Sam", other, "", ""))
    play(player, "Space Left")
    shown = [("Sam", neon), (other or "Orange", neon)]
    assert [(card.title, card.neon) for card in player.screen.view.cards] == shown
    player.press("V")
    replay = player.arcade.top
    assert [(card.title, card.neon) for card in replay.view.cards] == shown
    assert replay.describe_place(68, 112) == "1.1 of 1.9 seconds"
    player.press("Space")
    assert replay.describe_place(68, 112) == "1.1 s, tick 68 of 112"
