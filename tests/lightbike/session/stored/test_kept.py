import json
import random
import shlex
import sys

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage.autosave import Autosave
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.session.countdown import Countdown
from gizmocade.lightbike.session.match import Phase
from gizmocade.lightbike.session.settings import PERSON, Settings
from gizmocade.lightbike.session.stored.kept import KEPT, KeptMatch, snapshot
from tests.desktop.desk import PATIENCE, wait_until
from tests.lightbike.bots import command

# A record as it was first stored. Every later release must continue it from the same place.
PINNED = """{"version": 1, "seats": ["", ""], "names": ["Ann", "", "", ""],
 "bot_folders": {"./bot": "/bots"}, "map_source": "/maps/yard.txt", "map_order": "same",
 "target": 3, "by_place": true, "countdown": "never", "rung": 0, "number": 1,
 "earlier_wins": [0, 1], "earlier_points": [0, 1], "score": [0, 1], "ticks": 5,
 "round": {"format": 1, "speed": 100, "boost": 200, "brake": 50, "duration": 30, "recharge": 180,
  "map_name": "yard", "map": ["5 3", "1    ", "  #  ", "    2"],
  "players": [{"name": "", "x": 0, "y": 0, "heading": "right"},
   {"name": "", "x": 4, "y": 2, "heading": "left"}],
  "inputs": [[3, 1, "right"], [5, 0, "brake"]]},
 "last_round": {"format": 1, "speed": 100, "boost": 200, "brake": 50, "duration": 30,
  "recharge": 180, "map_name": "yard", "map": ["5 3", "1    ", "  #  ", "    2"],
  "players": [{"name": "Person", "x": 0, "y": 0, "heading": "right"},
   {"name": "Person", "x": 4, "y": 2, "heading": "left"}],
  "inputs": [[1, 0, "left"]]}}"""


def stored(settings, match):
    return json.loads(json.dumps(KEPT.format.stamp(snapshot(settings, match)())))


def opened(record):
    return KeptMatch.read(KEPT.format.open(record)).open()


def riding(match):
    match.prepare()
    match.resume()
    return match


def test_a_pinned_record_continues_and_is_stored_unchanged():
    settings, match = opened(json.loads(PINNED))
    assert (match.phase, match.session.wins, settings.target) == (Phase.PAUSED, (0, 1), 3)
    assert [(bike.cell, bike.progress) for bike in match.round.bikes] == [
        ((2, 0), 5000),
        ((3, 1), 10000),
    ]
    assert match.last_round.play().winner == 1
    assert stored(settings, match) == json.loads(PINNED)


@pytest.mark.parametrize("seed", range(6))
def test_a_match_kept_at_any_moment_is_the_same_match(seed):
    dice, seats = random.Random(seed), (PERSON,) * (2 + seed % 3)
    settings = Settings(seats, by_place=seed > 2, countdown=Countdown.NEVER).on_map("pocket")
    match = riding(settings.new_match())
    for tick in range(600):
        if match.phase is Phase.OVER:
            match.restart()
        if dice.random() < 0.1:
            match.steer(dice.choice(match.people), dice.choice(list(Action)[:8]))
        match.tick()
        if tick % 23 == 0 or match.round.over:
            same_settings, again = opened(stored(settings, match))
            assert (same_settings, again.last_round) == (settings, match.last_round)
            assert again.session.checksum() == match.session.checksum()
    assert match.last_round


@pytest.mark.parametrize("field", json.loads(PINNED))
@pytest.mark.parametrize("damage", [-1, [1], {"format": 1}, [[], []]])
def test_a_damaged_record_is_refused_cleanly(field, damage):
    with pytest.raises(GizmocadeError):
        opened(json.loads(PINNED) | {field: damage})


def test_a_bot_runs_in_its_own_folder_and_one_that_has_gone_costs_no_round(tmp_path, monkeypatch):
    monkeypatch.setattr("gizmocade.lightbike.players.player.FIRST_MOVE_SECONDS", PATIENCE)
    record = json.loads(PINNED)
    record["seats"][1] = shlex.join([sys.executable, "-S", "bot.py"])
    record["bot_folders"] = {record["seats"][1]: str(tmp_path)}
    _, match = opened(record)
    before = match.session.checksum()

    def phase_after_starting():
        wait_until(lambda: match.phase is not Phase.STARTING or match.tick())
        return match.phase

    riding(match)
    assert (phase_after_starting(), match.session.checksum()) == (Phase.PAUSED, before)
    assert "can't open file" in match.missing[1]
    command(tmp_path, "bot", "while read(): print(1, flush=True)")
    match.resume()
    assert (phase_after_starting(), match.missing) == (Phase.RIDING, {})
    match.close()


def test_two_copies_that_continue_one_match_keep_both(store):
    slot = KEPT.keep(store, KEPT.format.open(json.loads(PINNED)), None)
    for ticks in (1, 2):
        settings, match = opened(json.loads(PINNED))
        autosave = Autosave(KEPT, store, slot)
        riding(match)
        for _ in range(ticks):
            match.tick()
            autosave.save_soon(snapshot(settings, match))
        autosave.save(snapshot(settings, match))
    assert sorted(each.record.ticks for each in KEPT.all(store)) == [6, 7]
