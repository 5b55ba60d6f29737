"""Timelines and their playback, on a game that only adds up its inputs."""

import copy
import random

import pytest

from gizmocade.core.controls import control_for
from gizmocade.core.playback import Playback
from gizmocade.core.timeline import MOST_CHECKPOINTS, Timeline
from tests.core.sessions import check_rollback, check_seeking


class Sum:
    steps = 0

    def __init__(self, end=10**9):
        self.ticks, self.total, self.end = 0, 0, end

    @property
    def over(self):
        return self.ticks >= self.end

    def step(self, inputs=()):
        Sum.steps += 1
        if not self.over:
            self.ticks += 1
            self.total += self.ticks * sum(inputs)
        return list(inputs)

    def coast(self, ticks):
        self.ticks = min(self.end, self.ticks + ticks)

    def copy(self):
        return copy.copy(self)

    def checksum(self):
        return f"{self.ticks} {self.total}"


@pytest.mark.parametrize("coast", [None, Sum.coast])
def test_every_moment_can_be_found_again(coast):
    dice = random.Random(1)

    def now_and_then(_):
        return [dice.randrange(9)] * (dice.random() < 0.1)

    check_rollback(Sum(), now_and_then, 50)
    check_seeking(Sum(), now_and_then, 900, dice, spacing=4, coast=coast)


def test_playing_from_the_past_forgets_what_came_after():
    timeline = Timeline(Sum(), [(2, 5), (9, 7)], 20, spacing=2)
    timeline.seek(20)
    timeline.seek(3)
    timeline.play([1])
    timeline.seek(0)
    timeline.seek(20)
    assert (timeline.position, timeline.session.total) == (4, 14)
    assert timeline.inputs == [(2, 5), (4, 1)]


def test_a_recording_ends_with_its_game():
    timeline = Timeline(Sum(end=10**7), length=2**62, coast=Sum.coast)
    Sum.steps = 0
    timeline.seek(timeline.length)
    assert timeline.length == timeline.position == 10**7
    assert Sum.steps < 20 * MOST_CHECKPOINTS
    timeline.play([1])
    assert (timeline.length, timeline.inputs) == (10**7, [])


def press(playback, keys):
    for key in keys.split():
        control_for(playback.controls(), [key]).action()
    return playback.timeline.position, playback.playing


def test_the_arrows_skip_while_playing_and_step_while_paused():
    playback = Playback(Timeline(Sum(), length=600))
    assert press(playback, "Right Down Right") == (90, True)
    assert press(playback, "Space Left Left Right") == (89, False)


def test_playback_stops_at_the_end_and_then_starts_over():
    playback = Playback(Timeline(Sum(), [(2, 5)], 2))
    assert [playback.advance(), playback.advance(), playback.playing] == [[], [5], False]
    assert press(playback, "Space") == (0, True)
    assert press(playback, "End") == (2, False)
