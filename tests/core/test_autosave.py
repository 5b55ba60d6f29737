import threading
from contextlib import closing

from gizmocade.core.records import RecordFormat
from gizmocade.core.storage import SavedGames, Store
from gizmocade.core.storage.autosave import Autosave
from tests.desktop.desk import wait_until

GAMES = SavedGames("test/", RecordFormat("a test"), lambda fields: fields["n"])


def saved(store):
    return [each.record for each in GAMES.all(store)]


def test_a_slow_write_holds_nothing_up_and_only_the_newest_follows_it(store):
    autosave, started, release, asked = (
        Autosave(GAMES, store),
        threading.Event(),
        threading.Event(),
        [],
    )

    def snapshot(n):
        asked.append(n)
        started.set()
        release.wait()
        return {"n": n}

    autosave.save_soon(lambda: snapshot(0))
    started.wait()
    for n in (1, 2, 3):
        autosave.save_soon(lambda n=n: snapshot(n))
    release.set()
    wait_until(lambda: saved(store) == [3])
    assert asked == [0, 3]
    autosave.save(None)
    assert saved(store) == []


def test_with_no_disk_the_user_is_told_and_the_game_is_kept_in_memory(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    autosave = Autosave(GAMES, store)
    autosave.save_soon(lambda: {"n": 1})
    assert "Cannot write" in wait_until(store.take_notices)[0]
    autosave.save_soon(lambda: {"n": 2})
    wait_until(lambda: saved(store) == [2])
    assert store.take_notices() == []
    store.close()


def test_a_store_that_has_gone_into_memory_keeps_one_save_of_the_game(tmp_path):
    (blocker := tmp_path / "file").touch()
    with closing(Store(blocker / "home")) as store:
        autosave = Autosave(GAMES, store)
        autosave.save(lambda: {"n": 1})
        blocker.unlink()  # the disk is back, but the store goes on in memory
        before = autosave.slot
        autosave.save_soon(lambda: {"n": 2})
        wait_until(lambda: autosave.slot != before)
        assert saved(store) == [2]
        autosave.save(None)
        assert (saved(store), len(store.take_notices())) == ([], 1)


def test_a_damaged_file_that_a_background_save_meets_leaves_one_save(tmp_path):
    (tmp_path / "gizmocade.sqlite").write_bytes(b"no database" * 100)
    with closing(Store(tmp_path)) as store:
        autosave = Autosave(GAMES, store)
        autosave.save_soon(lambda: {"n": 1})
        assert "damaged" in wait_until(store.take_notices)[0]
        autosave.save(lambda: {"n": 2})
        assert saved(store) == [2]
