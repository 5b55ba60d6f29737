import pytest

from gizmocade.core.storage.autosave import Autosave
from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files import saving
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.gallery.screen import GalleryScreen
from gizmocade.desktop.gizmoball.wording import bundled_name_of
from gizmocade.gizmoball import Session, boards, edits, load, parse, ranking_of, save
from gizmocade.gizmoball.session import kept
from gizmocade.gizmoball.session.kept import KEPT
from gizmocade.gizmoball.session.past_games import last_games
from tests.desktop.desk import wait_until
from tests.desktop.gizmoball.boards import FLIPPERS, QUICK_GAME
from tests.desktop.gizmoball.editor.user import User
from tests.desktop.gizmoball.play.test_game import scores


def ticks_kept(store):
    return [each.record.summary.ticks for each in KEPT.all(store)]


@pytest.mark.parametrize("text", [QUICK_GAME, FLIPPERS], ids=["table", "machine"])
@pytest.mark.parametrize("chord", ["F5", "F6", "Esc", "Ctrl+W", "Ctrl+Q", "drop"])
def test_every_way_out_keeps_the_game_unasked(chord, text, play, wait, arcade, answers, tmp_path):
    screen = play(text)
    wait(0.1)
    ticks = screen.runner.game.session.ticks
    if chord == "drop":
        (tmp_path / "other.txt").write_text("Square S 1 1")
        screen.open(tmp_path / "other.txt")
    else:
        User(arcade).keys(chord)
    assert screen not in arcade.screens
    assert ticks_kept(arcade.store) == [ticks]


def test_its_table_offers_a_kept_game_which_is_still_ranked(play, wait, arcade, store):
    left = play(QUICK_GAME).runner.game
    wait(0.1)
    arcade.back()
    screen = play(QUICK_GAME + "Title Renamed")
    assert screen.panel.card.headline == "Continue your game"
    wait(1)
    assert screen.runner.game.session.checksum() == left.session.checksum()
    User(arcade).keys("P")
    wait(3)
    assert (scores(store), ticks_kept(store)) == ([200], [])


def test_a_new_game_in_place_of_a_kept_one_asks_and_records_it(play, wait, arcade, answers):
    play(QUICK_GAME)
    wait(0.1)
    arcade.back()
    screen = play(QUICK_GAME)
    answers.append("Restart")
    User(arcade).keys("R")
    assert (screen.runner.game.session.ticks, screen.runner.paused) == (0, False)
    assert [game.record.summary.points for game in last_games(arcade.store)] == [100]
    assert not KEPT.all(arcade.store)


def test_the_gallery_shows_a_kept_game_and_lists_one_whose_file_has_gone(play, wait, arcade, qtbot):
    arcade.push(gallery := GalleryScreen(arcade))
    for board, name in (load("cradle"), "cradle"), (parse(QUICK_GAME), "gone.txt"):
        play("").dismiss()  # waits for the engine
        arcade.push(modes.play_screen(arcade, Opened(board, name)))
        wait(0.1)
        arcade.back()
    qtbot.waitUntil(lambda: all(card.loaded for card in gallery.grid.cards))
    assert [card.source for card in gallery.grid.cards if card.ribbon] == ["cradle"]
    User(arcade).keys("C Return")
    assert (arcade.top.windowTitle(), arcade.top.panel.display.number) == ("gone.txt", "100")


def test_test_runs_start_afresh_and_share_one_place(play, wait, arcade):
    play("").dismiss()
    arcade.push(editor := EditorScreen(arcade, Opened(parse(FLIPPERS), "mine.txt")))
    for _ in range(3):
        editor.run()
        assert not arcade.top.runner.paused
        wait(0.1)
        arcade.back()
    assert [each.record.summary.is_test_run for each in KEPT.all(arcade.store)] == [True]


def test_a_kept_game_that_is_damaged_is_set_aside(play, wait, arcade, answers, qtbot):
    play(QUICK_GAME)
    wait(0.1)
    arcade.back()
    [(slot, value, _)] = arcade.store.saves(KEPT.prefix)
    value["replay"]["keyframes"][-1][-1] = "AAAA"
    arcade.store.save(slot, value)
    answers.append("OK")
    assert not play(QUICK_GAME).runner.paused
    assert len(arcade.store.saves("damaged/")) == 1


def test_rewinding_loses_nothing_until_the_game_is_played_on(play, wait, arcade, store):
    screen = play(QUICK_GAME)
    wait(0.2)
    timeline = screen.runner.game.timeline
    end = timeline.position
    User(arcade).keys(", , , .")
    assert (timeline.position, timeline.length, screen.runner.paused) == (end - 2, end, True)
    assert screen.bar.isVisible()
    User(arcade).keys("Home End P")
    wait(3)
    assert scores(store) == [200]
    User(arcade).keys("Home . P")
    wait(3)
    assert screen.view.banner.lines[:2] == ["200 points", "Practice is not ranked"]
    assert (scores(store), len(last_games(store))) == ([200], 2)


