import ast
import importlib.util
from pathlib import Path

import pytest

import gizmocade
from gizmocade.jit.fingerprint import fingerprint, sources

ROOT = Path(gizmocade.__file__).parent
PACKAGES = [".".join(each.relative_to(ROOT.parent).parts) for each in ROOT.rglob("kernels")]


def is_module(name):
    try:
        return name.startswith("gizmocade") and importlib.util.find_spec(name)
    except ModuleNotFoundError:
        return False


def parsed_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("package", PACKAGES)
def test_it_covers_every_import_that_pythons_parser_sees(package):
    found = sources(package)
    imported = {name for source in found.values() for name in parsed_imports(source)}
    assert "gizmocade.jit.dispatcher" in imported
    assert set(filter(is_module, imported)) <= found.keys()


def test_it_covers_a_constant_from_the_model():
    found = sources("gizmocade.gizmoball.physics.kernels")
    assert any("\nMAX_SPEED = " in source for source in found.values())


def test_it_covers_numbas_settings(monkeypatch):
    before = fingerprint(PACKAGES[0])
    monkeypatch.setenv("NUMBA_OPT", "1")
    assert fingerprint(PACKAGES[0]) != before
