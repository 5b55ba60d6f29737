from gizmocade.lightbike.session.bindings import Bindings
from gizmocade.lightbike.session.match import Phase
from tests.desktop.helping import listed


def test_help_pauses_and_lists_the_keys_that_were_chosen(visitor, arcade):
    Bindings().rebound((0, 0), "Z").save(arcade.store)
    player = visitor.open()
    player.press("Space F1")
    assert listed(arcade, "Blue")["Turn left"] == ["Z"]
    player.press("F1")
    assert (arcade.top, player.screen.match.phase) == (player.screen, Phase.PAUSED)


def test_a_rider_who_already_steers_by_f1_keeps_it(visitor, arcade):
    Bindings().rebound((0, 0), "F1").save(arcade.store)
    player = visitor.open()
    player.press("Space F1")
    assert arcade.top is player.screen
    assert {hint.meaning: hint.keys for hint in player.screen.hints()}["Help"] == "Ctrl+/"
