import random
from dataclasses import replace

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball import (
    Game,
    Input,
    Replay,
    Session,
    format_board,
    load,
    load_replay,
    parse,
    save_replay,
)
from gizmocade.gizmoball.physics import simulation
from gizmocade.gizmoball.session import checkpoints, keyframes, recording
from gizmocade.gizmoball.session.json_lines import JsonLines
from gizmocade.gizmoball.session.script import play
from tests.desktop.gizmoball.boards import FLIPPERS, QUICK_GAME
from tests.gizmoball.physics.boards import random_board
from tests.gizmoball.session.games import SAMPLES, play_table, supernova_game

CROWD = "Gravity 0\nFriction 0 0\n" + "\n".join(
    f"Ball B{n} {1 + n % 18} {1 + n // 18} {n % 7 * 5} {n % 11}" for n in range(100)
)


def state(session):
    return JsonLines(session.simulation).state()


def through_file(replay, folder):
    save_replay(replay, folder / "replay.json")
    return load_replay(folder / "replay.json")


def scripted(board, seconds, keys):
    session = Session(board)
    list(play(session, seconds, keys))
    return session


@pytest.mark.parametrize("seed", range(12))
def test_a_replay_shows_a_script_exactly_at_any_instant(seed, tmp_path):
    chance, board = random.Random(seed), random_board(seed)
    if seed % 3 == 0:  # a saved game, which starts between ticks
        saved = scripted(board, chance.uniform(0, 1), [Input("down", 65, 0.0)]).to_board()
        board = parse(format_board(saved))

    def a_time():
        return chance.choice([chance.uniform(0, 2.5), chance.randrange(150) / 60, 0.0, 1.0, 2.05])

    end = a_time()
    keys = [Input(chance.choice(["down", "up"]), code, a_time()) for code in (32, 65, 66) * 4]
    keys.append(Input("down", 32, end))
    replay = through_file(Replay.of_script(board, end, keys), tmp_path)
    for time in end, *(min(end, a_time()) for _ in range(4)):
        assert state(replay.session_at(time)) == state(scripted(board, time, keys))


@pytest.mark.parametrize("text", [QUICK_GAME + FLIPPERS.replace("Ball B 2 2 3 0", ""), CROWD])
def test_a_script_runs_on_after_the_end_of_a_game_and_in_a_crowd(text, tmp_path):
    board, keys = parse(text), [Input("down", 81, 2.49)]
    replay = through_file(Replay.of_script(board, 2.51, keys), tmp_path)
    for time in 2.51, 2.495, 1.7:
        assert state(replay.session_at(time)) == state(scripted(board, time, keys))


@pytest.mark.filterwarnings("ignore::gizmocade.gizmoball.BoardWarning")
def test_names_that_are_not_standard_survive(tmp_path):
    board = parse("Absorber bé-1 0 19 20 20\nBall bé_1 5 5 0 0\nBall b.2 9 9 0 0")
    replay = through_file(Replay.of_script(board, 3), tmp_path)
    assert state(replay.session_at()) == state(scripted(board, 3, []))


@pytest.mark.parametrize("effort", [None, 500])
def test_seeking_gives_back_every_moment_of_a_game(effort, tmp_path):
    game, checksums = Game(load("supernova")), {}
    play_table(
        game, 900, 3, lambda: checksums.update({game.session.ticks: game.session.checksum()})
    )
    for timeline in game.timeline, through_file(game.replay(), tmp_path).timeline():
        timeline.effort = effort
        for tick in [900, *random.Random(1).choices(list(checksums), k=40), 900]:
            timeline.seek(tick)
            while timeline.goal is not None:
                timeline.work()
            assert (timeline.position, timeline.session.checksum()) == (tick, checksums[tick])


@pytest.fixture(scope="module")
def long_game():
    game = supernova_game(36_000, seed=9)
    assert game.simulation.time > 120
    return game.simulation, game.replay()


def play_through(replay):
    """Tick by tick, with no jump to a keyframe. Counts the keyframes that had to mend the score."""
    timeline, mended = replay.timeline(), 0
    while timeline.position < timeline.length:
        unaided = timeline.session.copy() if timeline.position % 60 == 59 else None
        timeline.advance()
        if unaided:
            unaided.run_tick(timeline.inputs_between(unaided.ticks, unaided.ticks + 1))
            mended += unaided.simulation.score != timeline.session.simulation.score
    return timeline.session.simulation, mended


