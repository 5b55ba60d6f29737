from PySide6.QtCore import Qt

from gizmocade.desktop.gizmoball.play.game import Game
from gizmocade.desktop.gizmoball.play.sounds import KNOCK
from gizmocade.gizmoball import parse
from gizmocade.gizmoball.session.scores import ranking_of
from tests.desktop.gizmoball.boards import EVERY_KIND, QUICK_GAME


def scores(store):
    return [score.points for score in store.top_scores(ranking_of(parse(QUICK_GAME)))]


def test_a_finished_game_enters_the_high_scores_once(play, wait, store, qtbot):
    screen = play(QUICK_GAME)
    assert screen.panel.display == ("Score", "0", 2, 2)
    wait(3)
    assert screen.panel.display == ("Score", "200", 2, 0)
    assert screen.view.banner[:2] == (
        "Game over",
        ["200 points", "A new high score!", "R plays again"],
    )
    assert not screen.ticker.running
    assert scores(store) == [200]
    qtbot.keyClick(screen, Qt.Key.Key_R)
    wait(3)
    assert scores(store) == [200, 200]
    assert screen.panel.ranks.latest == 2


def test_a_slowed_game_is_not_ranked(play, wait, store, qtbot):
    for slow, back in ((Qt.Key.Key_Minus, Qt.Key.Key_Plus), (Qt.Key.Key_Period, Qt.Key.Key_P)):
        screen = play(QUICK_GAME)
        qtbot.keyClick(screen, slow)
        wait(0.1)
        qtbot.keyClick(screen, back)
        wait(3)
        assert screen.game.over
        assert screen.panel.ranks.remark == "Slowed: not ranked"
    assert scores(store) == []


def test_scores_belong_to_how_a_board_plays():
    same = "\n".join(reversed(QUICK_GAME.replace(" C ", " Bell ").split("\n")))
    same += "\nTitle Mine\nColor Bell #123456\nBounce Bell 1"
    assert ranking_of(parse(same)) == ranking_of(parse(QUICK_GAME))
    changes = ["Points C 101", "Lives 3", "Gravity 1", "Move S 5 7", "Connect C S", "Bounce C 2"]
    changes += ["Ball More 9 9 0 0", "KeyConnect key Q up C", "Size 21 20", ""]
    assert len({ranking_of(parse(QUICK_GAME + change)) for change in changes}) == len(changes)


def test_stored_scores_keep_their_name():
    board = parse(EVERY_KIND + "Lives 3\nKeyConnect key Q up L\nConnect OuterWalls R")
    assert ranking_of(board) == "gizmoball/1/07c314781be40f1b7d6d258627bc90ba"


class Ear:
    def __init__(self):
        self.volumes, self.knocks = [], []

    def play(self, tone, volume=1.0):
        (self.knocks if tone is KNOCK else self.volumes).append(volume)


def heard(board, store, ticks):
    ear = Ear()
    game = Game(parse("Gravity 0\nFriction 0 0\n" + board), store, ear)
    for _ in range(ticks):
        game.tick(1)
    return ear


def test_harder_hits_are_louder(store):
    [soft], [hard] = (heard(f"Ball B 19.5 5 {speed} 0", store, 10).volumes for speed in (4, 30))
    assert 0 < soft < hard / 2


def test_multiball_does_not_roar(store):
    crowd = [f"Ball B{n} {1 + n % 18} {1 + n // 18} 33 {n % 40}" for n in range(300)]
    ear = heard("\n".join(crowd), store, 120)
    assert 60 < len(ear.volumes) <= 120
    assert max(ear.volumes[30:]) < 0.2
    assert max(ear.knocks) < 0.25
    assert len(ear.knocks) < 40  # and then the crowd has fallen silent


def test_a_ball_clicks_on_another_and_louder_when_harder(store):
    pairs = (f"Ball A 5 5 {speed} 0\nBall B 5.7 5 0 0" for speed in (4, 30))
    [soft], [hard] = (heard(pair, store, 10).knocks for pair in pairs)
    assert 0.1 < soft < hard / 2
