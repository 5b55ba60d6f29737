import math

import pytest

from gizmocade.gizmoball import Game, Session, load, parse
from gizmocade.gizmoball.instruments import observer as observing
from gizmocade.gizmoball.instruments.observer import Observer
from gizmocade.gizmoball.instruments.tracks import MOST_FOLLOWED, tracks_of
from tests.desktop.gizmoball.boards import EVERY_KIND

MACHINE = EVERY_KIND + "KeyConnect key Q down R"


def watched(board, ticks, keys_at=()):
    game = Game(board)
    (observer := Observer(game.timeline)).moved()
    for tick in range(ticks):
        if tick in keys_at:
            game.press("Q")
            game.release("Q")
        observer.played(game.tick())
    return game, observer


def seen(observer):
    return dict(observer.tracks), list(observer.log.entries)


def test_the_log_has_keys_and_hits_with_their_wires():
    _, observer = watched(parse(MACHINE), 12, keys_at=[1])
    wired = [
        (entry.source, entry.event, [wire.consumer for wire in entry.wires])
        for entry in observer.log.entries
    ]
    assert wired[:2] == [("Key Q", "down", ["R"]), ("Key Q", "up", [])]
    assert ("C", "hit", ["L", "N"]) in wired


def test_the_log_follows_a_chain_of_rules():
    _, observer = watched(load("ramp-race"), 180)
    chain = [(e.source, e.event, len(e.wires)) for e in observer.log.entries if e.time > 1]
    assert chain == [
        ("CurvedCup", "hit", 1),
        ("StraightFirst", "fail", 1),
        ("CurvedFirst", "lit", 0),
    ]


def test_it_sees_the_same_when_it_comes_late_or_the_game_is_rewound():
    game, observer = watched(parse(MACHINE), 200, keys_at=[20, 50])
    whole, part = seen(watched(parse(MACHINE), 200, [20, 50])[1]), watched(parse(MACHINE), 50, [20])
    (late := Observer(game.timeline)).moved()
    assert seen(late) == whole
    for tick, expected in (50, seen(part[1])), (200, whole):
        game.timeline.seek(tick)
        observer.moved()
        assert seen(observer) == expected


def test_a_board_that_is_too_heavy_to_play_again_is_followed_from_now(monkeypatch):
    monkeypatch.setattr(observing, "MOST_WORK", 50)
    game, _ = watched(parse(MACHINE), 200)
    (late := Observer(game.timeline)).moved()
    assert {len(track.points) for track in late.tracks.values()} == {1}


def test_any_ball_of_a_crowd_can_be_chosen_with_its_past():
    _, observer = watched(load("cradle"), 30)
    assert len(observer.tracks) == MOST_FOLLOWED
    observer.choose(20)
    assert len(observer.tracks[20].points) == 31


def test_a_track_goes_into_corners_and_breaks_at_portals():
    text = "Gravity 0\nFriction 0 0\nPortal A 5 5\nPortal B 15 15\nConnect A B\nBall X 2 5.5 13 0"
    [track] = tracks_of(Session(parse(text)), 0.6, (), strobe=1 / 7).values()
    assert sum(not point.way for point in track.points) == 2  # the start, and the jump
    assert max(place.real for point in track.points for place in point.way) == pytest.approx(19.75)
    assert sum(abs(math.remainder(point.time, 1 / 7)) < 1e-9 for point in track.points) == 5
