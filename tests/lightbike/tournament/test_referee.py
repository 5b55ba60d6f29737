import sys
from contextlib import closing

import pytest

from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map, read_map
from gizmocade.lightbike.players import player, process, process_tree
from gizmocade.lightbike.players.fallback_bot import sensible_move
from gizmocade.lightbike.players.player import Player, ProgramPlayer
from gizmocade.lightbike.players.process import BotProcess
from gizmocade.lightbike.players.process_tree import ProcessTree
from gizmocade.lightbike.session.replay_file import format_replay, parse_replay
from gizmocade.lightbike.tournament.referee import Referee, play_game
from tests.desktop.desk import wait_until
from tests.lightbike.bots import LANES, drawn, is_running, program

PATIENT = 30  # seconds
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


@pytest.fixture(autouse=True)
def patient_start(monkeypatch):
    """On a loaded machine, Python may take any time to start."""
    monkeypatch.setattr(player, "FIRST_MOVE_SECONDS", PATIENT)


@pytest.fixture
def delivered(monkeypatch):
    """A bot's time runs out only once it has its position, however slow the referee's threads."""
    ask = BotProcess.ask

    def ask_and_wait(bot, position):
        ask(bot, position)
        wait_until(lambda: bot._sent == bot._asked)

    monkeypatch.setattr(BotProcess, "ask", ask_and_wait)


class Scripted(Player):
    def __init__(self, choose):
        self._choose = choose

    def route(self, position):
        return [self._choose(position).step(position.starts[0])]


def always(heading):
    return Scripted(lambda position: heading)


def against_fallback(code, seconds=PATIENT, arena=LANES):
    return play_game(arena, [ProgramPlayer(program(code), seconds), Scripted(sensible_move)])


@pytest.mark.parametrize("row", ["1.2", "12."])
def test_entering_one_cell_or_swapping_is_a_draw(row):
    result = play_game(drawn(row), [always(Heading.RIGHT), always(Heading.LEFT)])
    assert (result.winner, result.turns) == (None, 1)


def test_reversing_is_a_crash():
    moves = iter([Heading.RIGHT, Heading.LEFT])
    result = play_game(LANES, [Scripted(lambda _: next(moves)), always(Heading.RIGHT)])
    assert (result.winner, result.turns, result.crashes[0].cause) == (1, 2, Cause.TRAIL)


def test_a_game_can_be_played_a_turn_at_a_time():
    pair = [always(Heading.RIGHT), always(Heading.RIGHT)]
    with closing(Referee(LANES, pair)) as referee:
        referee.play_turn()
        referee.play_turn()
    result = referee.result()
    assert (result.winner, result.turns, result.crashes) == (None, 2, (None, None))
    assert [len(each) for each in result.seconds] == [2, 2]


def test_the_contests_maps_play_out_and_replay_alike(published):
    for path in sorted((published / "maps").glob("*.txt")):
        result = play_game(read_map(path), [Scripted(sensible_move)] * 2)
        again = parse_replay(format_replay(result.replay)).play()
        assert (again.winner, again.ticks) == (result.winner, result.turns), path.name


def test_an_answer_may_start_with_a_byte_order_mark():
    result = against_fallback("os.write(1, b'\\xef\\xbb\\xbf'); play()")
    assert (result.winner, result.forfeits) == (0, {})


def test_a_program_is_told_its_time_and_may_finish_after_the_game(monkeypatch):
    monkeypatch.setattr(process, "TIME_TO_EXIT", PATIENT)
    result = against_fallback("""
        print(os.environ["GIZMOCADE_MOVE_MS"], file=sys.stderr)
        try:
            while True: print(f" {safe(read())} \\r\\n", flush=True)
        finally:
            print("goodbye", file=sys.stderr)
    """)
    assert (result.winner, result.turns, result.forfeits) == (0, 3, {})
    assert [log.split() for log in result.logs] == [["30000", "goodbye"], []]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("read(); 1 / 0", "exited with status 1: ZeroDivisionError: division by zero"),
        ("", "exited with status 0"),
        pytest.param("os.kill(os.getpid(), 9)", "died of signal 9", marks=posix),
        pytest.param("os.close(1); time.sleep(60)", "closed its output", marks=posix),
        ("read(); print('5', flush=True); read()", 'answered "5" instead of 1, 2, 3 or 4'),
        ("os.write(1, b'\\x1b[2J\\xff\\n'); time.sleep(60)", 'answered "\\x1b[2J\ufffd" instead'),
        ("while True: os.write(1, b'2' * 100)", "flooded its output"),
        ("while True: os.write(1, b'\\n')", "flooded its output"),
        ("read(); os.write(1, b'2\\n2\\n'); read()", "flooded its output with more moves"),
        ("while True: os.write(2, b'x' * 9999)", "flooded standard error"),
    ],
)
def test_breaking_the_protocol_forfeits_with_the_reason(code, reason):
    result = against_fallback(code)
    assert result.winner == 1
    assert result.forfeits[0].startswith(reason)
    assert result.replay.play().bikes[0].crash.reason == result.forfeits[0]


