"""What each release wrote for its users opens whole.

Each folder in `releases/` was made by playing that release in its window, its terminal and its
commands. `store.sql` is a dump of its store, with only the name of the user's folder changed, and
`printed.json` has the last line that it printed for some commands. Never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from gizmocade import gizmoball
from gizmocade.arrows import parse_id
from gizmocade.arrows.interface.new_game import LAST_RULES
from gizmocade.arrows.session import replay_file as arrows_replays
from gizmocade.arrows.session import scores as arrows_scores
from gizmocade.arrows.session.attempt import ASSIST
from gizmocade.arrows.session.progress import solved_levels
from gizmocade.arrows.session.record import SAVES
from gizmocade.cli.gizmoball.engine import load_engine
from gizmocade.cli.main import arcade
from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.editor.view_controls import PATH_SHOWN
from gizmocade.desktop.gizmoball.files import drafts, recent
from gizmocade.desktop.shell.sound import MUTED, VOLUME_PERCENT
from gizmocade.desktop.shell.window import REDUCED_MOTION
from gizmocade.gizmoball.challenges.bundled import bundled_challenge
from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.challenges.progress import Progress
from gizmocade.gizmoball.session import kept, past_games
from gizmocade.gizmoball.session.players import last_names
from gizmocade.gizmoball.session.scores import high_scores, name_on, ranking_of
from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.review.games import read_games, replay_files
from gizmocade.lightbike.session.bindings import USUAL_KEYS, Bindings
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.session.stored.kept import KEPT
from gizmocade.lightbike.session.stored.ladder import ladder_records
from gizmocade.lightbike.session.stored.remembered import load_settings
from gizmocade.lightbike.tournament.turn_notes import read_notes

FOLDER = Path(__file__).with_name("releases")
RELEASES = FIRST, SECOND, THIRD = "1.0.0", "1.1.0", "1.2.0"


def of_releases(*releases):
    return pytest.mark.parametrize("release", releases)


@pytest.fixture
def store(release, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "gizmocade.sqlite")) as database:
        database.executescript((FOLDER / release / "store.sql").read_text("utf-8"))
    with closing(Store(home)) as store:
        yield store
        assert store.take_notices() == []


def printed(release):
    return json.loads((FOLDER / release / "printed.json").read_text("utf-8"))


def holds(new, old):
    """Whether all that was printed then is printed now. Systems may differ in the last bits."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return all(holds(*pair) for pair in zip(new, old, strict=True))
    return new == (pytest.approx(old, rel=1e-9) if isinstance(old, float) else old)


@pytest.mark.parametrize(
    ("release", "command"),
    [(each, line) for each in RELEASES for line in printed(each) if not line.startswith("arrows")],
)
def test_replays_and_saved_games_play_as_they_did(release, command, monkeypatch):
    monkeypatch.chdir(FOLDER / release)
    load_engine()  # or a first compile would be announced on standard error
    result = CliRunner().invoke(arcade, command)
    assert (result.exit_code, result.stderr) == (0, "")
    assert holds(json.loads(result.stdout), printed(release)[command])


@of_releases(*RELEASES)
def test_a_matchs_game_has_what_its_bot_wrote(release):
    path = FOLDER / release / "match" / "game-0001.json"
    notes, _ = read_notes(read_replay(path), path)
    assert ("".join(notes.logs) or notes.whole_log).splitlines() == ["going right"] * 6
    assert len(notes.seconds) == (0 if release == FIRST else 6)


@pytest.mark.parametrize(
    ("release", "matches"), [(FIRST, [0]), (SECOND, [0]), (THIRD, [1, 1, 2, 2])]
)
def test_a_folders_games_are_of_the_same_matches(release, matches):
    games = read_games(replay_files(FOLDER / release / "match"))
    assert [game.match for game in games] == matches


@pytest.mark.parametrize(
    ("release", "board", "scores"),
    [
        (FIRST, "supernova", [(25_645, "")]),
        (FIRST, "undertow", [(750, "")]),
        (FIRST, FOLDER / FIRST / "table.txt", [(160, "")]),
        (SECOND, FOLDER / SECOND / "table.txt", [(160, "Ann")]),
    ],
)
def test_gizmoballs_scores_are_under_the_same_boards(store, board, scores):
    found = high_scores(store, ranking_of(gizmoball.load(board)), 10)
    assert [(score.points, name_on(score)) for score in found] == scores


@pytest.mark.parametrize(
    ("release", "added"),
    [
        (FIRST, "Circle C1 6 3\nTriangle T1 10 6\nBall B1 5 5.25 0 0"),
        (SECOND, "Circle C1 11 3\nPost Post1 14.75 6.75 0.5"),
    ],
)
def test_a_draft_is_its_file_with_the_unsaved_edits(release, store, added):
    [draft] = drafts.orphans(store)
    draft.claim.release()
    expected = gizmoball.parse((FOLDER / release / "table.txt").read_text("utf-8") + added)
    found = draft.source.board
    assert (found.gizmos, found.parts) == (expected.gizmos, expected.parts)
    assert (found.balls, found.settings) == (expected.balls, expected.settings)
    assert set(found.wires) == set(expected.wires)
    assert draft.source.path == Path("/home/player/mine.txt")
    assert recent.NAMES.get(store) == ["/home/player/mine.txt", "/home/player/saved.txt"]


