import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.lightbike.debug.game_list import GameListScreen, screen_for
from gizmocade.desktop.lightbike.replay import RoundReplayScreen
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.shares import ShareCounter
from gizmocade.lightbike.review.games import replay_files
from gizmocade.lightbike.session.replay_file import parse_replay, read_replay
from tests.lightbike.review.saved import save_match


@pytest.fixture
def folder(tmp_path):
    return save_match(tmp_path / "games")


def test_a_lost_game_opens_on_its_losing_move(visitor, folder, qtbot):
    visitor.arcade.push(games := GameListScreen(visitor.arcade, replay_files(folder)))
    qtbot.waitUntil(lambda: games.summary.text() == "2 games: lost 1, drawn 0, won 1")
    visitor.press("B Home")
    assert (games.heading.text(), games.chosen.game.path.stem) == ("mine", "game-0002")
    visitor.press("Return")
    screen, panel = visitor.arcade.top, visitor.arcade.top.panel
    qtbot.waitUntil(lambda: panel.move_made.text() == "Turn 3: north (1)", timeout=100_000)
    assert panel.advice.text() == "Champion: east (2)"
    assert panel.blunder.text().startswith("Losing move: turn 3")
    assert [each.text() for each in panel.cells] == ["6 cells", "2 cells"]
    assert [arrow.heading for arrow in screen.arena.arrows] == [Heading.RIGHT, Heading.UP]
    assert " ms" in panel.time.text()

    visitor.press("Left C")
    assert "\n##1      #\n" in panel.log.toPlainText()
    assert QApplication.clipboard().text() == panel.log.toPlainText() + "\n"
    visitor.press("H")
    assert QApplication.clipboard().text().count("10 6") == 2
    qtbot.mouseClick(panel.odds, Qt.MouseButton.LeftButton, pos=QPoint(1, 5))
    assert screen.game.ticks == 0
    visitor.press("B")
    assert (panel.name.text(), panel.log.toPlainText(), panel.blunder.text()) == ("theirs", "", "")
    visitor.press("A")
    assert visitor.arcade.top is games


def test_damaged_notes_do_not_keep_a_game_from_opening(visitor, folder):
    path = folder / "game-0002.json"
    path.with_suffix(".turns").write_text("{")
    visitor.arcade.push(screen := screen_for(visitor.arcade, read_replay(path), path))
    assert (screen.panel.name.text(), screen.panel.time.text()) == ("mine", "Not recorded")
    assert screen.panel.log.toPlainText().count("10 6") == 4
    assert screen.panel.trouble.text().startswith("Cannot open game-0002.turns")


def test_without_notes_a_bot_is_not_said_to_have_printed_nothing(visitor, folder):
    for name, words in [("game-0002.json", "Nothing"), ("kept.json", "Not known")]:
        path = (folder / "game-0002.json").rename(folder / name)
        visitor.arcade.push(screen := screen_for(visitor.arcade, read_replay(path), path))
        visitor.press("B")
        assert (screen.panel.log.toPlainText(), screen.panel.log.placeholderText()) == ("", words)
    assert "no kept.turns" in screen.panel.trouble.text()


def test_territory_is_found_once_for_a_turn(visitor, folder, qtbot, monkeypatch):
    floods, grids, path = [], ShareCounter.grids, folder / "game-0001.json"
    monkeypatch.setattr(ShareCounter, "grids", lambda *given: floods.append(1) or grids(*given))
    visitor.arcade.push(screen := screen_for(visitor.arcade, read_replay(path), path))
    visitor.press("T T")
    qtbot.waitUntil(lambda: screen.panel.blunder.text().startswith("Losing"), timeout=100_000)
    assert len(floods) == 1


def test_the_list_tallies_the_latest_match(visitor, folder, qtbot):
    visitor.arcade.push(games := GameListScreen(visitor.arcade, replay_files(save_match(folder))))
    qtbot.waitUntil(lambda: games.summary.text().startswith("2 games in match 2: lost 1,"))
    assert [games.table.topLevelItem(row).text(1) for row in range(4)] == list("2211")


def test_a_round_from_the_window_is_simply_watched(visitor, tmp_path):
    replay = parse_replay('{"format": 1, "inputs": []}')
    visitor.arcade.push(screen_for(visitor.arcade, replay, tmp_path / "round.json"))
    assert isinstance(visitor.arcade.top, RoundReplayScreen)
