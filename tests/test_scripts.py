"""Benchmarks and scripts are seldom run, so a move in the source could break one unseen."""

import importlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FILES = [*(ROOT / "benchmarks").glob("*.py"), *(ROOT / "scripts").glob("*.py")]
PEERS = {"pymunk", "pyb2d3"}


@pytest.mark.parametrize("module", sorted(f"{file.parent.name}.{file.stem}" for file in FILES))
def test_it_imports(module):
    try:
        imported = importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name in PEERS:
            pytest.skip(f"needs {error.name}")
        raise
    assert imported.__doc__
