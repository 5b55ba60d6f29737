import pytest
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QApplication

from gizmocade import jit
from gizmocade.desktop.gizmoball import entry, poster
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files import recent
from gizmocade.desktop.gizmoball.gallery import board_cards, thumbnails
from gizmocade.desktop.gizmoball.gallery.board_cards import fitted
from gizmocade.desktop.gizmoball.gallery.card import Card
from gizmocade.desktop.gizmoball.gallery.screen import GalleryScreen
from gizmocade.desktop.gizmoball.play.screen import PlayScreen
from gizmocade.desktop.input.layout import _SCAN_CODES
from gizmocade.gizmoball import bundled_names, parse
from gizmocade.gizmoball.boards import description, read_bundled
from gizmocade.gizmoball.session.scores import ranking_of
from tests.desktop.gizmoball.boards import QUICK_GAME


@pytest.fixture
def gallery(arcade, tmp_path, store):
    (tmp_path / "mine.txt").write_text(QUICK_GAME)
    (tmp_path / "broken.txt").write_bytes(b"\xff\xfe")
    for name in ("broken.txt", "mine.txt"):
        recent.remember(store, tmp_path / name)
    store.add_score(ranking_of(parse(QUICK_GAME)), 700)
    arcade.push(entry.first_screen(arcade))
    return arcade.top


def test_it_shows_bundled_boards_then_recent_files_with_their_best_scores(gallery, qtbot):
    *bundled, mine, broken = cards = gallery.grid.cards
    qtbot.waitUntil(lambda: all(card.loaded for card in cards), timeout=100_000)
    assert [card.source for card in bundled] == bundled_names()
    assert all(card.board and card.remark for card in bundled)
    assert (mine.title, mine.best) == ("mine.txt", 700)
    assert (broken.title, broken.board) == ("broken.txt", None)


@pytest.mark.parametrize(
    ("key", "screen"), [(Qt.Key.Key_Return, PlayScreen), (Qt.Key.Key_E, EditorScreen)]
)
def test_the_keyboard_opens_a_board_and_comes_back_to_it(key, screen, gallery, arcade, qtbot):
    for press in (Qt.Key.Key_End, Qt.Key.Key_Left, key):
        qtbot.keyClick(arcade.focusWidget(), press)
    assert isinstance(arcade.top, screen)
    assert "mine.txt" in arcade.windowTitle()
    arcade.back()
    assert gallery.grid.current.name == "mine.txt"
    assert gallery.grid.hasFocus()


def test_a_card_opens_its_own_board_whatever_files_lie_about(gallery, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / gallery.grid.current).write_text("Square S 1 1")
    gallery.edit()
    assert gallery.arcade.top.document.board == read_bundled(bundled_names()[0]).board


def test_the_keypads_enter_and_russian_letters_reach_the_key_table(arcade, qtbot):
    arcade.push(gallery := GalleryScreen(arcade))
    qtbot.keyClick(gallery.grid, Qt.Key.Key_Enter, Qt.KeyboardModifier.KeypadModifier)
    assert isinstance(arcade.top, PlayScreen)
    arcade.back()
    e, plain = _SCAN_CODES["E"], Qt.KeyboardModifier.NoModifier
    press = QKeyEvent(QEvent.Type.KeyPress, 0x423, plain, e, e, 0, "\u0443")
    QApplication.sendEvent(gallery.grid, press)
    assert isinstance(arcade.top, EditorScreen)


def test_a_card_shows_its_files_description(arcade, tmp_path):
    (path := tmp_path / "mine.txt").write_text("Description Mind the <gap>\nWall W 1 1 5 5")
    card = Card(path)
    card.load(arcade.store, [])
    assert card.remark == f"Your file, in {tmp_path.name}. Mind the <gap>"


def test_a_tall_table_fills_the_width_of_its_card(arcade):
    (card := Card("kraken")).load(arcade.store, [])
    image = card.picture(QSize(240, 150), 1).toImage()
    for x in 35, 205:
        assert max(image.pixelColor(x, y).value() for y in range(150)) > 128


def test_a_remark_is_whole_if_it_fits_and_else_cut_at_a_word(qapp):
    room, remark = QRectF(0, 0, 300, 60), description("kraken")
    assert fitted(remark, room) == remark
    assert fitted("word " * 500, room).endswith("word…")


def test_the_poster_is_a_square_picture(qapp):
    assert QImage(str(poster.PICTURE)).size() == QSize(640, 640)


def test_files_with_one_title_are_told_apart(arcade, tmp_path):
    for name in "a.txt", "b.txt":
        (tmp_path / name).write_text("Title Same\nSquare S 1 1")
        (card := Card(tmp_path / name)).load(arcade.store, [])
        assert (card.title, card.remark) == ("Same", f"{name}, in {tmp_path.name}.")


def test_compiled_physics_waits_for_the_cards(arcade, qtbot, monkeypatch):
    gallery, loaded = GalleryScreen(arcade), []
    monkeypatch.setattr(jit, "is_compiled", lambda _: True)
    monkeypatch.setattr(f"{GalleryScreen.__module__}.warm_up", pytest.fail)
    monkeypatch.setattr(
        board_cards, "warm_up", lambda _: loaded.append({c.loaded for c in gallery.grid.cards})
    )
    arcade.push(gallery)
    qtbot.waitUntil(lambda: bool(loaded), timeout=100_000)
    assert loaded[0] == {True}


def test_words_grow_with_a_large_window(gallery, arcade):
    arcade.resize(2600, 1500)
    QApplication.processEvents()
    assert gallery.grid.unit == 2
    assert gallery._continue_button.font().pixelSize() == gallery._remark.font().pixelSize() == 28


def test_the_list_of_replays_steps_through_the_tables(gallery, arcade, qtbot):
    gallery.list_replays()
    table, first = list(arcade.top.widgets)[:2]
    assert (table.value(), first.name) == ("Kraken", "None yet")
    qtbot.keyClick(arcade.focusWidget(), Qt.Key.Key_Left)
    assert (table.value(), first.name) == ("mine.txt", "1.  700")


def test_the_next_start_has_a_picture_before_its_board_is_read(arcade, tmp_path, monkeypatch):
    monkeypatch.setattr(thumbnails, "cache_folder", lambda: tmp_path)
    size = QSize(240, 150)
    assert Card("cradle").picture(size, 1).isNull()
    for _ in range(2):
        (card := Card("cradle")).load(arcade.store, [])
        drawn = card.picture(size, 1).toImage()
        assert Card("cradle").picture(size, 1).toImage() == drawn
        (tmp_path / "thumbnails" / "cradle.png").write_bytes(b"damaged")
        assert Card("cradle").picture(size, 1).isNull()