@posix
def test_a_program_that_cannot_start_forfeits(tmp_path):
    script = tmp_path / "no-interpreter"
    script.touch(0o755)
    result = play_game(LANES, [ProgramPlayer([str(script)], 1), always(Heading.RIGHT)])
    assert result.forfeits == {0: "could not start: exec format error"}


@pytest.mark.parametrize("hang", ["time.sleep(60)", "while True: pass"])
def test_hanging_forfeits(hang, delivered):
    result = against_fallback(f"print(safe(read()), flush=True)\n{hang}", seconds=0.01)
    assert (result.turns, result.forfeits) == (2, {0: "timed out after 10 ms"})


def test_an_unflushed_move_gets_a_hint(monkeypatch, delivered):
    monkeypatch.setattr(player, "FIRST_MOVE_SECONDS", 0.01)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    result = against_fallback("while True: print(safe(read()))", seconds=0.01)
    assert result.forfeits[0].endswith("does it end its line and flush it?")


def test_a_full_pipe_does_not_block_the_referee():
    huge = Map(250, 250, bytes(250 * 250), ((0, 0), (0, 249)))
    result = against_fallback("print(2, flush=True); time.sleep(60)", 0.01, huge)
    assert result.forfeits == {0: "does not read its input"}


def test_start_up_has_the_first_moves_longer_time(monkeypatch):
    limits, answer = [], BotProcess.answer
    monkeypatch.setattr(
        BotProcess, "answer", lambda bot, seconds: limits.append(seconds) or answer(bot, PATIENT)
    )
    assert against_fallback("play()", seconds=0.01).forfeits == {}
    assert limits == [PATIENT, 0.01, 0.01]


def test_waiting_for_a_core_is_not_held_against_a_bot(monkeypatch):
    monkeypatch.setattr(ProcessTree, "is_busy", lambda self: True)
    monkeypatch.setattr(ProcessTree, "cpu_seconds", lambda self: 0.0)
    monkeypatch.setattr(process, "LONGEST_HOLD_UP", PATIENT)
    code = "print(safe(read()), flush=True); time.sleep(0.2); play()"
    assert against_fallback(code, seconds=0.01).forfeits == {}


def test_children_end_with_the_game_even_in_a_session_of_their_own():
    result = against_fallback("""
        import subprocess
        for apart in (False, True):
            sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
            print(subprocess.Popen(sleeper, start_new_session=apart).pid, file=sys.stderr)
        play()
    """)
    one, other = result.logs[0].split()
    wait_until(lambda: not is_running(one) and not is_running(other))


def test_children_end_even_if_their_parent_has_gone_first():
    result = against_fallback("""
        import subprocess
        sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
        print(subprocess.Popen(sleeper, stdout=subprocess.DEVNULL).pid, file=sys.stderr)
    """)
    wait_until(lambda: not is_running(result.logs[0]))


@pytest.mark.parametrize("shows_waiting", {False, process.SHOWS_WAITING})
def test_a_sleeping_bot_gets_no_extra_time_on_any_system(monkeypatch, shows_waiting, delivered):
    for module in (process, process_tree):
        monkeypatch.setattr(module, "SHOWS_WAITING", shows_waiting)
    monkeypatch.setattr(process, "LONGEST_HOLD_UP", 10 * PATIENT)  # in which it would wake
    result = against_fallback("print(safe(read()), flush=True); time.sleep(60); play()", 0.01)
    assert result.forfeits == {0: "timed out after 10 ms"}