@pytest.mark.parametrize("field", ["bounce", "gravity"])  # gravity also voids the engine's detail
def test_a_replay_stays_on_course_in_an_engine_with_other_last_bits(field, long_game, monkeypatch):
    build_scene, (played, replay) = simulation.build_scene, long_game

    def perturbed(board, *rest):
        settings = board.settings
        if field == "gravity":
            (board := board.copy()).configure(gravity=settings.gravity * (1 + 1e-15))
        world, tables = build_scene(board, *rest)
        tables["gizmos"]["bounce"] *= 1 - 1e-15
        return world, tables

    monkeypatch.setattr(simulation, "build_scene", perturbed)
    astray, _ = play_through(replace(replay, keyframes=()))
    assert astray.score != played.score
    # Without the last keyframe, the ending has to be played and cannot be looked up.
    again, mended = play_through(replace(replay, keyframes=replay.keyframes[:-1]))
    assert (again.score, again.lives) == (played.score, played.lives)
    assert mended <= len(replay.keyframes) // 50


def test_a_stored_replay_ends_the_same_on_every_system():
    replay = load_replay(SAMPLES / "replay-1.json")
    again, mended = play_through(replace(replay, keyframes=replay.keyframes[:-1]))
    assert (again.score, again.lives, again.ticks, mended) == (26695, 0, 6551, 0)


def test_playing_on_from_an_earlier_tick_is_practice_and_spoils_no_replay():
    game = Game(parse(QUICK_GAME + FLIPPERS.replace("Ball B 2 2 3 0", "")))
    game.press("Q")
    for _ in range(10):
        game.tick()
    game.release("Q")
    while not game.session.over:
        game.tick()
    ended, end = game.replay(), game.session.checksum()
    game.timeline.seek(5)
    game.timeline.seek(10**6)
    assert (game.session.ranked, game.session.checksum()) == (True, end)
    game.timeline.seek(5)
    while not game.session.over:
        game.tick()
    assert game.timeline.inputs[1:] == [(6, Input("practice")), (6, Input("up", 81))]
    assert not game.session.ranked
    assert game.replay().session_at().checksum() == game.session.checksum()
    assert ended.session_at().checksum() == end


def test_stepping_back_in_a_crowd_shows_what_was_seen():
    game, seen = Game(parse(CROWD)), {}
    for tick in range(1, 200):
        game.tick()
        game.timeline.mark()
        seen[tick] = game.session.checksum()
    watched = game.replay().timeline()
    while watched.position < 199:
        watched.advance()
    for timeline in game.timeline, watched:
        timeline.reach = 0
        for tick in range(198, 0, -13):
            timeline.seek(tick)
            assert timeline.session.checksum() == seen[tick]


def test_a_saved_game_is_practice_and_keeps_the_nudges_wait():
    unbroken = Session(parse("Ball B 5 19.75 0 0"))
    for _ in range(20):
        unbroken.step([Input("nudge")])
    saved = Session(parse(format_board(unbroken.to_board())))
    assert saved.practice
    assert [tick for tick in range(20, 100) if saved.step([Input("nudge")]).nudged] == [45, 90]


def test_a_machine_that_is_left_running_holds_no_more_and_more(monkeypatch):
    monkeypatch.setattr(keyframes, "MOST_BYTES", 20_000)
    monkeypatch.setattr(recording, "CHECKPOINT_TICKS", 10)
    game = Game(load("binary-counter"))
    for _ in range(20_000):
        game.tick()
        game.timeline.mark()
    frames = game.timeline.keyframes.frames
    assert 8_000 < sum(len(frame.packed) for frame in frames) <= 20_000
    assert frames[0].tick < 2000 < 18_000 < frames[-1].tick
    kept = {
        game.timeline.checkpoints.before(tick).ticks for tick in range(game.timeline.length + 1)
    }
    assert len(kept - {0}) == checkpoints.MOST_CHECKPOINTS


def test_a_replay_is_not_written_over_a_board_that_has_only_parts(tmp_path):
    (file := tmp_path / "walls.txt").write_text(text := "Wall W 1 1 5 5\n")
    with pytest.raises(GizmocadeError, match="which a replay would destroy"):
        save_replay(Game(parse(text)).replay(), file)
    assert file.read_text() == text
