import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest
from click.testing import CliRunner

from gizmocade.cli.main import arcade
from gizmocade.lightbike.session.replay_file import parse_replay, read_replay
from gizmocade.lightbike.tournament.archive import Archive
from gizmocade.lightbike.tournament.referee import Result
from tests.desktop.desk import wait_until
from tests.lightbike.bots import GIZMOCADE, LANES, command, is_running, spawning

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands over orphans")


@pytest.fixture
def lanes(tmp_path):
    path = tmp_path / "lanes.txt"
    path.write_text(LANES.text())
    return path


@pytest.fixture
def good(tmp_path):
    return command(tmp_path, "good", "play()")


def arguments(bots, *options):
    return ["match", *(word for bot in bots for word in ("--bot", bot)), *map(str, options)]


def match(bots, *options):
    return CliRunner().invoke(arcade, ["lightbike", *arguments(bots, *options)])


def test_json_gives_each_game_in_order_and_a_forfeit_stops_nothing(tmp_path, lanes, good):
    bad = command(tmp_path, "bad", "sys.exit('oops')")
    ran = match([good, bad, good], "--map", lanes, "--json", "--jobs", 2)
    games = [json.loads(line) for line in ran.stdout.splitlines()]
    assert (ran.exit_code, ran.stderr) == (0, "")
    assert [game["winner"] for game in games] == [0, 1, 0, 0, 1, 0]
    assert games[0] == {
        "map": "lanes",
        "bots": [good, bad],
        "winner": 0,
        "turns": 1,
        "reason": "forfeit: exited with status 1: oops",
        "forfeits": [None, "exited with status 1: oops"],
        "replay": None,
    }
    assert (games[2]["turns"], games[2]["reason"]) == (3, "crash")


def test_the_table_ranks_the_bots_and_keeps_their_words_as_text(tmp_path, lanes, engine):
    bad = command(tmp_path, "bad", "sys.exit('\\x1b]0;[red]x')") + " '[bold]\x1b[2J'"
    ran = match([bad, "hard"], "--map", lanes, "--games", 3, "--jobs", 1)
    standings, head_to_head, forfeits, repeats = ran.stdout.split("\n\n")
    (_, _, first, second), (heading, reason) = standings.splitlines(), forfeits.splitlines()
    _, _, winner, loser = (row.split() for row in head_to_head.splitlines())
    assert (winner, loser[-2:]) == (["1", "hard", "·", "4-0-0"], ["0-0-4", "·"])
    assert first.split()[:8] == ["hard", "1640", "±264", "4", "0", "0", "0", "100%"]
    assert "'[bold]\\x1b[2J'" in second
    assert repeats.startswith("Only 2 of the 4 games were distinct")
    assert heading.endswith("forfeited 4 games:")
    assert reason == "  4 × exited with status 1: \\x1b]0;[red]x"


def test_until_sure_stops_at_a_verdict_or_at_the_limit(tmp_path, good):
    bots = [command(tmp_path, "bad", "read(); print(1, flush=True)"), good]
    options = "--map", "generated-9", "--until-sure", "--jobs", 1
    *games, last = map(json.loads, match(bots, *options, "--json").stdout.splitlines())
    assert last == {"verdict": "stronger", "stronger": 1, "bots": bots, "games": len(games)}
    assert 12 <= len(games) <= 24
    assert match(bots, *options, "--games", 2).stdout.endswith("after 2 games: it needs more.\n")


def test_until_sure_gives_no_verdict_on_a_bot_that_never_ran(tmp_path, good):
    bots = [good, command(tmp_path, "bad", "sys.exit(2)")]
    last = match(bots, "--map", "generated-9", "--until-sure", "--jobs", 1).stdout.splitlines()[-1]
    assert last == f"Undecided after 6 games: {bots[1]} forfeited before making any move."


