"""How the arena shows a rollback."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from gizmocade.desktop.lightbike.render.glide import CORRECTION_TICKS
from gizmocade.desktop.lightbike.render.scene import RoundScene
from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.settings import Settings
from tests.desktop.lightbike.test_screens import picture_of, pixels
from tests.lightbike.net.simulation import AWFUL, POCKET, Simulation
from tests.lightbike.rounds import ride

pytestmark = pytest.mark.usefixtures("themed")


def test_a_rival_slides_to_its_true_place_and_your_own_bike_is_untouched():
    guess, truth = ride(Round(), ticks=20), ride(Round(), ticks=10)
    truth.tick([Input(1, Action.LEFT)])
    scene = RoundScene(guess)
    places = [[glide.place(1) for glide in scene._glides]]
    scene.correct(ride(truth, ticks=10))
    for _ in range(CORRECTION_TICKS + 2):
        scene.follow()
        assert [glide.place(0) for glide in scene._glides] == places[-1]
        places.append([glide.place(1) for glide in scene._glides])
        truth.tick()
    own, rival = np.diff([[place.toTuple() for place in each] for each in places], axis=0).swapaxes(
        0, 1
    )
    assert np.allclose(own, [0.5, 0])
    assert np.abs(rival).max() < 1.2, "it was five cells out, each way"
    assert np.allclose(rival[-1], [0, 0.5])


@pytest.mark.parametrize("seed", range(4))
def test_corrections_leave_the_true_picture_and_never_repaint_the_arena(seed):
    settings = replace(Settings(), map=POCKET, pace=Pace(speed=12)) if seed % 2 else Settings()
    game, size = Simulation(seed, AWFUL, settings), QSize(375, 375)
    for computer in (riders := game.gather("A", "B", "C", "D")):
        computer.care = 0.6
    game.start()
    scene, corrections = RoundScene(riders[0].shown), []
    screen, moving = picture_of(scene, size), scene.advance(1)
    floor = scene._backdrop.image

    def show_tick(events):
        if riders[0].shown is not scene.game:
            corrections.append(scene.correct(riders[0].shown))
        scene.follow()

    riders[0].guest.watcher = show_tick
    while not scene.at_rest:
        game.frame()
        if riders[0].guest.round.over:
            show_tick(())
        was_moving, moving = moving, scene.advance(1)
        with QPainter(screen) as painter:
            painter.setClipRegion(moving + was_moving)
            scene.paint(painter)
    assert len(corrections) > 5
    assert scene._backdrop.image is floor
    assert np.abs(pixels(screen) - pixels(picture_of(RoundScene(scene.game), size))).max() < 40
