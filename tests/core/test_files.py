import errno
import os

import pytest

from gizmocade.core.files import MEGABYTE, FileError, create_new, read_text, write_file
from gizmocade.core.text import counted, printable


def test_a_byte_order_mark_is_dropped(tmp_path):
    (tmp_path / "a").write_bytes("\ufeffcafé\r\n".encode())
    assert read_text(tmp_path / "a", limit_mb=1) == "café\r\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [("é".encode("utf-16"), "not UTF-8"), (b"x" * (MEGABYTE + 1), "1 MB"), (None, "no such file")],
    ids=["encoding", "size", "missing"],
)
def test_an_unreadable_file_names_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "a").write_bytes(content)
    with pytest.raises(FileError, match=cause):
        read_text(tmp_path / "a", limit_mb=1)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(FileError, match="no space left"):
        write_file(tmp_path / "a", "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a", "old")]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_writing_keeps_a_link_and_the_mode(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", "new")
    assert (tmp_path / "real").read_text() == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_control_characters_are_spelled_out():
    assert printable("é\x1b[2J\n") == "é\\x1b[2J\\n"


def test_counts_agree_with_their_nouns():
    assert [counted(n, "ball") for n in (0, 1, 2000)] == ["0 balls", "1 ball", "2,000 balls"]


def test_only_the_first_to_create_a_file_gets_it(tmp_path):
    path = tmp_path / "game"
    assert create_new(path)
    path.write_text("mine")
    assert not create_new(path)
    assert path.read_text() == "mine"
    with pytest.raises(FileError, match="cannot write"):
        create_new(tmp_path / "no folder" / "game")
