import os
import subprocess
import sys
import time

import pytest

# Every process, on any system, keeps its cache in the folder that it runs in.
PROJECT = """
import pathlib, platformdirs
platformdirs.user_cache_path = lambda *_, **__: pathlib.Path("cache").absolute()
"""
CALLEE = """
from gizmocade import jit
from toy.limits import SIZE
@jit.compiler("toy.kernels")
def inner(): return SIZE
"""
PACKAGE = """
from gizmocade import jit
from .callee import inner
@jit.compiler("toy.kernels")
def outer(): return inner()
def warm_up(): print(outer(), sum(outer.stats.cache_hits.values()))
"""
LINKED = """
from gizmocade import jit
options = {"link_once": True, "no_cfunc_wrapper": True}
inner = jit.compiler("toy.kernels", no_cpython_wrapper=True, **options)
@inner
def shared(x): return max(x, 2)
@inner
def middle(x): return middle(x - 1) if x > 4 else shared(x) + shared(1)
@jit.compiler("toy.kernels", **options)
def outer(x): return shared(3) + middle(x + 2) + shared(x)
def warm_up(): print(outer(4), len(shared.signatures))
"""
LOAD = "from gizmocade import jit; print(jit.is_compiled('toy.kernels')); jit.load('toy.kernels')"
COMPILED, CACHED = ["False", "1", "0"], ["True", "1", "1"]

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1],
    "zeroed": lambda data: bytes(len(data)),
    "one bit": lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
}


def start(folder, *arguments):
    environment = {**os.environ}
    environment["PYTHONPATH"] = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    command = [sys.executable, "-B", *arguments]
    return subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)


def run(folder, script=LOAD):
    """Whether it was compiled before, its answer, and how much came from the cache."""
    with start(folder, "-c", script) as process:
        return process.stdout.read().split()


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "toy/kernels").mkdir(parents=True)
    for name, text in {
        "sitecustomize.py": PROJECT,
        "toy/__init__.py": "",
        "toy/units.py": "ONE = 1",
        "toy/limits.py": "from toy import (  # (all of them)\n    units,\n)\nSIZE = units.ONE",
        "toy/unrelated.py": "",
        "toy/kernels/__init__.py": PACKAGE,
        "toy/kernels/callee.py": CALLEE,
    }.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_the_cache_is_used_until_a_callee_in_another_file_changes(toy):
    assert run(toy) == COMPILED
    (toy / "toy/unrelated.py").write_text("CHANGED = True")
    assert run(toy) == CACHED
    (toy / "toy/kernels/callee.py").write_text(CALLEE.replace("return SIZE", "return SIZE + 1"))
    assert run(toy) == ["False", "2", "0"]


def test_a_constant_from_two_imports_away_is_never_stale(toy):
    assert run(toy) == COMPILED
    (toy / "toy/units.py").write_text("ONE = 3")
    assert run(toy) == ["False", "3", "0"]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_machine_code_is_compiled_again_and_mended(toy, damage):
    run(toy)
    files = [file for file in toy.glob("cache/*/*") if file.name != "ready"]
    assert len(files) == 2
    for file in files:
        file.write_bytes(damage(file.read_bytes()))
    assert [run(toy), run(toy)] == [COMPILED, CACHED]


def test_a_kernel_called_with_no_load_survives_damage_too(toy):
    run(toy)
    for file in toy.glob("cache/*/*"):
        file.write_bytes(file.read_bytes()[:20])
    assert run(toy, "from toy.kernels import outer; print(outer())") == ["1"]


def test_a_damaged_ready_mark_is_mended_with_no_compile(toy):
    run(toy)
    [mark] = toy.glob("cache/*/ready")
    mark.write_bytes(b"\xff" * 30)
    assert [run(toy), run(toy)] == [["False", "1", "1"], CACHED]


def test_kernels_run_where_no_cache_can_be_written(toy):
    (toy / "cache").touch()
    assert [run(toy), run(toy)] == [COMPILED, COMPILED]
    assert not (toy / "toy/kernels/__pycache__").exists()


def test_a_full_cache_is_used_where_nothing_can_be_written(toy):
    # File modes would not stop root.
    read_only = (
        "import os, sys\n"
        "def refuse(event, details):\n"
        "    writes = event == 'os.mkdir' or event == 'open' and details[2] & 3\n"
        "    if writes and 'cache' in str(details[0]): raise PermissionError\n"
        "sys.addaudithook(refuse)\n"
    )
    assert [run(toy, read_only + LOAD), run(toy)] == [COMPILED, COMPILED]
    assert run(toy, read_only + LOAD) == CACHED


def test_each_argument_type_and_closure_has_its_own_code(toy):
    script = (
        "from gizmocade import jit\n"
        "def times(n): return jit.compiler('toy.kernels')(lambda x: x * n)\n"
        "both = times(2), times(3)\n"
        "print(*(f(x) for f in both for x in (1, 0.5)))\n"
        "print(sum(len(f.stats.cache_hits) for f in both))"
    )
    answers = ["2", "1.0", "3", "1.5"]
    assert [run(toy, script), run(toy, script)] == [[*answers, "0"], [*answers, "4"]]


def test_two_compiles_at_once_do_the_work_once(toy):
    both = [start(toy, "-m", "gizmocade.jit", "toy.kernels") for _ in range(2)]
    assert sorted(each.communicate()[0] for each in both) == ["", "1 0\n"]


def age(folder, days):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "file").touch()
    os.utime(folder, (time.time() - days * 24 * 3600,) * 2)


def test_only_caches_unused_for_a_month_are_pruned(toy):
    days = {f"old.kernels-{'0' * 16}": 31, f"toy.kernels-{'1' * 16}": 29, "pictures": 400}
    for name in days:
        age(toy / "cache" / name, days[name])
    both = [start(toy, "-c", LOAD) for _ in range(2)]
    assert [each.communicate()[0].split()[1] for each in both] == ["1", "1"]
    assert [(toy / "cache" / name / "file").exists() for name in days] == [False, True, True]


def test_an_old_cache_that_is_in_use_is_not_pruned_by_another_version(toy):
    run(toy)
    age(next(toy.glob("cache/*")), 400)
    assert run(toy, "from gizmocade import jit; print(jit.is_compiled('toy.kernels'))") == ["True"]
    (toy / "toy/units.py").write_text("ONE = 3")
    run(toy)
    (toy / "toy/units.py").write_text("ONE = 1")
    assert run(toy) == CACHED


def test_kernels_that_are_linked_once_keep_only_their_entry_points(toy):
    (toy / "toy/kernels/__init__.py").write_text(LINKED)
    assert [run(toy), run(toy)] == [["False", "13", "1"], ["True", "13", "0"]]
    assert len([file for file in toy.glob("cache/*/*") if file.name != "ready"]) == 1


def test_loading_kernels_that_allocate_nothing_leaves_the_compiler_unloaded(toy):
    (toy / "toy/kernels/__init__.py").write_text(LINKED.replace("True}", 'True, "_nrt": False}'))
    script = f"{LOAD}; import sys; print('numba.np.linalg' in sys.modules)"
    assert run(toy, script) == ["False", "13", "1", "True"]
    assert run(toy, script) == ["True", "13", "0", "False"]
