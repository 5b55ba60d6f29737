"""Reading and writing users' files, with errors that they can act on."""

import errno
import os
import stat
from collections.abc import Callable
from pathlib import Path

from gizmocade.core.errors import GizmocadeError

MEGABYTE = 1024 * 1024


class FileError(GizmocadeError):
    """A file could not be read or written."""

    def __init__(self, action: str, path: Path, reason: str) -> None:
        super().__init__(f"cannot {action} {path}: {reason}")
        self.reason = reason


def read_text(
    path: Path, *, limit_mb: int, encoding_of: Callable[[bytes], str] = lambda _: "UTF-8"
) -> str:
    """The text of a file, without its byte order mark and with its own line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_mb * MEGABYTE + 1)
    except OSError as error:
        raise FileError("read", path, _reason(error)) from error
    if len(data) > limit_mb * MEGABYTE:
        raise FileError("read", path, f"it is over the limit of {limit_mb} MB")
    encoding = encoding_of(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        reason = f"it is not {encoding} text; if it is text, save it again as UTF-8"
        raise FileError("read", path, reason) from error


def write_file(path: Path, content: str | bytes) -> None:
    """Replace a file all at once: if anything fails, the old one stays whole."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise FileError("write", path, _reason(error)) from error


def check_folder_of(path: Path) -> None:
    """Refuse now a file that would fail to be written only when all the work is done."""
    try:
        path.absolute().parent.stat()
    except OSError as error:
        raise FileError("write", path, "its folder cannot be found") from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only")
    draft = target.with_name(f".gizmocade-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
