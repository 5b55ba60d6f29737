import io
import subprocess
import time
from dataclasses import replace
from unittest.mock import Mock

import pytest

from gizmocade import jit
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.players import protocol_bot
from gizmocade.lightbike.players.fallback_bot import PLENTY, Surroundings, is_alone, sensible_move
from gizmocade.lightbike.players.process import BotProcess
from tests.desktop.desk import wait_until
from tests.lightbike.bots import GIZMOCADE, drawn, program

FORK = drawn("""
    #########
    #...1..##
    #...#####
    #######2#
""")
"""West is the only good move."""


def run_bot(text, *options):
    return subprocess.run([*GIZMOCADE, "bot", *options], input=text, capture_output=True, text=True)


def test_the_command_answers_each_position_and_ends_with_its_input(engine):
    ran = run_bot(FORK.text() + drawn("2#1.").text(), "--time", "20")
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "4\n2\n", "")


def test_bad_input_is_an_error_with_its_line(engine):
    ran = run_bot("3 1\n1x2\n")
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.startswith("Error: line 2: 'x' in column 2")


class Serving:
    """Serves positions from a generator, with a stand-in for the engine that always goes north."""

    def __init__(self, monkeypatch, code):
        self.compiler = Mock(**{"poll.return_value": None})
        self.engines, self.warnings, self.moves = [], [], io.BytesIO()

        def start(words, seconds):
            self.engines.append(BotProcess(program(code), seconds))
            return self.engines[-1]

        monkeypatch.setattr(jit, "is_compiled", lambda package: False)
        monkeypatch.setattr(jit, "compile_apart", lambda package: self.compiler)
        monkeypatch.setattr(protocol_bot, "BotProcess", start)
        monkeypatch.setattr(protocol_bot, "read_positions", iter)

    def serve(self, positions):
        protocol_bot.serve(Level.CHAMPION, 0.01, positions, self.moves, self.warnings.append)
        return self.moves.getvalue().decode().split()


def test_it_plays_simply_while_the_engine_compiles_and_loads(monkeypatch, tmp_path):
    loaded = tmp_path / "loaded"
    serving = Serving(
        monkeypatch,
        f"""
        while not os.path.exists({str(loaded)!r}): time.sleep(0.005)
        while read(): print(1, flush=True)
        """,
    )

    def positions():
        yield FORK
        serving.compiler.poll.return_value = 0
        yield from [replace(FORK), FORK]
        loaded.touch()
        wait_until(lambda: serving.engines[0].has_answered)
        yield from [FORK] * 2

    # The engine's first answer is to the second position, so it is dropped.
    assert serving.serve(positions()) == ["4", "4", "4", "4", "1"]


def test_the_first_move_does_not_wait_for_an_engine_that_is_slow_to_load(monkeypatch):
    serving, clock = Serving(monkeypatch, "time.sleep(60)"), [0.0]
    monkeypatch.setattr(jit, "is_compiled", lambda package: True)
    monkeypatch.setattr(BotProcess, "started_after", 0.3)
    fake = Mock(perf_counter=lambda: sum(clock), sleep=clock.append)
    monkeypatch.setattr(protocol_bot, "time", fake)
    assert serving.serve([FORK]) == ["4"]
    assert 0.5 < 0.3 + sum(clock) < 0.6


def test_a_short_game_leaves_the_compile_to_finish(monkeypatch):
    serving = Serving(monkeypatch, "")
    assert serving.serve([FORK]) == ["4"]
    assert {call[0] for call in serving.compiler.method_calls} == {"poll"}


def test_it_plays_on_if_the_engine_dies(monkeypatch):
    serving = Serving(monkeypatch, "sys.exit('no memory')")
    serving.compiler.poll.return_value = 0

    def positions():
        yield FORK
        wait_until(lambda: serving.engines[0].has_answered)
        yield from [FORK] * 2

    assert serving.serve(positions()) == ["4"] * 3
    assert serving.warnings == [
        "The search engine exited with status 1: no memory. Playing on without it."
    ]


@pytest.mark.parametrize(
    ("picture", "heading"),
    [
        ("..1....#2", Heading.RIGHT),
        ("..1.2....", Heading.LEFT),  # even a poor position beats a likely collision
        ("2#.\n##1", Heading.UP),  # no step leaves by one side to come in by the other
    ],
)
def test_fallback_moves(picture, heading):
    assert sensible_move(drawn(picture)) is heading


def test_room_is_counted_unless_it_runs_out_of_sight():
    view = Surroundings(FORK, (4, 1), 9)
    assert (view.room((4, 1)), Surroundings(FORK, (4, 1), 9, [(3, 1)]).room((4, 1))) == (8, 2)
    assert Surroundings(CLASSIC, (0, 0), 3).room((0, 0)) == PLENTY


def test_alone_means_that_no_rival_can_come_in():
    assert is_alone(FORK)
    assert is_alone(drawn("..12.."))
    assert not is_alone(drawn("1..2"))
    assert not is_alone(CLASSIC)


def test_losing_the_core_between_drafts_does_not_lead_into_a_dead_end(engine, monkeypatch):
    from gizmocade.lightbike.bot import planner
    from gizmocade.lightbike.players.player import LevelPlayer

    draft = planner.draft

    def interrupted(*arguments):
        time.sleep(0.002)
        return draft(*arguments)

    monkeypatch.setattr(planner, "draft", interrupted)
    chosen = {LevelPlayer(Level.CHAMPION, seed, 0).choose(FORK, 0).heading for seed in range(8)}
    assert chosen == {Heading.LEFT}
