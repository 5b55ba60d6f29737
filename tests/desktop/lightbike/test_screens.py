"""The arena screen beyond the classic game, and the replay viewer."""

import sys
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFileDialog

from gizmocade.core.controls import PadButton
from gizmocade.desktop.lightbike import poster
from gizmocade.desktop.lightbike.render import messages, style
from gizmocade.desktop.lightbike.render.glide import Glide
from gizmocade.desktop.lightbike.render.scene import RoundScene
from gizmocade.desktop.lightbike.render.trails import TrailBrush
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.atlas import bundled_names
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.maps.arena import Map, parse_map
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay import Replay, record
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.session.session import Session
from tests.desktop.input.test_gamepads import VirtualPad
from tests.lightbike.rounds import ride
from tests.lightbike.test_fairness import random_round

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def picture_of(scene, size):
    image = QImage(size, QImage.Format.Format_RGB32)
    scene.resize(size, 1)
    with QPainter(image) as painter:
        scene.paint(painter)
    return image


def test_a_key_acts_on_the_next_tick(player):
    player.press("Space")
    player.wait(7)
    player.press("A Up")
    player.wait(1)
    assert [tick for tick, _ in player.screen.match.timeline.inputs] == [8, 8]
    assert player.game.bikes[0].cell == (9, 61)


def test_losing_focus_and_escape_both_pause(player):
    for interrupt in (player.screen.suspend, lambda: player.press("Escape")):
        player.press("Space")
        interrupt()
        assert (player.message[0], player.screen.ticker.running) == ("Paused", False)
    player.press("Escape")
    assert player.screen not in player.arcade.screens


def test_each_players_keys_show_before_the_start(player):
    rows = [tag.key_rows for tag in player.screen.view.arena.tags]
    assert rows == [[["W"], ["A", "S", "D"]], [["↑"], ["←", "↓", "→"]]]


def test_a_card_says_which_keys_turn(player):
    assert [card.steering for card in player.screen.view.cards] == [["A", "D"], ["←", "→"]]


def test_a_wide_map_leaves_the_cards_legible_in_the_smallest_window(visitor):
    visitor.arcade.resize(900, 520)
    player = visitor.open(lambda settings: settings.on_map("slalom"))
    assert player.screen.view.cards[0].width() == 170


@pytest.mark.parametrize("text", ["100 2\n1\n2\n", "2 100\n12" + "\n" * 100])
def test_a_thin_map_leaves_room_for_the_messages(visitor, text):
    player = visitor.open(lambda settings: replace(settings, map=parse_map(text)))
    view = player.screen.view.arena
    assert min(view.width(), view.height()) > 600
    assert view.grab().toImage().pixelColor(3, 3) == theme.NIGHT


def test_a_draw_between_four_is_announced():
    banner = messages.round_over(ride(Round(players=4)), [], COLORS)
    assert banner.headline == "The round is a draw"


def test_a_forfeits_reason_is_whole_or_at_least_has_both_ends():
    def said(reason):
        game = Round()
        game.tick([Input(1, Action.FORFEIT, reason)])
        return messages.round_over(game, [], COLORS).lines[0].removeprefix("Orange forfeited: ")

    usual = f"exited with status 2: can't open file '{'/folder' * 30}': No such file"
    assert said(usual) == usual
    long = said("\x1b very" + " long" * 100_000 + " end")
    assert (long[:9], long[-3:], len(long) < 400) == ("\\x1b very", "end", True)


@pytest.mark.parametrize("size", [(900, 520), (1300, 760)])
@pytest.mark.parametrize("name", bundled_names())
def test_no_label_or_banner_hides_a_wall_a_trail_or_a_score(visitor, name, size):
    visitor.arcade.resize(*size)
    for riders in (2, 3, 4):
        visitor.open(lambda settings, n=riders: replace(settings, seats=("",) * n).on_map(name))
        view, arena = visitor.screen.view, visitor.screen.view.arena
        assert [arena.hidden_by(tag.box) for tag in arena.placed_tags()] == [0] * riders
        for _ in ("before the round", "after it"):
            plate = view.plate.geometry()
            assert (view.plate.isVisible(), view.rect().contains(plate)) == (True, True)
            assert arena.is_clear(QRectF(plate.translated(-arena.pos())))
            assert not any(card.geometry().intersects(plate) for card in view.cards)
            visitor.press("Space")
            visitor.wait()
        visitor.press("Escape")


