import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG")

CALLEE = """
from gizmocade import jit
@jit.compiler("toy")
def inner(): return {}
"""
PACKAGE = """
from gizmocade import jit
from toy.callee import inner
@jit.compiler("toy")
def outer(): return inner()
def warm_up(): print(outer(), sum(outer.stats.cache_hits.values()))
"""


def run_toy(folder, cache):
    """Whether it was compiled before, its answer, and how much came from the cache."""
    script = "from gizmocade import jit; print(jit.is_compiled('toy')); jit.load('toy')"
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    command = [sys.executable, "-B", "-c", script]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).split()


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy/__init__.py").write_text(PACKAGE)
    (tmp_path / "toy/callee.py").write_text(CALLEE.format(1))
    return tmp_path


def test_the_cache_is_used_until_a_callee_in_another_file_changes(toy):
    assert run_toy(toy, toy / "cache") == ["False", "1", "0"]
    assert run_toy(toy, toy / "cache") == ["True", "1", "1"]
    (toy / "toy/callee.py").write_text(CALLEE.format(2))
    assert run_toy(toy, toy / "cache") == ["False", "2", "0"]


def test_kernels_run_where_no_cache_can_be_written(toy):
    assert run_toy(toy, toy / "toy/callee.py") == ["False", "1", "0"]
    assert not (toy / "toy/__pycache__").exists()


def test_two_compiles_at_once_do_the_work_once(toy):
    environment = {**os.environ, "XDG_CACHE_HOME": str(toy / "cache")}
    command = [sys.executable, "-m", "gizmocade.jit", "toy"]
    both = [
        subprocess.Popen(command, cwd=toy, env=environment, stdout=subprocess.PIPE, text=True)
        for _ in range(2)
    ]
    assert sorted(each.communicate()[0] for each in both) == ["", "1 0\n"]
