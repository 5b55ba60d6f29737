"""Everything that a kernel package's machine code depends on, found without importing it.

numba compiles a callee or a constant from another file into the caller, and its own cache does
not notice when that file changes.
"""

import hashlib
import importlib.util
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

_COMPILERS = ("numba", "llvmlite", "numpy")

# This runs at every start, where parsing the sources would take many times as long.
_IMPORT = re.compile(r"\n *(?:from ([\w.]+) )?import (\([^)]*|.*)")
_NAME = re.compile(r"[\w.]+")
_COMMENT = re.compile(r"#.*")


def fingerprint(package: str) -> str:
    """A short text that changes with the sources, the compilers or numba's settings."""
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    installed = [(str(file), file.stat().st_mtime_ns) for file in map(_origin, _COMPILERS)]
    digest = hashlib.sha256(ascii((sys.version, settings, installed)).encode())
    for module, source in sorted(sources(package).items()):
        digest.update(f"{module}\0{source}\0".encode())
    return digest.hexdigest()[:16]


def sources(package: str) -> dict[str, str]:
    """The text of a package's modules and of all that they import from the same project."""
    project = package.partition(".")[0]
    root = _origin(project).parent.parent
    waiting = [
        ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        for file in root.joinpath(*package.split(".")).rglob("*.py")
    ]
    seen, found = set(), {}
    while waiting:
        module = waiting.pop()
        if module in seen or module.partition(".")[0] != project:
            continue
        seen.add(module)
        path = root.joinpath(*module.split("."))
        is_package = path.is_dir()
        try:
            source = (path / "__init__.py" if is_package else path.with_suffix(".py")).read_bytes()
        except (FileNotFoundError, NotADirectoryError):  # a name in a module, not a module
            continue
        found[module] = source.decode()
        parent = module if is_package else module.rpartition(".")[0]
        waiting += _imports(found[module], parent, root)
    return found


def _imports(source: str, parent: str, root: Path) -> Iterator[str]:
    """The full name of everything in a source's import statements that may be a module."""
    for origin, names in _IMPORT.findall("\n" + _COMMENT.sub("", source)):
        if not origin:
            yield from _NAME.findall(names)
            continue
        module = importlib.util.resolve_name(origin, parent)
        yield module
        if root.joinpath(*module.split(".")).is_dir():
            yield from (f"{module}.{name}" for name in _NAME.findall(names))


def _origin(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}")
    return Path(spec.origin)
