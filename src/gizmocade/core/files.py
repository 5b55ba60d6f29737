"""Reading and writing users' files, with errors that they can act on."""

import errno
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gizmocade.core.errors import GizmocadeError

MEGABYTE = 1024 * 1024
_RICH_TEXT = (
    "it is RTF, the rich text that TextEdit and WordPad save, with fonts and layout among the "
    "words; save it again as plain text (in TextEdit, choose Format > Make Plain Text)"
)


class FileError(GizmocadeError):
    """A file could not be read or written."""

    line = 0
    """Where the fault is, counted from 1. It is 0 if it is in no one place."""

    def __init__(self, action: str, path: Path, reason: str) -> None:
        super().__init__(f"cannot {action} {path}: {reason}")
        self.reason = reason


class NotTextError(FileError):
    """A file is not plain text in the encoding that it should have."""

    def __init__(self, path: Path, line: int, reason: str) -> None:
        super().__init__("read", path, reason)
        self.line = line


@contextmanager
def as_file_error(action: str, path: Path) -> Iterator[None]:
    """Turn an OSError in the block into "cannot ACTION PATH", with the system's reason."""
    try:
        yield
    except OSError as error:
        raise FileError(action, path, reason_of(error)) from error


def reason_of(error: OSError) -> str:
    """The system's words for an error, fit to end a message."""
    return (error.strerror or str(error)).lower()


def read_text(
    path: Path, *, limit_mb: int, encoding_of: Callable[[bytes], str] = lambda _: "UTF-8"
) -> str:
    """The text of a file, without its byte order mark and with its own line ends."""
    with as_file_error("read", path), path.open("rb") as file:
        data = file.read(limit_mb * MEGABYTE + 1)
    if len(data) > limit_mb * MEGABYTE:
        raise FileError("read", path, f"it is over the limit of {limit_mb} MB")
    if data.startswith(b"{\\rtf"):
        raise NotTextError(path, 1, _RICH_TEXT)
    encoding = encoding_of(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        at = error.start if isinstance(error, UnicodeDecodeError) else 0
        raise NotTextError(path, *_why_not_text(data, at, encoding)) from error


def _why_not_text(data: bytes, at: int, encoding: str) -> tuple[int, str]:
    """The line, and the cause and remedy, of a failure to decode the byte at `at`."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        cause = "damaged UTF-16" if encoding == "UTF-16" else 'UTF-16 ("Unicode"), not UTF-8'
        return 1, f"it is {cause}; save it again as UTF-8"
    if b"\0" in data or data.startswith(b"\x89PNG"):
        return 0, f"it is not {encoding} text; if it is text, save it again as UTF-8"
    lines = data[: at + 1].splitlines()
    return len(lines), (
        f"it is not {encoding} text: line {len(lines)} has the byte 0x{data[at]:02X} in column "
        f'{len(lines[-1])}, as a letter in Latin-1 or "ANSI" would; save it again as UTF-8'
    )


def write_file(path: Path, content: str | bytes) -> None:
    """Replace a file all at once: if anything fails, the old one stays whole."""
    data = content.encode() if isinstance(content, str) else content
    with as_file_error("write", path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), data)


def create_new(path: Path) -> bool:
    """Make an empty file, unless it exists. Of programs that try at once, only one gets True."""
    with as_file_error("write", path), suppress(FileExistsError):
        path.touch(exist_ok=False)
        return True
    return False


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
