from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.sound import VOICES, Speaker
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.toast import Toast
from gizmocade.desktop.ui.tone import SAMPLE_RATE, Tone


class Recorder(Screen):
    def __init__(self, arcade):
        super().__init__(arcade, "Recorder")
        self.log = []
        self.willing = True
        arcade.push(self)

    def key_down(self, key):
        self.log.append(f"down {key.position}")
        return super().key_down(key)

    def key_up(self, key):
        self.log.append(f"up {key.position}")

    def may_close(self):
        return self.willing


def send(screen, kind, time):
    event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 0, 0)
    event.setTimestamp(time)
    QApplication.sendEvent(screen, event)


def test_a_held_key_fires_once_even_when_its_repeats_are_unmarked(arcade, qtbot):
    screen = Recorder(arcade)
    send(screen, QEvent.Type.KeyPress, 1)
    for time in (500, 540, 580):
        send(screen, QEvent.Type.KeyRelease, time)
        send(screen, QEvent.Type.KeyPress, time)
    send(screen, QEvent.Type.KeyRelease, 600)
    qtbot.waitUntil(lambda: screen.log == ["down Space", "up Space"])


def test_a_key_held_since_another_screen_does_not_fire(arcade):
    screen = Recorder(arcade)
    send(screen, QEvent.Type.KeyRelease, 500)
    send(screen, QEvent.Type.KeyPress, 500)
    assert screen.log == []


def test_a_quick_second_tap_counts(arcade):
    screen = Recorder(arcade)
    send(screen, QEvent.Type.KeyPress, 1)
    send(screen, QEvent.Type.KeyRelease, 2)
    send(screen, QEvent.Type.KeyPress, 3)
    assert screen.log == ["down Space", "up Space", "down Space"]


def test_losing_focus_releases_held_keys(arcade, qtbot):
    screen = Recorder(arcade)
    qtbot.keyPress(screen, "q")
    screen.clearFocus()
    assert screen.log == ["down Q", "up Q"]


def test_every_way_out_asks_the_screen(arcade, qtbot):
    screen = Recorder(arcade)
    screen.willing = False
    qtbot.keyClick(screen, Qt.Key.Key_Escape)
    assert not arcade.close()
    assert arcade.top is screen
    screen.willing = True
    qtbot.keyClick(screen, Qt.Key.Key_Escape)
    assert arcade.windowTitle() == "Gizmocade"


def test_f11_goes_full_screen_and_back(arcade, qtbot):
    qtbot.keyClick(arcade.top, Qt.Key.Key_F11)
    assert arcade.isFullScreen()
    qtbot.keyClick(arcade.top, Qt.Key.Key_F11)
    assert not arcade.isFullScreen()


def test_the_window_remembers_its_size(arcade, store):
    arcade.resize(900, 555)
    arcade.close()
    again = Window(store)
    assert again.height() == 555
    again.close()


def test_muting_silences_and_is_remembered(store):
    speaker = Speaker(store)
    assert speaker.play(Tone(440, 0.01))
    speaker.toggle_mute()
    assert not Speaker(store).play(Tone(550, 0.01))


def test_many_sounds_at_once_do_not_roar(store):
    speaker = Speaker(store)
    heard = [speaker.play(Tone(200 + pitch, 1.0)) for pitch in range(20)]
    speaker.rest()
    assert 0 < sum(heard) <= VOICES


def test_a_tone_lasts_as_long_as_it_says():
    assert len(Tone(440, 0.5).samples()) == SAMPLE_RATE


def test_no_screen_is_on_top_of_a_closed_window(arcade):
    first, second = arcade.top, Recorder(arcade)
    assert (first.is_on_top, second.is_on_top) == (False, True)
    arcade.close()
    assert not first.is_on_top


def test_a_toast_stays_above_the_screens_that_follow_it(arcade):
    arcade.notify("Saved")
    Recorder(arcade)
    Recorder(arcade)
    arcade.back()
    assert isinstance([child for child in arcade.children() if child.isWidgetType()][-1], Toast)
