"""The files that hold a kernel package's machine code.

Damaged machine code would crash or give wrong results, so each file starts with a checksum. One
that fails it counts as missing, and is compiled and written again.
"""

import os
import re
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from gizmocade.core.folders import cache_folder
from gizmocade.jit.fingerprint import fingerprint

READY = "ready"
"""The file that lists the others that a load needs."""

_CHECKSUM_SIZE = 4
_KEPT_UNUSED = 30 * 24 * 3600  # s
_FOLDER_NAME = re.compile(r"[\w.]+-[0-9a-f]{16}")


class KernelCache:
    """Named pieces of data in one folder. A full or read-only disk costs at most a compile."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._needed: set[str] = set()

    def fetch(self, name: str) -> bytes | None:
        """The data kept under a name, or None if it is missing or damaged."""
        try:
            content = (self.folder / name).read_bytes()
        except OSError:
            return None
        checksum, data = content[:_CHECKSUM_SIZE], content[_CHECKSUM_SIZE:]
        return data if checksum == _checksum(name, data) else None

    def keep(self, name: str, data: bytes) -> None:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(_checksum(name, data) + data)

    def require(self, name: str) -> None:
        """Count a name among those that a load needs."""
        self._needed.add(name)

    def mark_complete(self) -> None:
        """Record that what this process has required is all that a load needs."""
        if not self.is_complete():
            self.keep(READY, " ".join(sorted(self._needed)).encode())

    def is_complete(self) -> bool:
        """Whether everything that a load needs is there and whole."""
        names = self.fetch(READY)
        return names is not None and all(map(self.fetch, names.decode().split()))


@cache
def cache_for(package: str) -> KernelCache:
    """A package's cache. Any change to what it is compiled from gives it a new folder."""
    folder = cache_folder() / f"{package}-{fingerprint(package)}"
    with suppress(OSError):
        os.utime(folder)  # before anything is read, so that no other version prunes it meanwhile
    return KernelCache(folder)


def prune(keep: Path) -> None:
    """Remove the caches beside this one that no version has used for a month.

    It takes no lock. At worst, a version that starts at that instant misses files and compiles.
    """
    import shutil  # which a start-up that only asks `is_compiled` can do without

    with suppress(OSError):
        for folder in keep.parent.iterdir():
            if folder != keep and _FOLDER_NAME.fullmatch(folder.name) and _is_unused(folder):
                shutil.rmtree(folder, ignore_errors=True)


def _is_unused(folder: Path) -> bool:
    try:
        return time.time() - folder.stat().st_mtime > _KEPT_UNUSED
    except OSError:  # another process has just pruned it
        return False


def _checksum(name: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(_CHECKSUM_SIZE)
