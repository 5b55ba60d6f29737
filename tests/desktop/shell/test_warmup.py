"""A load that fails never leaves a screen waiting for it."""

import subprocess
import sys

import pytest

from gizmocade import jit
from gizmocade.desktop.shell import warmup
from gizmocade.desktop.shell.screen import Screen


@pytest.fixture
def fails_once(monkeypatch, request):
    """The name of a kernel package whose first load raises."""
    faults = [OSError("no LLVM")]

    def load(package):
        if faults:
            raise faults.pop()

    monkeypatch.setattr(jit, "is_compiled", lambda package: True)
    monkeypatch.setattr(jit, "load", load)
    return request.node.name


def answer_with(monkeypatch, answer):
    questions = []
    monkeypatch.setattr(warmup, "ask", lambda _, text, *rest: questions.append(text) or answer)
    return questions


def test_the_player_is_told_why_and_can_try_again(qtbot, arcade, monkeypatch, fails_once):
    questions = answer_with(monkeypatch, warmup.TRY_AGAIN)
    loading = warmup.warm_up(fails_once)
    qtbot.waitUntil(lambda: loading.ready)
    [question] = questions
    assert "OSError: no LLVM" in question


def test_leaving_closes_the_game_and_opening_it_tries_again(qtbot, arcade, monkeypatch, fails_once):
    answer_with(monkeypatch, warmup.LEAVE)
    arcade.push(Screen(arcade, "Gallery"))
    arcade.push(Screen(arcade, "Table"))
    loading = warmup.warm_up(fails_once)
    qtbot.waitUntil(lambda: len(arcade.screens) == 1)
    assert not loading.ready
    assert warmup.warm_up(fails_once) is loading
    qtbot.waitUntil(lambda: loading.ready)


def test_it_compiles_here_if_no_other_process_can_start(qtbot, arcade, monkeypatch):
    def refuse(package):
        raise BlockingIOError

    loaded = []
    monkeypatch.setattr(jit, "is_compiled", lambda package: False)
    monkeypatch.setattr(jit, "compile_apart", refuse)
    monkeypatch.setattr(jit, "load", loaded.append)
    loading = warmup.Warmup("toy")
    qtbot.waitUntil(lambda: loading.ready)
    assert loaded == ["toy"]


EXIT_WHILE_LOADING = """
import threading, time
from PySide6.QtCore import QCoreApplication
from gizmocade import jit
from gizmocade.desktop.shell.warmup import warm_up

begun = threading.Event()
jit.is_compiled = lambda package: True
jit.load = lambda package: (begun.set(), time.sleep(0.5), print("loaded"))
application = QCoreApplication()
warm_up("any")
while not begun.wait(0.01):
    application.processEvents()
"""


def test_an_exit_waits_for_a_load_that_is_under_way():
    ran = subprocess.run([sys.executable, "-c", EXIT_WHILE_LOADING], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "loaded\n", "")
