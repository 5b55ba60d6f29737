import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from gizmocade.core.storage import Store, database

# Format 1, exactly as released.
FORMAT_1 = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE saves (slot TEXT PRIMARY KEY, value TEXT NOT NULL, time REAL NOT NULL);
CREATE TABLE scores (id INTEGER PRIMARY KEY, ranking TEXT NOT NULL, points INTEGER NOT NULL,
                     detail TEXT NOT NULL, time REAL NOT NULL);
CREATE INDEX best_first ON scores (ranking, points DESC, id);
INSERT INTO settings VALUES ('sound/muted', 'true');
INSERT INTO saves VALUES ('game/1', '{"moves": "uu"}', 5.0);
INSERT INTO scores VALUES (1, 'table', 70, '{"round": 9}', 6.0);
PRAGMA user_version = 1;
"""


def write_database(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "gizmocade.sqlite")) as connection:
        connection.executescript(script)
    return home / "gizmocade.sqlite"


def points(store, ranking="table"):
    return [score.points for score in store.top_scores(ranking, 1000)]


def test_a_released_file_opens_whole(home, store):
    write_database(home, FORMAT_1)
    assert store.setting("sound/muted", False) is True
    assert store.saves("game/") == [("game/1", {"moves": "uu"}, 5.0)]
    assert store.top_scores("table") == [(70, {"round": 9}, 6.0)]
    assert store.take_notices() == []


def test_a_setting_of_the_wrong_type_gives_the_default(store):
    store.set_setting("speed", "fast")
    assert store.setting("speed", 4) == 4


def test_of_equal_scores_the_older_ranks_higher(store):
    assert [store.add_score("table", each) for each in (10, 30, 10, 20)] == [1, 1, 3, 2]
    assert points(store) == [30, 20, 10, 10]


@pytest.mark.parametrize("name", ["'; DROP TABLE scores; --", "100%_", "caf\udce9", "a\0b"])
def test_names_stay_text(store, name):
    store.add_score("other", 1)
    store.add_score(name, 2, {"name": name})
    assert [(s.points, s.detail) for s in store.top_scores(name)] == [(2, {"name": name})]
    assert len(store.rankings(name)) == 1
    assert store.take_notices() == []


def test_saves_come_newest_first_and_can_be_set_aside(store):
    for slot in ("game/a", "game/b", "other/c", "game/a"):
        store.save(slot, slot)
    assert [save.slot for save in store.saves("game/")] == ["game/a", "game/b"]
    store.set_aside("game/a", "bad moves")
    store.discard("game/b")
    assert store.saves("game/") == []
    assert [save.value for save in store.saves("damaged/")] == ["game/a"]
    assert "bad moves" in store.take_notices()[0]


def test_copies_running_at_once_lose_nothing(store):
    script = (
        "from gizmocade.core.storage import Store\n"
        "store = Store()\n"
        "for points in range(25): store.add_score('table', points)\n"
        "assert not store.take_notices()"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert sorted(points(store)) == sorted([*range(25)] * 3)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda _: b"not a database" * 99, id="all of it"),
        pytest.param(lambda data: data[:4096].ljust(len(data), b"\xff"), id="past the first page"),
        pytest.param(lambda data: data[:5000], id="cut short"),
        pytest.param(lambda data: data.replace(b"round", b"r\xffund"), id="a value"),
        pytest.param(lambda data: data.replace(b"detail", b"retail"), id="a column's name"),
        pytest.param(lambda data: data.replace(b"TABLE sav", b"T\xffBLE sav"), id="a table"),
        pytest.param(lambda data: data[:60] + bytes(4) + data[64:], id="its format"),
    ],
)
def test_a_damaged_file_is_set_aside_with_a_message(home, store, damage):
    file = write_database(home, FORMAT_1)
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    assert points(store) == []
    store.add_score("table", 5)
    [aside] = home.glob("*.damaged-*")
    assert aside.read_bytes() == damaged
    assert str(aside) in store.take_notices()[0]
    assert points(Store(home)) == [5]


def test_two_copies_set_a_damaged_file_aside_once_and_share_the_new_one(home, store):
    file, other = write_database(home, FORMAT_1), Store(home)
    assert points(store) == points(other) == [70]
    with file.open("r+b") as opened:
        opened.write(b"x" * 200)
    for copy, score in ((store, 1), (other, 2), (store, 3)):
        copy.add_score("table", score)
    assert points(Store(home)) == [3, 2, 1]
    assert len(list(home.glob("*.damaged-*"))) == 1
    assert other.take_notices() == []


def test_a_damaged_time_can_still_be_shown(home, store):
    write_database(home, FORMAT_1 + "UPDATE saves SET time = 1e300; UPDATE scores SET time = 'x';")
    assert (store.saves("game/")[0].time, store.top_scores("table")[0].time) == (0, 0)


def test_a_newer_file_is_left_alone(home, store):
    file = write_database(home, FORMAT_1 + "PRAGMA user_version = 99;")
    before = file.read_bytes()
    store.add_score("table", 5)
    assert points(store) == [5]
    assert "newer Gizmocade" in store.take_notices()[0]
    assert file.read_bytes() == before


def test_play_goes_on_where_no_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    store.set_setting("speed", 6)
    assert store.setting("speed", 4) == 6
    [notice] = store.take_notices()
    assert "You can play on" in notice


@pytest.mark.skipif(sys.platform == "win32", reason="needs file size limits")
def test_on_a_full_disk_old_scores_still_show_and_stay_whole(home, store):
    write_database(home, FORMAT_1)
    script = (
        "import resource\n"
        "from gizmocade.core.storage import Store\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))\n"
        "store = Store()\n"
        "print(store.add_score('table', 5), *store.take_notices())"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.startswith("2 Cannot write")
    assert points(store) == [70]


def test_two_saves_that_replace_one_are_both_kept(store):
    store.save("game/start", 0)
    store.save("game/mine", 1, replacing="game/start")
    store.save("game/yours", 2, replacing="game/start")
    assert [save.slot for save in store.saves("game/")] == ["game/yours", "game/mine"]


@pytest.fixture(params=["odd name", "long form", "network share"])
def unusual_home(request, tmp_path):
    if request.param == "odd name":
        yield tmp_path / "50%25 #1 & é"
    elif sys.platform != "win32":
        pytest.skip("only Windows has such paths")
    elif request.param == "long form":
        yield Path(rf"\\?\{tmp_path}\home")
    elif share := os.environ.get("GIZMOCADE_SHARE"):
        with tempfile.TemporaryDirectory(dir=share + os.sep) as folder:
            yield Path(folder)
    else:
        pytest.skip("GIZMOCADE_SHARE names no network share to write in")


def test_a_sound_file_that_is_busy_is_never_taken_for_damaged(unusual_home, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_OTHER_COPY", 0.01)
    file = write_database(unusual_home, FORMAT_1)
    with closing(sqlite3.connect(file)) as other, closing(Store(unusual_home)) as store:
        other.execute("BEGIN IMMEDIATE")
        store.add_score("table", 5)
        assert points(store) == [70, 5]
        [notice] = store.take_notices()
    assert "database is locked" in notice
    assert list(unusual_home.iterdir()) == [file]