@of_releases(*RELEASES)
def test_saves_of_dancing_arrows_stand_where_they_were_left(release, store):
    boards = {each.record.id: each.record.timeline().session.board for each in SAVES.all(store)}
    states = {state["id"]: state for state in printed(release).values() if "id" in state}
    assert boards.keys() == states.keys()
    for game_id, board in boards.items():
        state = states[game_id]
        assert (board.round, board.score) == (state["round"], state["score"])
        assert [board.player.x, board.player.y] == state["player"]
        assert holds([*map(vars, board.arrows)], state["arrows"])
        assert holds([*map(vars, board.stars)], state["stars"])


@pytest.mark.parametrize(
    ("release", "game_id", "helped", "points"),
    [
        (FIRST, "daily:2027-01-04", False, [203]),
        (FIRST, "9x5-corner-random:a", False, [6]),
        (FIRST, "3x3:a", True, [3]),
        (FIRST, "5x5:a", False, [117]),
        (SECOND, "5x5:a", False, [117, 117]),
        (THIRD, "5x5:a", False, [10, 3]),
    ],
)
def test_scores_of_dancing_arrows_are_under_the_same_rules(store, game_id, helped, points):
    ranking = arrows_scores.Ranking.of(parse_id(game_id), helped=helped)
    ends = [each.record.timeline().session for each in arrows_scores.top_scores(store, ranking)]
    assert [(end.over, end.board.score) for end in ends] == [(True, each) for each in points]


@of_releases(THIRD)
def test_a_replay_of_dancing_arrows_ends_as_it_did(release):
    record = arrows_replays.read_replay(FOLDER / release / "arrows.json")
    end = record.timeline().session
    assert (record.id, end.over, end.board.round, end.board.score) == ("5x5:a", True, 4, 10)


@of_releases(THIRD)
def test_the_volume_and_the_players_names_are_as_they_were_chosen(store):
    assert (VOLUME_PERCENT.get(store), MUTED.get(store)) == (70, False)
    assert last_names(store) == ("Ann", "Bo", "", "")


@of_releases(FIRST)
def test_settings_and_keys_are_as_they_were_chosen(store):
    settings, trouble = load_settings(store)
    assert (settings.seats, settings.map.name) == (("", "easy", "normal"), "crossroads")
    assert (settings.pace, settings.target, trouble) == (Pace(6, 300, 75, 45, 240), 3, "")
    keys = (
        ("Z", "D", "1", "Shift", "E", "Q"),
        USUAL_KEYS[1],
        ("J", "Backspace", "I", "K", "O", "U"),
        ("F1", "Return", "NumLock", "P", "Y", "B"),
    )
    assert Bindings.load(store) == Bindings(keys, (False, True, False, False))
    assert (str(LAST_RULES.get(store)), ASSIST.get(store)) == ("5x7-corner", True)
    assert [each.get(store) for each in (MUTED, REDUCED_MOTION, PATH_SHOWN)] == [True, True, False]


@of_releases(SECOND)
def test_light_bikes_kept_matches_and_ladder_go_on(store):
    matches = [each.record.open() for each in KEPT.all(store)]
    assert [(s.map.name, s.rung, m.session.score, m.session.round.ticks) for s, m in matches] == [
        ("classic", 1, (0, 1), 17),
        ("pocket", 0, (1, 0), 31),
        ("classic", 1, (0, 1), 19),
    ]
    assert ladder_records(store)[0] == (0, 1, -2)
    assert (load_settings(store)[0].by_place, Bindings.load(store).keys[0][0]) == (True, "Z")


@pytest.mark.parametrize(
    ("release", "standing", "ending"),
    [
        (SECOND, (254, [("Ann", 80, 2)]), (True, 160)),
        (THIRD, (349, [("Ann", 80, 1), ("Bo", 70, 2)]), (False, 150)),
    ],
)
def test_gizmoballs_kept_game_and_its_last_replay_go_on(store, standing, ending):
    [unfinished], [past] = kept.KEPT.all(store), past_games.last_games(store)
    game = unfinished.record.replay().session_at()
    assert (game.ticks, game.players) == standing
    end = past_games.replay_in(store, past.record.replay_slot).session_at()
    assert (end.over, end.best_score) == ending


@of_releases(SECOND)
def test_what_was_solved_stays_solved(store):
    progress = Progress(store, challenge := bundled_challenge("mind-the-gap"))
    assert progress.solved
    assert len(progress.attempt().gizmos) > len(challenge.fixed.gizmos)
    assert {name: each.perfect for name, each in solved_levels(store).items()} == {"level:1": True}


def test_progress_and_scores_are_filed_under_the_names_that_the_second_release_gave():
    task = "Ball B 15 2 0 0\nWall Plank 12.5 8 17.25 6\nSaucer S 8 15 0.9 270\n"
    challenge = Challenge(gizmoball.parse(task + "Need S hit 1\nBin Plank"))
    assert challenge.identity == "93fa5bc67563d046676c064c8c90cce7"
    assert [ranking_of(gizmoball.load(name)) for name in ("kraken", "scarab", "caldera")] == [
        "gizmoball/1/d584863808223d73702112b20ce98c48",
        "gizmoball/1/2e655e723897e771700f1238a9b2d1ea",
        "gizmoball/1/16352964ba34132581e1af8c0d653e83",
    ]