def test_a_gauge_drains_and_is_full_just_when_it_is_ready(player):
    player.press("Space S Down")
    levels = []
    for ticks in (15, 15, 75):
        player.wait(ticks)
        levels.append(player.screen.view.cards[0].charges[Action.BRAKE])
    assert levels == [0.5, 0, 0.5]
    assert player.screen.view.cards[0].charges[Action.BOOST] == 1


def test_what_happens_is_heard(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.arcade.speaker, "play", lambda tone, *_: heard.append(tone))
    player.press("Space A W")
    player.wait()
    assert heard == [style.START, style.TURN, style.EFFECTS[Action.BOOST], style.CRASH]


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_leaves_out_the_burst(player, reduced):
    player.arcade.reduced_motion = reduced
    player.press("Space")
    player.wait(112 + 10)
    assert player.screen.view.at_rest is reduced


def test_in_full_screen_the_arena_is_as_tall_as_the_monitor(visitor, qtbot):
    narrow = parse_map("2 4\n1\n\n\n 2\n")  # the offscreen monitor has no room beside a square
    player = visitor.open(lambda settings: replace(settings, map=narrow))
    player.arcade.toggle_full_screen()
    monitor = player.arcade.screen().size()
    qtbot.waitUntil(lambda: player.screen.view.arena.height() == monitor.height())


@pytest.mark.parametrize("vision", VISIONS)
def test_the_colours_differ_for_colour_blind_players(vision):
    def lab(color):
        seen = np.clip(VISIONS[vision] @ np.array(color.getRgbF()[:3]) ** 2.2, 0, 1)
        to_xyz = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
        x, y, z = np.cbrt(to_xyz @ seen)
        return np.array([116 * y, 500 * (x - y), 200 * (y - z)])

    colors = map(lab, (*style.PLAYER_COLORS, theme.FIELD))
    assert min(np.linalg.norm(one - other) for one, other in combinations(colors, 2)) > 35


def test_a_bike_glides_evenly_between_cells():
    game = Round()
    glide, places = Glide(game, 0), []
    for _ in range(12):
        game.tick()
        glide.follow()
        places += [glide.point(glide.distance(third / 3)).x() for third in range(3)]
    assert [b - a for a, b in pairwise(places[6:])] == pytest.approx([1 / 6] * 29)


@pytest.mark.usefixtures("themed")
@pytest.mark.parametrize("seed", range(8))
def test_repainting_only_what_moves_gives_the_whole_picture(seed):
    timeline = random_round(seed)[1].timeline()
    timeline.seek(0)
    game = timeline.session.round
    size = QSize(game.map.width * 20, game.map.height * 20)
    scene = RoundScene(game)
    screen, moving = picture_of(scene, size), scene.advance(1)
    while not scene.at_rest:
        timeline.advance()
        scene.follow()
        was_moving, moving = moving, scene.advance(1)
        with QPainter(screen) as painter:
            painter.setClipRegion(moving + was_moving)
            scene.paint(painter)
    assert np.abs(pixels(screen) - pixels(picture_of(RoundScene(game), size))).max() < 40


def mown(side):
    """Two bikes that fill an arena, lane by lane, at a cell a tick."""
    arena = Map(side, side, bytes(side * side), ((0, 0), (side - 1, side - 1)))
    timeline = record(Session(Round.contest(arena)))
    while not timeline.session.over:
        lane, along = divmod(timeline.position + 1, side)
        ways = (Action.EAST, Action.WEST) if along else (Action.SOUTH, Action.NORTH)
        timeline.play(list(map(Input, (0, 1), ways[::-1] if along and lane % 2 else ways)))
    return Replay.of(timeline)