def test_a_saved_game_opens_paused_as_practice_on_its_own_table(
    play, wait, arcade, tmp_path, monkeypatch, qtbot
):
    path, table = tmp_path / "saved.txt", load("supernova")
    monkeypatch.setattr(saving, "ask_to_save", lambda *_, **__: path)
    arcade.store.add_score(ranking_of(table), 777)
    arcade.push(gallery := GalleryScreen(arcade))
    left = play(table).runner.game.simulation
    User(arcade).keys("Space")
    wait(2)
    User(arcade).keys("Ctrl+S Esc")
    qtbot.waitUntil(lambda: gallery.grid.cards[-1].loaded)
    card, story = gallery.grid.cards[-1], boards.description("supernova")
    assert (card.title, card.ribbon[0], card.best) == (card.source.name, "Saved game", 777)
    assert card.remark == "A game of Supernova, saved with 0 points"
    gallery.open(path)
    screen = arcade.top
    assert (screen.panel.card.headline, screen.runner.paused) == ("Saved game", True)
    assert "It is practice, and is not ranked" in screen.panel.card.lines
    assert screen.runner.game.simulation.ball("Ball") == left.ball("Ball") != table["Ball"]
    assert (screen.panel.ranks.scores[0].points, screen.panel.story) == (777, story)
    User(arcade).keys("R")
    session = screen.runner.game.session
    assert (session.board, session.simulation.score, session.practice) == (table, 0, False)
    assert len(KEPT.all(arcade.store)) == 1  # the ranked game that the file was saved from


def test_building_from_here_gives_an_ordinary_board(play, wait, arcade):
    play(QUICK_GAME)
    wait(0.1)
    User(arcade).keys("F6")
    assert arcade.top.document.board.saved_game is None


def test_each_bundled_board_is_known_in_a_saved_game():
    names = boards.bundled_names()
    assert [bundled_name_of(load(name)) for name in names] == names


@pytest.mark.display
def test_a_killed_game_is_kept(desk, store):
    desk.launch("gizmoball", "play", "binary-counter")
    [seen] = wait_until(lambda: ticks_kept(store), "a save")
    wait_until(lambda: ticks_kept(store) > [seen], "a later save")
    desk.program.kill()
    desk.program.wait()
    [kept] = KEPT.all(store)
    assert kept.record.replay().session_at().ticks == kept.record.summary.ticks > seen


def test_playing_on_from_an_earlier_tick_keeps_the_ranked_game(play, wait, arcade, store):
    timeline = play(QUICK_GAME).runner.game.timeline
    wait(0.2)
    left = timeline.length
    User(arcade).keys("Home P")
    wait(3)
    assert (ticks_kept(store), scores(store)) == ([left], [])
    assert last_games(store)[0].record.summary.is_practice
    User(arcade).keys("C Return P")
    wait(3)
    assert (ticks_kept(store), scores(store)) == ([], [200])


def test_only_a_new_game_drops_the_oldest_kept_one_and_says_so(play, wait, arcade, monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 1)
    monkeypatch.setattr(arcade, "notify", (said := []).append)
    for size in 20, 21:
        play(f"Size {size} 20\nTitle Machine {size}")
        wait(0.1)
        User(arcade).keys("C Return" if size == 21 else "Esc")
    assert (arcade.top.windowTitle(), len(KEPT.all(arcade.store)), said) == ("Machine 20", 2, [])
    arcade.back()
    play("Size 22 20")
    assert [each.record.summary.title for each in KEPT.all(arcade.store)] == ["Machine 21"]
    assert said == ["To make room, the oldest kept game is dropped: Machine 20, 0 s played"]


def test_editing_a_saved_game_does_not_lose_it(play, arcade, monkeypatch, tmp_path):
    play("").dismiss()
    save(Session(parse(QUICK_GAME)).to_board(), path := tmp_path / "saved.txt")
    text, opened = path.read_text(), Opened.in_file(load(path), path)
    game = opened.board.saved_game
    arcade.push(editor := EditorScreen(arcade, opened))
    document, edit = editor.document, edits.Become(parse(FLIPPERS))
    document.attempt(edit)
    assert document.as_kept().saved_game is game
    document.abandon()
    assert document.board.saved_game is game
    document.do("Change it all", edit)
    monkeypatch.setattr(saving, "ask", lambda *_: saving.CANCEL)
    assert (editor.save(), path.read_text()) == (False, text)
    document.undo()
    assert editor.save()
    assert path.read_text() == text


@pytest.mark.parametrize("keys", ["P , . .", "-"])
def test_a_key_that_makes_a_game_practice_first_keeps_it_ranked(keys, play, wait, arcade):
    screen = play(QUICK_GAME)
    wait(0.1)
    User(arcade).keys(keys)
    wait(0.1)
    assert screen.runner.game.session.practice
    ranked = [each.record.summary for each in KEPT.all(arcade.store)]
    assert [each.points for each in ranked if not each.is_practice] == [100]


def test_a_table_never_shows_the_last_game_of_another(play, wait, arcade):
    play(QUICK_GAME)
    wait(3)
    arcade.back()
    screen = play("Lives 3\nBall B 5 5 0 0")
    User(arcade).keys("V")
    assert arcade.top is screen


def test_a_machine_is_stored_whole_by_the_time_that_it_is_left(play, wait, arcade, monkeypatch):
    monkeypatch.setattr(Autosave, "save_soon", lambda *_: None)  # as if the disk were slow
    screen = play(FLIPPERS)
    wait(0.1)
    ticks = screen.runner.game.session.ticks
    arcade.back()
    assert [each.record.summary.ticks for each in KEPT.all(arcade.store)] == [ticks]
