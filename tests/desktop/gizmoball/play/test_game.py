from PySide6.QtCore import Qt

from gizmocade.desktop.gizmoball.render.frame_history import FrameHistory
from gizmocade.desktop.gizmoball.stage.sounds import KNOCK, Sounds
from gizmocade.gizmoball import Game, parse
from gizmocade.gizmoball.session.scores import ranking_of
from tests.desktop.gizmoball.boards import QUICK_GAME


def scores(store):
    return [score.points for score in store.top_scores(ranking_of(parse(QUICK_GAME)))]


def test_a_finished_game_enters_the_high_scores_once(play, wait, store, qtbot):
    screen = play(QUICK_GAME)
    assert screen.panel.display == ("Score", "0", 2, 2)
    wait(3)
    assert screen.panel.display == ("Score", "200", 2, 0)
    assert screen.view.banner[:2] == (
        "Game over",
        [
            "200 points",
            "A new high score!",
            "Enter puts your name to it",
            "R plays again",
            "V watches the replay",
        ],
    )
    assert not screen.runner.ticker.running
    assert scores(store) == [200]
    qtbot.keyClick(screen, Qt.Key.Key_R)
    wait(3)
    assert scores(store) == [200, 200]
    assert screen.panel.ranks.latest == (2,)


def test_a_slowed_game_is_not_ranked(play, wait, store, qtbot):
    for slow, back in ((Qt.Key.Key_Minus, Qt.Key.Key_Plus), (Qt.Key.Key_Period, Qt.Key.Key_P)):
        screen = play(QUICK_GAME)
        qtbot.keyClick(screen, slow)
        wait(0.1)
        qtbot.keyClick(screen, back)
        wait(3)
        assert screen.runner.over
        assert screen.panel.ranks.remark == "Practice: not ranked"
    assert scores(store) == []


def test_a_game_with_no_points_is_no_high_score(play, wait, store):
    board = parse(QUICK_GAME + "Points C 0")
    store.add_score(ranking_of(board), 0)  # as the first release did
    screen = play(board)
    wait(3)
    assert screen.view.banner[:2] == (
        "Game over",
        ["0 points", "R plays again", "V watches the replay"],
    )
    assert screen.panel.ranks[:2] == ([], (0,))
    assert len(store.top_scores(ranking_of(board))) == 1


class Ear:
    def __init__(self):
        self.volumes, self.knocks = [], []

    def play(self, tone, volume=1.0):
        (self.knocks if tone is KNOCK else self.volumes).append(volume)


def heard(board, ticks):
    ear, game = Ear(), Game(parse("Gravity 0\nFriction 0 0\n" + board))
    sounds, history = Sounds(ear), FrameHistory(game.session.board, game.simulation)
    for _ in range(ticks):
        game.tick()
        history.record()
        sounds.hear(history, 1)
    return ear


def test_harder_hits_are_louder():
    [soft], [hard] = (heard(f"Ball B 19.5 5 {speed} 0", 10).volumes for speed in (4, 30))
    assert 0 < soft < hard / 2


def test_multiball_does_not_roar():
    crowd = [f"Ball B{n} {1 + n % 18} {1 + n // 18} 33 {n % 40}" for n in range(300)]
    ear = heard("\n".join(crowd), 120)
    assert 60 < len(ear.volumes) <= 120
    assert max(ear.volumes[30:]) < 0.2
    assert max(ear.knocks) < 0.25
    assert len(ear.knocks) < 40  # and then the crowd has fallen silent


def test_a_ball_clicks_on_another_and_louder_when_harder():
    pairs = (f"Ball A 5 5 {speed} 0\nBall B 5.7 5 0 0" for speed in (4, 30))
    [soft], [hard] = (heard(pair, 10).knocks for pair in pairs)
    assert 0.1 < soft < hard / 2
