from collections import Counter

from gizmocade.desktop.gizmoball.play.screen import PlayScreen
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.wiring_advice import wiring_advice
from scripts.gallery.pinball_player import play_pinball
from tests.desktop.gizmoball.editor.pinball.walk_through import build_a_table


def test_a_table_built_from_an_empty_board_plays_through_to_multiball(build):
    user = build()
    build_a_table(user)
    table = user.board
    assert not wiring_advice(table)
    assert parse_board(format_board(table)).board == table

    games = [play_pinball(table, seed, 900) for seed in range(12)]
    assert all(game.over for game in games)
    events = sum((game.events for game in games), Counter())
    for name, event in (
        ("LaneGate", "hit"),
        ("Sling", "hit"),
        ("Sling1", "hit"),
        ("Ramp1", "hit"),
        ("Bank", "complete"),
        ("Lock", "locked"),
        (None, "multiball"),
    ):
        assert events[name, event], (name, event)

    user.keys("F5")
    assert isinstance(user.arcade.top, PlayScreen)
