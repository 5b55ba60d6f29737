"""A pinball table on the play screen: its display, sounds, nudges, gamepad and layout."""

import pytest
from PySide6.QtCore import Qt

from gizmocade.core.controls import PadButton
from gizmocade.desktop.gizmoball.stage import part_sounds
from gizmocade.desktop.gizmoball.stage.panel.legend import legend_of
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.gizmoball import load, parse
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS
from gizmocade.gizmoball.model.pinball.part import Part
from tests.gizmoball.starter import STARTER

FLOATING = "Gravity 0\nLives 3\nBall B 10 10 0 0\nDrain D 0 19 20 19\n"


def test_the_display_counts_balls(play, wait):
    screen = play("Lives 2\nBall B 10 10 0 0\nDrain D 0 19 20 19")
    said = []
    for _ in range(12):
        wait(0.2)
        said.append(screen.panel.speech.words)
    assert [*dict.fromkeys(said)] == ["BALL 1", "BALL 2", "GAME OVER"]


def test_the_display_gives_messages_and_what_holds_for_now(play, wait):
    awards = "Award A 1 1\nMultiplier A 3\nBallSave A 9\nMessage A Größe <b>\nFanfare A big\n"
    screen = play(FLOATING + awards + "Award Small 2 2\nMessage Small Less")
    run = screen.runner.game.simulation
    run.trigger("A")
    wait(0.2)
    run.trigger("Small")
    wait(0.2)
    assert screen.panel.speech[::2] == ("Größe <b>", ("BALL 1", "SCORE ×3", "BALL SAVE 9"))
    assert not screen.grab().isNull()
    wait(3)
    assert screen.panel.speech.words == "BALL 1"


def test_the_display_counts_down_and_announces_multiball(play, wait):
    screen = play(FLOATING + "Timer T 1 1\nMessage T Hurry {left}\nAward A 2 2\nAddBalls A 1")
    screen.runner.game.simulation.trigger("T")
    wait(1.3)
    assert screen.panel.speech.words == "Hurry 4"
    screen.runner.game.simulation.trigger("A")
    wait(0.3)
    assert screen.panel.speech.words == "MULTIBALL"


def test_the_display_says_how_to_launch_a_ball_that_waits(play, wait, qtbot):
    screen = play(load("kraken"))
    wait(0.3)
    assert screen.panel.speech.words == "BALL 1"
    wait(1)
    assert screen.panel.speech[::2] == ("HOLD SPACE TO LAUNCH", ("BALL 1",))
    qtbot.keyPress(screen, Qt.Key.Key_Space)
    wait(0.5)
    qtbot.keyRelease(screen, Qt.Key.Key_Space)
    wait(0.3)
    assert screen.panel.speech.words == "BALL 1"


def test_a_cap_that_is_redrawn_alone_looks_as_it_does_in_the_whole_panel(play):
    panel = play(load("kraken")).panel
    before = panel.grab().toImage()
    panel.show_keys(panel.keys._replace(held=frozenset([32])))
    (place,) = (panel._on_widget(cap.box) for cap in panel._caps if cap.code == 32)
    alone = panel.grab(place).toImage()
    assert before.copy(place) != alone == panel.grab().toImage().copy(place)


def test_nudges_warn_and_then_tilt(play, wait, qtbot):
    screen, said = play(FLOATING + "Tilt 2"), []
    for key in (Qt.Key.Key_A, Qt.Key.Key_D, Qt.Key.Key_A):
        qtbot.keyClick(screen, key)
        wait(0.8)
        said.append(screen.panel.speech.words)
    assert said == ["BALL 1", "DANGER", "TILT"]


