from gizmocade.gizmoball import parse, ranking_of
from tests.desktop.gizmoball.boards import EVERY_KIND, QUICK_GAME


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
