"""The rules, as strips of boards. Each round's new arrow is left out of the pictures."""

import pytest

from gizmocade.arrows import Arrow, Ending, Move, RefusedMoveError, Star
from gizmocade.arrows.rules.turn import Turn
from tests.arrows.drawn import after, board_of, check_strip, picture_of


def test_a_lone_arrow_dances_clockwise_round_a_square():
    check_strip("""
        ....  ....  ....  ....  ....
        .>..  ..v.  ....  ....  .>..
        ....  ....  ..<.  .^..  ....
        @...  @...  @...  @...  @...
    """)


def test_an_arrow_turns_on_until_it_points_inside():
    check_strip("""
        .<.>.  >...v
        .....  .....
        ..@..  ..@..
        v...v  .....
        .....  ^...<
    """)
    check_strip("""
        .<...  >....
        .....  ....v
        ..@.^  ..@..
        v....  .....
        ..>..  ^..<.
    """)


def test_row_and_column_zero_are_ordinary_cells():
    check_strip(
        """
        .<..  3...  2...
        ^.@.  .@..  @...
        ....  ....  ....
        """,
        "left",
        "left",
    )
    assert after(board_of("@<. ... ...")).ending is Ending.HIT


def test_arrows_do_not_wrap_on_a_grid_wider_than_nine():
    check_strip("""
        .........>>.  ..........vv  >...........
        .<..........  ^...........  ..........<<
        @.........v.  @...........  @...........
        ............  ..........<.  .........^..
    """)


def test_arrows_that_swap_cells_pass_each_other():
    check_strip("""
        ...v.  ...>.
        ><.^.  ^v.<.
        ....@  ....@
    """)


def test_an_arrow_may_follow_another_into_its_cell():
    check_strip("""
        >>..  .vv.
        ....  ....
        @...  @...
    """)


@pytest.mark.parametrize(
    "strip",
    [
        "...  ... \n >.<  .3. \n ..@  ..@",
        ".v.  ... \n >..  .3. \n ..@  ..@",
        ".v.  ... \n >.<  .3. \n ..@  ..@",
        ".v.  ... \n >.<  .3. \n .^@  ..@",
    ],
)
def test_two_three_or_four_arrows_in_a_cell_leave_one_star(strip):
    assert check_strip(strip).arrow_count == 0


def test_several_collisions_in_one_turn():
    check_strip("""
        >.<.v  .3...
        .....  ....3
        v.@.^  ..@..
        .<...  3....
    """)


def test_a_star_stands_still_and_lasts_three_moves():
    check_strip("""
        >.<  .3.  .2.  .1.  ...
        ...  ...  ...  ...  ...
        @..  @..  @..  @..  @..
    """)


def test_a_star_can_be_taken_on_its_last_move():
    board = check_strip(
        """
        >.<  .3.  .2.  .1.  .@.
        ...  ...  ...  .@.  ...
        @..  @..  .@.  ...  ...
        """,
        "stay",
        "right",
        "up",
        "up",
    )
    assert board.score == 2 + 5


def test_a_star_is_gone_one_move_later():
    assert check_strip("1..  .@.  @..\n.@.  ...  ...\n...  ...  ...", "up", "left").score == 0


def test_one_arrow_destroys_a_star_and_two_renew_it():
    check_strip("""
        >3...  .v...
        .....  .....
        >1<.@  .3..@
    """)


def test_each_move_scores_the_arrows_that_were_on_the_board():
    assert after(board_of(">.<. .... v..@ ....")).score == 3


def test_stepping_onto_an_arrow_ends_the_game_although_it_would_have_left():
    board = after(board_of("... @^. ..."), "right")
    assert (board.ending, board.score, board.round) == (Ending.HIT, 1, 1)
    assert board.hit_by == [Arrow(board.grid, 1, 1, Move.UP)]


def test_the_player_cannot_swap_cells_with_an_arrow():
    assert after(board_of("... @<. ..."), "right").over


def test_arrows_that_meet_on_the_player_still_end_the_game():
    board = after(board_of("..v >@< ..."))
    assert [(arrow.x, arrow.y) for arrow in board.hit_by] == [(0, 1), (2, 1)]


def test_a_star_taken_on_a_fatal_move_counts():
    board = after(board_of("... @2< ..."), "right")
    assert (board.over, board.score, board.stars) == (True, 1 + 5, [])


@pytest.mark.parametrize(
    ("picture", "move"),
    [
        (".@. ... ...", "up"),
        ("... @.. ...", "left"),
        ("... ..@ ...", "right"),
        ("... ... .@.", "down"),
    ],
)
def test_a_move_off_the_grid_is_refused(picture, move):
    with pytest.raises(RefusedMoveError, match="off the grid"):
        after(board_of(picture), move)


def test_no_move_follows_the_end():
    with pytest.raises(RefusedMoveError, match="over"):
        after(after(board_of("@<. ... ...")))


def test_no_arrow_appears_on_a_full_board():
    board = after(board_of("333 3@3 333"))
    assert picture_of(board) == "222 2@2 222"
    assert board.round == 2


def test_a_new_arrow_never_takes_the_last_safe_move():
    # After this turn the safe moves are stay and down. An arrow below, heading up, stops both.
    before = board_of("@3< .33 333")
    headings = {
        (new.x, new.y, new.heading)
        for seed in range(60)
        if (new := Turn(before, after(before, seed=str(seed))).newcomer)
    }
    assert {(0, 1, "right"), (0, 1, "down")} <= headings
    assert (0, 1, "up") not in headings


def test_a_turn_tells_what_happened():
    before = board_of(">.<. .... v2@. ....")
    turn = Turn(before, after(before, "left"))
    assert turn.bursts == [Star(before.grid, 1, 0, 3)]
    assert turn.taken == Star(before.grid, 1, 2, 2)
    assert [flight.lands_as for flight in turn.flights if flight.lands_as] == [
        Arrow(before.grid, 0, 3, Move.UP)
    ]
