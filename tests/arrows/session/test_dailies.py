"""Medals, the streak, watching par and the line to share."""

import random
import re
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from gizmocade.arrows import Move, first_board, messages, parse_id, play
from gizmocade.arrows.interface.daily_text import medal_note, share_line
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.dailies import DailyHistory, Medal, medal_for, watch_par
from gizmocade.arrows.solver.daily import daily
from gizmocade.core.storage import Store
from tests.arrows.drawn import play_to_death

pytestmark = pytest.mark.usefixtures("clock")
DAY = date(2027, 1, 2)


def play_par(store, day=DAY):
    for move in daily(day).solution:
        attempt = Attempt.open(store, daily(day).puzzle)
        attempt.move(move)
    return attempt


def lose(store, day):
    play_to_death(attempt := Attempt.open(store, daily(day).puzzle))
    return attempt


@pytest.mark.parametrize(
    ("score", "medal"),
    [(412, None), (413, "bronze"), (421, "bronze"), (422, "silver"), (430, "gold"), (450, "gold")],
)
def test_medals_go_by_the_share_of_par(score, medal):
    assert medal_for(score, 430) == medal


def test_random_safe_play_almost_never_earns_a_medal():
    dice, medals = random.Random(1), 0
    for puzzle, par, _ in [daily(DAY + timedelta(n)) for n in range(25)] * 16:
        board = first_board(puzzle)
        while not board.over:
            board = play(puzzle, board, dice.choice(board.safe_moves or [Move.STAY]))
        medals += bool(medal_for(board.score, par))
    assert medals < 400 * 0.03


def test_the_line_to_share_shows_the_run_its_medal_and_any_help(store):
    result = play_par(store).result.daily
    assert (
        share_line(result) == "Dancing Arrows 2027-01-02 [########] 40/40, 430 pts (par 430, gold)"
    )
    assert medal_note(result) == "Gold medal!"
    attempt = Attempt.open(store, daily(DAY).puzzle)
    attempt.ask_hint()
    play_to_death(attempt)
    reached = messages.figures(attempt.puzzle, attempt.board)["Round"]
    line = share_line(attempt.result.daily)
    assert re.search(rf"\[[#+-]*x\.*\] round {reached},", line)
    assert line.endswith("(par 430, helped, try 2)")
    assert DailyHistory(store).best(DAY) == result


def test_the_streak_counts_days_played_on_their_day_and_ends_with_a_gap(store, clock):
    def streak():
        return DailyHistory(store).streak()

    for days in range(3):
        assert streak() == days
        assert lose(store, clock.now.date()).result.streak == days + 1
        clock.now += timedelta(1)
    assert lose(store, DAY - timedelta(1)).result.daily.on_its_day is False
    assert streak() == 3
    clock.now += timedelta(1)
    lose(store, clock.now.date() - timedelta(1))
    assert streak() == 0


def test_a_daily_that_is_under_way_at_midnight_counts(store, clock):
    attempt = Attempt(store, daily(DAY).puzzle)
    clock.now += timedelta(hours=7)
    play_to_death(attempt)
    assert attempt.result.streak == 1


def test_par_can_be_watched_and_copying_it_earns_nothing(store):
    lose(store, DAY)
    record = watch_par(store, DAY)
    board = record.timeline().session.board
    assert (board.score, board.over, board.lost) == (430, True, False)
    assert play_par(store).result.daily.medal is None
    assert not DailyHistory(store).best(DAY).record.helped
    assert play_par(store, DAY - timedelta(1)).result.daily.medal is Medal.GOLD


def test_the_assist_is_not_carried_into_a_daily_or_out_of_one(store):
    Attempt(store, parse_id("5x5:a")).toggle_assist()
    attempt = Attempt(store, daily(DAY).puzzle)
    attempt.move(daily(DAY).solution[0])
    assert (attempt.assist, attempt.helped, Attempt.latest(store).assist) == (False,) * 3
    attempt.toggle_assist()
    attempt.toggle_assist()
    assert Attempt(store, parse_id("5x5:a")).assist


def test_days_played_with_the_first_release_count(tmp_path, clock):
    """It played par on 31 December, lost on 1 and 2 January, and on the 2nd caught up the 30th."""
    with closing(sqlite3.connect(tmp_path / "gizmocade.sqlite")) as database:
        database.executescript(Path(__file__).with_name("release1_dailies.sql").read_text("utf-8"))
    with closing(Store(tmp_path)) as store:
        history = DailyHistory(store)
        assert history.streak() == 3
        assert history.best(date(2026, 12, 31)).medal is Medal.GOLD
        assert history.best(date(2026, 12, 30)).on_its_day is False
        assert "] round " in share_line(history.best(DAY))
        clock.now = datetime.fromisoformat("2027-01-03T01:00Z")
        assert lose(store, date(2027, 1, 3)).result.streak == 4
        assert store.take_notices() == []
