import json

import pytest

from gizmocade.gizmoball import Game, GizmocadeError, load_replay, parse, ranking_of, save_replay
from gizmocade.gizmoball.session import players
from gizmocade.gizmoball.session.keeper import Keeper
from gizmocade.gizmoball.session.kept import KEPT
from gizmocade.gizmoball.session.past_games import last_games, replay_in
from gizmocade.gizmoball.session.recording import Recording
from gizmocade.gizmoball.session.scores import high_scores, name_on
from gizmocade.gizmoball.session.summary import Summary
from tests.desktop.gizmoball.boards import QUICK_GAME
from tests.gizmoball.session.games import SAMPLES, keeper_of, run
from tests.gizmoball.starter import STARTER

# Each ball falls into the drain. Q scores and lights a lamp that is kept, and E wins a ball.
TABLE = """
Lives 2
Drain Out 0 10 20 10
Ball B 5 8 0 0
Award Prize 1 1
Points Prize 100
Award Extra 2 1
ExtraBalls Extra 1
Lamp Lit 3 3 0.5 0
Keep Lit yes
Flipper Bat 15 5 2 30 -30
KeyConnect key Q down Prize
KeyConnect key Q down Lit
KeyConnect key E down Extra
KeyConnect key F down Bat
"""
NAMES = "Red", "Green", "Blue"


def tap(game, key):
    game.press(key)
    game.release(key)


def end_turn(game, after_tick=lambda: None):
    for _ in range(600):
        events = game.tick()
        after_tick()
        if events.turn_passed or game.session.over:
            return
    pytest.fail("the turn did not end")


def keeper_for(store, board, names):
    return Keeper(store, Summary(ranking_of(board), "A table", "table"), board, None, names)


def test_each_player_has_their_own_score_lives_and_lamps():
    game, seen = Game(parse(TABLE), NAMES), []
    while not game.session.over:
        seen.append((game.session.up, game.simulation.pinball.lamps["Lit"]))
        for _ in range(game.session.up):
            tap(game, "Q")
        end_turn(game)
    assert seen == [(0, "off"), (1, "off"), (2, "off"), (0, "off"), (1, "on"), (2, "on")]
    assert game.session.players == [("Red", 0, 0), ("Green", 200, 0), ("Blue", 400, 0)]
    assert players.winners(game.session.players) == [("Blue", 400, 0)]


def test_a_locked_ball_waits_for_the_player_who_locked_it():
    lock = "Saucer Hole 5 9 0.4 20\nWhen Hole hit Lit test\nWhen Lit pass Hole lock\n"
    game, locks = Game(parse(f"{TABLE}{lock}When Hole locked Lit off"), NAMES[:2]), []
    tap(game, "Q")
    for _ in range(3):
        end_turn(game)
        locks.append((game.session.up, game.simulation.pinball.locks["Hole"]))
    assert locks == [(1, 0), (0, 1), (1, 0)]


def test_an_extra_ball_shoots_again():
    game = Game(parse(TABLE), NAMES[:2])
    tap(game, "E")
    end_turn(game)
    longer = game.session.ticks
    end_turn(game)
    assert longer == pytest.approx(2 * (game.session.ticks - longer), abs=2)
    assert [player.lives for player in game.session.players] == [1, 1]


def test_a_key_that_is_held_as_the_turn_passes_works_for_whoever_is_up():
    game = Game(parse(TABLE), NAMES[:2])
    game.press("F")
    end_turn(game)
    for _ in range(10):
        game.tick()
    assert game.simulation.flippers == {"Bat": 60}
    game.release("F")
    end_turn(game)
    for _ in range(15):
        game.tick()
    assert (game.session.up, game.simulation.flippers) == (0, {"Bat": 0})


@pytest.mark.parametrize("text", [TABLE, QUICK_GAME, STARTER], ids=["rules", "grid", "starter"])
def test_a_replay_shows_the_same_game_by_any_way(text, tmp_path):
    game, checksums, passes = Game(parse(text), NAMES), {}, 0
    while not game.session.over and game.session.ticks < 4000:
        if (beat := game.session.ticks % 100) in (7, 70):
            for key in "Q", "Space", "F":
                (game.press if beat == 7 else game.release)(key)
        passes += game.tick().turn_passed
        game.timeline.mark()
        checksums[game.session.ticks] = game.session.checksum()
    assert passes >= 3
    save_replay(game.replay(), tmp_path / "game.json")
    replay = load_replay(tmp_path / "game.json")
    by_keyframes = replay.timeline()
    by_inputs = Recording(by_keyframes.start, replay.input_lines, by_keyframes.length)
    for tick in [*checksums][::-37]:
        for timeline in by_keyframes, by_inputs:
            timeline.seek(tick)
            assert timeline.session.checksum() == checksums[tick]
    assert replay.session_at().players == game.session.players


def test_a_kept_game_goes_on_and_each_score_is_ranked_under_its_name(store):
    board = parse(TABLE)
    store.add_score(ranking_of(board), 150)  # as the first release did
    keeper = keeper_for(store, board, NAMES)
    for taps in 1, 0:
        for _ in range(taps):
            tap(keeper.game, "Q")
        end_turn(keeper.game, keeper.played)
    keeper.keep()
    [kept] = KEPT.all(store)
    assert (kept.record.summary.players, kept.record.summary.points) == (3, 100)
    keeper = keeper_of(store, kept)
    assert keeper.game.session.up == 2
    for _ in range(2):
        tap(keeper.game, "Q")
    assert run(keeper, 300).finish() == [3, 0, 1]
    scores = high_scores(store, ranking_of(board), 5)
    assert [(name_on(s), s.points) for s in scores] == [("Blue", 200), ("", 150), ("Red", 100)]
    assert replay_in(store, last_games(store)[0].record.replay_slot).players == NAMES


def test_a_score_can_be_signed_after_the_game(store):
    keepers = [run(keeper_of(store, parse(QUICK_GAME)), 100) for _ in range(2)]
    assert [keeper.finish() for keeper in keepers] == [[1], [2]]
    keepers[1].sign("  O'Neil\n--; and more")
    scores = high_scores(store, ranking_of(parse(QUICK_GAME)), 5)
    assert list(map(name_on, scores)) == ["", "O'Neil --; a"]


def test_names_are_remembered_by_seat(store):
    for seat, name in enumerate(["Red", "Green", "Red"]):
        players.remember_name(store, seat, name)
    assert players.last_names(store) == ("", "Green", "Red", "")
    assert players.KNOWN_NAMES.get(store) == ("Red", "Green")
    assert Game(parse(TABLE), players.last_names(store, 2)).session.names == ("Player 1", "Green")


@pytest.mark.parametrize(
    ("text", "names"), [(TABLE, []), (TABLE, [*"ABCDE"]), (TABLE, "Red"), ("Ball B 1 1 0 0", NAMES)]
)
def test_impossible_players_are_refused(text, names):
    with pytest.raises(GizmocadeError, match="players"):
        Game(parse(text), names)


def test_the_sample_opens():
    end = load_replay(SAMPLES / "replay-1-players.json").session_at()
    assert (end.players, end.over) == ([("Red", 200, 0), ("Green", 200, 0)], True)


@pytest.mark.parametrize("names", [["Red"] * 3, "Red", [1, 2], []])
def test_a_replay_whose_players_were_changed_is_refused(names, tmp_path):
    record = json.loads((SAMPLES / "replay-1-players.json").read_text("utf-8"))
    (path := tmp_path / "game.json").write_text(json.dumps(record | {"players": names}), "utf-8")
    with pytest.raises(GizmocadeError):
        load_replay(path).session_at()