@pytest.mark.parametrize(
    ("key", "button", "way"),
    [("A", PadButton.LEFT, -1), ("D", PadButton.RIGHT, 1), ("W", PadButton.UP, -1j)],
)
def test_a_nudge_pushes_the_ball_and_the_picture_its_way(play, wait, qtbot, key, button, way):
    for nudge in (
        lambda s: qtbot.keyClick(s, key.lower()),
        lambda s: s.pad_down(PadPress(0, button)),
    ):
        nudge(screen := play(FLOATING))
        wait(0.06)
        velocity = complex(*screen.runner.game.simulation.balls[0, 2:])
        assert (velocity / way).real > 0.7 * abs(velocity) > 0
        assert (screen.view._shake / way).real > 0
        screen.runner.restart()
        screen.dismiss()


@pytest.mark.parametrize("table", ["supernova", "undertow", STARTER], ids=lambda text: text[:9])
def test_a_gamepad_holds_flippers_and_launches(arcade, play, table):
    screen = play(parse(table) if table is STARTER else load(table))
    keys = {PadButton.LEFT_SHOULDER: 37, PadButton.RIGHT_SHOULDER: 39, PadButton.A: 32}
    for button, code in keys.items():
        assert screen.pad_down(PadPress(0, button))
        assert screen.runner.game.held_keys == {code}
        arcade.gamepads.released.emit(PadPress(0, button))
        assert not screen.runner.game.held_keys


@pytest.mark.parametrize("table", ["kraken", "scarab", "caldera", "supernova", "undertow"])
def test_each_shoulder_button_works_the_flippers_of_its_own_side(table):
    left, right, *_ = legend_of(load(table))
    assert (left.codes, left.buttons) == ((37,), (PadButton.LEFT_SHOULDER,))
    assert (right.codes, right.buttons) == ((39,), (PadButton.RIGHT_SHOULDER,))


def test_the_legend_says_what_keys_do_to_parts():
    legend = legend_of(parse(STARTER + "WhenKey Q down Lock release"))
    assert [use.meaning for use in legend] == [
        "Left flipper, shift lamps",
        "Right flipper, shift lamps",
        "Hold to launch",
        "Release Lock",
    ]


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (700, 900)])
@pytest.mark.parametrize("table", ["undertow", STARTER], ids=lambda text: text[:8])
def test_a_pause_hides_none_of_the_table(arcade, play, wait, qtbot, table, size):
    arcade.resize(*size)
    screen = play(parse(table) if table is STARTER else load(table))
    wait(0.1)
    screen.runner.ticker.pause()
    screen.view.hold()
    qtbot.wait(1)  # for the window to be laid out
    before = screen.view.grab().toImage()
    screen.runner.pause()
    assert screen.panel.card.headline == "Paused"
    assert screen.view.grab().toImage() == before
    assert screen.panel.is_spread == (table is STARTER and size[0] > size[1])
    for column in (screen.panel, screen.panel.wing):
        assert not (column.isVisible() and column.geometry().intersects(screen.view.geometry()))


def test_a_boards_description_is_shown(play):
    assert play("Description Mind the <gap>").panel.story == "Mind the <gap>"


def test_every_part_that_a_ball_meets_has_a_sound():
    heard = {kind for kind, _ in part_sounds.EVENTS}
    met = [kind for kind in PART_KINDS if "hit" in kind.events and kind not in heard]
    assert all(part_sounds.bounce_tone(Part(kind, "P", kind.sample)) for kind in met)


def test_a_fanfare_plays_its_notes_in_order_and_a_flipper_thumps_once(
    arcade, play, wait, monkeypatch
):
    flipper = "Flipper F 3 3 3 30 -20\nKeyConnect key Q down F\n"
    screen, played = play(FLOATING + flipper + "Award A 1 1\nFanfare A big"), []
    monkeypatch.setattr(arcade.speaker, "play", lambda tone, volume=1: played.append(tone))
    wait(0.1)
    screen.runner.game.simulation.trigger("A")
    wait(1.5)
    screen.runner.game.press("Q")
    wait(0.5)
    assert played == [*(tone for _, tone in part_sounds.FANFARES["big"]), part_sounds.FLIP]