def test_replays_and_logs_are_saved_beside_earlier_ones(tmp_path, lanes, good):
    folder = tmp_path / "games"
    folder.mkdir()
    (folder / "game-0007.json").write_text("earlier")
    chatty = command(tmp_path, "chatty", "print('hello', file=sys.stderr); play()")
    assert match([good, chatty], "--map", lanes, "--replays", folder, "--jobs", 1).exit_code == 0
    replay = read_replay(folder / "game-0009.json")
    assert (replay.names, replay.play().winner) == ((chatty, good), 0)
    assert (folder / "game-0008-seat-1.log").read_text().split() == ["hello"]
    assert (folder / "game-0007.json").read_text() == "earlier"


@pytest.mark.parametrize(
    ("bots", "options", "status", "message"),
    [
        (["easy"], [], 2, "Give --bot at least twice"),
        (["easy", "hard"], ["--time", 0], 2, "--time"),
        (["easy", "hard", "easy"], ["--until-sure"], 2, "compares two bots, not 3"),
        (["easy", "hard"], ["--margin", 20], 2, "--margin needs --until-sure"),
        (["easy", "no-such-bot"], [], 1, "no program called no-such-bot"),
        (["easy", "hard"], ["--map", "nowhere"], 1, "neither a file nor a bundled map"),
        (["easy", "hard"], ["--replays", f"{__file__}/games"], 1, "cannot save replays in"),
    ],
)
def test_a_mistake_is_refused_before_any_game(bots, options, status, message):
    ran = match(bots, *options)
    assert (ran.exit_code, ran.stdout) == (status, "")
    assert message in ran.stderr


@on_linux
def test_a_match_leaves_no_process_behind(tmp_path, lanes, good):
    pids = tmp_path / "pids"
    parent = command(tmp_path, "parent", spawning(pids, "play()"))
    assert match([parent, good], "--map", lanes, "--jobs", 1).exit_code == 0
    assert [is_running(pid) for pid in pids.read_text().split()] == [False] * 6


@on_linux
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_nor_does_a_match_that_is_stopped(name, tmp_path, lanes, good):
    pids, stop = tmp_path / "pids", signal.Signals[name]
    pids.touch()
    stuck = command(tmp_path, "stuck", spawning(pids, "time.sleep(60)"))
    words = arguments([stuck, good], "--map", lanes, "--time", 60_000, "--jobs", 1)
    with subprocess.Popen(
        [*GIZMOCADE, *words],
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        wait_until(pids.read_text)
        tree = [each.pid for each in psutil.Process(running.pid).children(recursive=True)]
        running.send_signal(stop)
        _, said = running.communicate()
    assert set(map(int, pids.read_text().split())) < set(tree)
    wait_until(lambda: not any(map(is_running, tree)))
    if stop != signal.SIGKILL:
        assert (running.returncode, said) == (128 + stop, "Stopped after 0 of 2 games.\n")


def test_matches_that_share_a_folder_at_one_moment_keep_every_game(tmp_path):
    replay = parse_replay('{"format": 1, "inputs": []}')

    def save_games(archive, match):
        for number in (2, 1, *range(3, 21)):
            named = replace(replay, names=(match, str(number)))
            archive.save(number, Result(named, None, 0, (), (), (f"{match} {number}", "")))

    with ThreadPoolExecutor() as pool:
        list(pool.map(save_games, [Archive(tmp_path) for _ in "abc"], "abc"))
    games = {path.stem: " ".join(read_replay(path).names) for path in tmp_path.glob("*.json")}
    assert len(set(games.values())) == 60
    assert all((tmp_path / f"{stem}-seat-0.log").read_text() == games[stem] for stem in games)


def test_two_levels_play_in_a_worker_that_is_waiting_on_its_input(engine):
    ran = match(["easy", "hard"], "--map", "pocket", "--time", 1, "--jobs", 1, "--json")
    assert [json.loads(line)["reason"] for line in ran.stdout.splitlines()] == ["crash"] * 2