@pytest.mark.usefixtures("themed")
@pytest.mark.parametrize("seed", [None, 0, 1, 2])
def test_seeking_either_way_gives_the_picture_of_that_moment(seed):
    timeline = (mown(40) if seed is None else random_round(seed)[1]).timeline()
    size = QSize(timeline.session.round.map.width * 8, timeline.session.round.map.height * 8)
    scene, end = RoundScene(timeline.session.round), timeline.length
    for tick in (end, end - 1, end - 2, end * 9 // 10, end // 3, end // 2, 2, 1, 0):
        timeline.seek(tick)
        scene.show(timeline.session.round)
        afresh = picture_of(RoundScene(timeline.session.round), size)
        assert np.abs(pixels(picture_of(scene, size)) - pixels(afresh)).max() < 12, tick


@pytest.mark.usefixtures("themed")
def test_a_step_back_redraws_only_the_trail_near_the_bikes(monkeypatch):
    timeline, size = mown(60).timeline(), QSize(240, 240)
    timeline.seek(1710)
    scene, drawn = RoundScene(timeline.session.round), []
    picture_of(scene, size)
    monkeypatch.setattr(TrailBrush, "draw", lambda _, painter, corners: drawn.extend(corners))
    timeline.seek(1709)
    scene.show(timeline.session.round)
    picture_of(scene, size)
    assert drawn
    assert all(20 < corner.x() < 40 and 20 < corner.y() < 40 for corner in drawn)


@pytest.mark.usefixtures("themed")
def test_the_poster_shows_both_trails():
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        poster.paint(painter, QRectF(image.rect()))
    hues = [image.pixelColor(x, 100).hue() for x in (29, 170)]
    assert hues == pytest.approx([color.hue() for color in style.PLAYER_COLORS[:2]], abs=8)


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
def test_a_gamepad_plays_and_unplugging_it_pauses(player):
    pad = VirtualPad(player.arcade.gamepads)
    try:
        for button in (
            PadButton.START,
            PadButton.LEFT,
            PadButton.UP,
            PadButton.RIGHT_SHOULDER,
            PadButton.A,
        ):
            pad.tap(button)
        player.wait(3)
    finally:
        pad.unplug()
    assert player.game.bikes[0].trail == [(6, 62), (6, 61), (7, 61), (8, 61)]
    assert player.message[0] == "Paused"


@pytest.fixture
def viewer(player):
    player.press("Space A")
    player.wait()
    player.press("V")
    return player.arcade.top


def test_the_last_round_can_be_watched_to_its_end(player, viewer):
    player.wait()
    assert viewer.game.round.bikes == player.game.bikes
    assert player.message[0] == "Orange takes the round"


def test_a_replay_pauses_steps_seeks_and_changes_speed(player, viewer, qtbot):
    player.wait(10)
    for keys, tick in (("Space Right Right", 12), ("Left", 11), ("End", 126), ("Home", 0)):
        player.press(keys)
        player.wait(5)
        assert viewer.game.round.ticks == tick
    middle = QPoint(viewer.bar.width() // 2, 10)
    qtbot.mouseClick(viewer.bar, Qt.MouseButton.LeftButton, pos=middle)
    assert viewer.game.round.ticks == 63
    player.press("Up Up Down Space")
    assert (viewer.ticker.speed, viewer.ticker.running) == (2, True)


def test_a_round_is_saved(player, viewer, tmp_path, monkeypatch, qtbot):
    path = tmp_path / "round.json"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    qtbot.keyClick(viewer, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert read_replay(path).play().bikes == player.game.bikes


def test_a_key_pressed_during_a_replays_last_burst_does_not_freeze_it(player, viewer):
    player.wait(viewer.playback.timeline.length + 5)
    player.press("Down")
    player.wait()
    assert viewer.view.at_rest


@pytest.mark.parametrize(
    ("typed", "saved"), [("round.gif", "round.gif.json"), ("v1", "v1.json"), ("A.JSON", "A.JSON")]
)
def test_a_saved_replays_name_says_what_it_is(player, viewer, tmp_path, monkeypatch, typed, saved):
    (folder := tmp_path / "replays").mkdir()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(folder / typed), ""))
    viewer.save()
    assert [path.name for path in folder.iterdir()] == [saved]


def test_a_name_that_was_completed_replaces_nothing_unasked(viewer, tmp_path, monkeypatch):
    (earlier := tmp_path / "round.json").write_text("earlier")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "round"), ""))
    monkeypatch.setattr(
        "gizmocade.desktop.shell.file_dialogs.ask", lambda _, question, answers: answers[-1]
    )
    viewer.save()
    assert earlier.read_text() == "earlier"


def test_keys_are_named_as_macos_names_them(player, viewer, monkeypatch):
    monkeypatch.setattr("gizmocade.desktop.input.labels.sys.platform", "darwin")
    for screen in (viewer, player.screen):
        assert "⌘S" in [hint.keys for hint in screen.hints()]
    player.press("Escape M")
    player.row("More settings")
    player.press("Return")
    assert player.row("Sound").row.about.startswith("⌘M")
