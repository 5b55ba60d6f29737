"""When the sound device is open."""

from types import SimpleNamespace

import pytest

from gizmocade.desktop import sdl
from gizmocade.desktop.shell import sound
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.ui.tone import Tone


def is_open():
    return sdl.load().mixer.get_init() is not None


@pytest.fixture
def speaker(arcade):
    arcade.speaker.prepare()
    return arcade.speaker


def test_it_stays_open_through_silent_play_and_closes_at_a_pause(arcade, speaker):
    ticker = Ticker(lambda: None, arcade.top)
    ticker.resume()
    for _ in range(3):
        speaker.rest_if_idle()
    assert is_open()
    speaker.prepare()  # as a sound does, just before the pause
    ticker.pause()
    speaker.rest_if_idle()
    assert not is_open()


def test_a_game_of_turns_is_given_time_to_think(speaker, monkeypatch):
    monkeypatch.setattr(sound, "THINKING_TIME", 3600)
    speaker.prepare()
    speaker.rest_if_idle()
    assert is_open()


def test_it_closes_by_itself_and_the_next_sound_opens_it(speaker, monkeypatch, qtbot):
    monkeypatch.setattr(sound, "THINKING_TIME", 0)
    speaker.prepare()
    speaker._idle_check.setInterval(1)
    qtbot.waitUntil(lambda: not is_open(), timeout=60_000)
    assert speaker.play(Tone(440, 0.01))


def test_a_sound_is_not_cut_off(speaker, monkeypatch):
    monkeypatch.setattr(sound, "THINKING_TIME", 0)
    speaker.play(Tone(440, 20))
    speaker.rest_if_idle()
    assert is_open()


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_windows_is_not_asked_to_open_a_device_that_it_lacks(arcade, monkeypatch, devices):
    sdl.load().mixer.quit()
    monkeypatch.setattr(sdl, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda _: devices)
    assert arcade.speaker.play(Tone(440, 0.01)) == is_open() == bool(devices)
