from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.stored import ladder


def test_only_a_win_opens_the_next_rung(store):
    seen = []
    for wins in ((0, 2), (1, 2), (2, 1), (2, 0)):
        ladder.enter_result(store, 1, session := Session(Round(), wins, 2))
        records = ladder.ladder_records(store)
        seen.append((*records[0], ladder.highest_open(records), ladder.rung_after(1, session)))
    assert seen == [(0, 1, -2, 1, None), (0, 2, -1, 1, None), (1, 2, 1, 2, 2), (2, 2, 2, 2, 2)]


def test_a_result_is_stored_as_it_first_was(store):
    store.add_score("lightbike/ladder/easy/classic/2", 2)
    assert ladder.ladder_records(store)[0] == (1, 0, 2)
