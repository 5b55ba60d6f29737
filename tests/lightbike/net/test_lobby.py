"""Coming, going and coming back."""

import sys
from dataclasses import replace
from subprocess import PIPE, Popen

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.bike import Action, Cause, Pace
from gizmocade.lightbike.net.guest.claim import KEY_SETTING, Claim
from gizmocade.lightbike.net.guest.entries import rider_for
from gizmocade.lightbike.net.guest.guest import GIVE_UP, HOST_SILENT
from gizmocade.lightbike.net.guest.running_guests import RunningGuest
from gizmocade.lightbike.net.host.admission import MOST_ASKING, SECONDS_TO_GREET
from gizmocade.lightbike.net.host.schedule import PATIENCE, Schedule
from gizmocade.lightbike.net.protocol import messages
from gizmocade.lightbike.net.protocol.link import FROM_GUEST, PeerLink
from gizmocade.lightbike.net.protocol.messages import HOST_LEFT, MOST_MEMBERS, Entry, Seat
from gizmocade.lightbike.net.protocol.updates import BOT_FAILED, DROPPED
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.settings import PERSON, Settings
from tests.lightbike.net.simulation import AWFUL, POCKET, POOR, Simulation

QUICK = Settings(map=POCKET, pace=Pace(speed=40))
SLOW = Settings(pace=Pace(speed=2))


def names(things):
    return [each.name for each in things]


def lose_a_round(game, computer, seat):
    game.start()
    computer.press(seat, Action.LEFT)
    return game.finish()


def test_the_lobby_shows_names_pings_seats_map_and_pace():
    game = Simulation(settings=replace(QUICK, target=3, map_order=MapOrder.BUNDLED))
    game.gather("Ann")
    game.gather("Bob", conditions=POOR)
    [eve] = game.gather("Eve", watching=True)
    game.run(5)
    roster, plan = eve.guest.roster, eve.guest.plan
    assert names(roster.members) == ["Ann", "Bob", "Eve"]
    assert names(roster.seats) == ["Ann", "Bob"]
    assert roster.members[0].ping < 20
    assert roster.members[1].ping == pytest.approx(160, abs=25)
    assert (plan.session.round.map, plan.session.round.pace) == (POCKET, QUICK.pace)
    assert (plan.session.target, plan.map_order) == (3, MapOrder.BUNDLED)


def test_people_are_seated_before_computers_and_the_rest_watch():
    game = Simulation()
    game.join("Ann", Entry("Ann"), *[Entry("Hard", computer=True)] * 3)
    game.gather("Bob")
    assert names(game.host.seats) == ["Ann", "Bob", "Hard", "Hard 2"]
    *_, late = game.gather("Bob", "Cy", "Di")
    assert names(late.guest.roster.seats) == ["Ann", "Bob", "Bob 2", "Cy"]
    game.computers[0].guest.enter([], [])
    game.run(0.1)
    assert names(late.guest.roster.seats) == ["Bob", "Bob 2", "Cy", "Di"]


def test_a_match_needs_two_bikes():
    game = Simulation()
    game.gather("Ann")
    with pytest.raises(GizmocadeError, match="two bikes"):
        game.host.start_match(0)


@pytest.mark.parametrize("yes", [True, False])
def test_a_guest_with_no_invite_waits_for_the_hosts_yes(yes):
    game = Simulation()
    game.gather("Ann", "Bob")
    game.start()
    stranger = game.join("Sam", secret="").guest
    game.run(GIVE_UP + 1)
    assert stranger.is_asking
    assert (stranger.roster, stranger.round, stranger.ending) == (None, None, None)
    [visitor] = game.host.admission.asking
    game.host.admission.answer(visitor, game.host.time, yes=yes)
    game.run(0.1)
    assert bool(stranger.roster) == yes
    assert yes or stranger.ending.reason == "the host did not let you in"


@pytest.mark.parametrize(
    ("secret", "reason"), [("", "needs its invite"), ("sécret", "not this game's invite")]
)
def test_a_guest_who_is_refused_is_told_why(secret, reason):
    game = Simulation(attended=False)
    guest = game.join("Sam", secret=secret).guest
    game.run(0.1)
    assert reason in guest.ending.reason
    assert not game.host.lobby.members


def test_different_versions_say_so(monkeypatch):
    game = Simulation()
    with monkeypatch.context() as patch:
        patch.setattr(messages, "this_release", lambda: "9.0 (protocol 7)")
        patch.setattr("gizmocade.lightbike.net.guest.guest._tidy", lambda _: {"a new": "form"})
        guest = game.join("Sam").guest
    game.run(0.1)
    assert f"{messages.this_release()} and you have 9.0 (protocol 7)" in guest.ending.reason


def test_there_is_a_limit_to_guests_and_to_those_who_ask():
    game = Simulation()
    guests = [game.join(f"G{n}").guest for n in range(MOST_MEMBERS + 1)]
    asking = [game.join("Sam", secret="").guest for _ in range(MOST_ASKING + 1)]
    game.run(0.1)
    reasons = [guest.ending.reason for guest in guests + asking if guest.ending]
    assert reasons == [
        "the game is full; try again when somebody has left",
        "the host is busy; try again soon",
    ]


def test_a_connection_that_says_nothing_is_closed():
    game = Simulation()
    game.host.connect(link := PeerLink(FROM_GUEST), "somewhere")
    game.run(SECONDS_TO_GREET + 1)
    assert link.finished
    assert not game.host.admission.visitors


@pytest.mark.parametrize("conditions", [POOR, AWFUL._replace(loss=0)])
def test_a_drop_is_shown_within_a_second_and_holds_nobody_up(conditions):
    game = Simulation(conditions=conditions, settings=SLOW)
    ann, bob, cy = game.gather("Ann", "Bob", "Cy")
    game.start()
    game.run(0.5)
    cy.cut()
    assert game.until(lambda: not ann.guest.roster.members[2].present) < 1
    game.until(lambda: not ann.shown.bikes[2].alive, most=0.5)
    assert ann.shown.bikes[2].crash[1:] == (Cause.FORFEIT, DROPPED)
    game.finish()
    assert ann.guest.results[0].stalled == bob.guest.results[0].stalled == 0


def test_a_guest_whose_network_comes_back_agrees_with_the_host_and_rides_on():
    game = Simulation(conditions=POOR, settings=SLOW)
    ann, _, cy = game.gather("Ann", "Bob", "Cy")
    game.start()
    cy.cut()
    game.run(0.3)
    cy.press(2, Action.LEFT)  # which the host never gets in time
    game.run(2)
    assert cy.guest.host_is_quiet
    cy.cut(False)
    result = game.finish()
    assert cy.guest.results[0].checksum == result.checksum
    assert cy.guest.results[0].stalled > 0
    game.start()
    game.run(1.5)
    assert ann.confirmed.round.survivors == [0, 1, 2]


@pytest.mark.parametrize("away", [0, 3, 30])
def test_a_guest_who_starts_again_rejoins_with_the_score(away):
    game = Simulation(conditions=POOR)
    ann, bob = game.gather("Ann", "Bob")
    assert lose_a_round(game, ann, 0).score == (0, 1)
    game.start()
    bob.is_frozen = True
    game.run(away)
    [again] = game.gather("Bob")
    game.until(lambda: again.guest.round)
    assert game.finish().score == (1, 1)
    assert lose_a_round(game, ann, 0).score == again.guest.results[-1].score == (1, 2)
    assert again.guest.round.riders.people == [1]
    assert names(ann.guest.roster.members) == ["Ann", "Bob"]


def test_pilots_that_come_late_take_their_seats_in_the_round_that_is_lined_up():
    game, entries = Simulation(conditions=POOR), [Entry("Bob"), Entry("Bot", computer=True)]
    game.gather("Ann")
    bob = game.join("Bob", *entries)
    game.until(lambda: bob.guest.roster)
    game.host.start_match(5)
    bob.is_frozen = True
    [again] = game.gather("Bob")
    game.until(lambda: again.guest.lacks_pilots)
    again.guest.enter(entries, [make_pilot("a-bot-that-forfeits-since-it-is-missing")])
    assert not again.guest.lacks_pilots
    assert game.finish().forfeits == (None, None, BOT_FAILED)


@pytest.mark.parametrize(
    ("name", "computer", "rider"),
    [("Hard", False, PERSON), ("Hard 2", True, "hard"), ("sh bot.sh", True, "normal")],
)
def test_a_seats_name_can_choose_a_level_but_never_a_command(name, computer, rider):
    assert rider_for(Seat(name, computer, 1)) == rider


def test_a_spectator_who_comes_late_catches_up_in_silence():
    game = Simulation(conditions=POOR, settings=SLOW)
    for computer in game.gather("Ann", "Bob"):
        computer.care = 1
    game.start()
    game.run(4)
    [eve] = game.gather("Eve", watching=True)
    game.until(lambda: eve.guest.round and eve.shown.ticks > 240)
    assert not eve.events
    assert game.finish().checksum == eve.guest.results[0].checksum


def test_when_the_host_leaves_each_guest_is_told_and_keeps_the_score_and_replays():
    game = Simulation(conditions=POOR)
    ann, bob = game.gather("Ann", "Bob")
    result = lose_a_round(game, ann, 0)
    game.start()
    game.host.close(HOST_LEFT)
    game.run(2)
    for computer in ann, bob:
        assert computer.guest.ending.reason == HOST_LEFT
        assert computer.confirmed.session.score == (0, 1)
        assert [each.replay for each in computer.guest.results] == [result.replay]


def test_a_host_that_falls_silent_is_given_up():
    game = Simulation()
    ann, _ = game.gather("Ann", "Bob")
    game.start()
    game.host_is_frozen = True
    assert game.until(lambda: ann.guest.host_is_quiet) < 1
    game.until(lambda: ann.guest.ending, most=GIVE_UP)
    assert ann.guest.ending.reason == HOST_SILENT


@pytest.mark.parametrize("seconds", [0.4, 1, 4])
def test_a_stall_at_the_host_costs_nobody_the_round(seconds):
    game = Simulation(conditions=POOR, settings=SLOW)
    game.gather("Ann", "Bob")
    game.start()
    game.host_is_frozen = True
    game.run(seconds)
    game.host_is_frozen = False
    assert not game.finish().replay.inputs


def test_the_host_can_change_the_map_between_rounds_and_call_everybody_back():
    game = Simulation(settings=replace(QUICK, map_order=MapOrder.BUNDLED))
    ann, _ = game.gather("Ann", "Bob")
    for name in "pocket", "slalom":
        game.start()
        game.finish()
        assert ann.guest.results[-1].replay.map.name == name
    game.host.propose(SLOW)
    game.run(0.1)
    assert ann.guest.round is None
    assert ann.guest.plan.session.round.pace == SLOW.pace


def test_a_round_can_be_skipped_only_once_no_person_is_riding():
    game = Simulation(settings=SLOW)
    ann = game.join("Ann", Entry("Ann"), *[Entry("Hard", computer=True)] * 2)
    game.until(lambda: ann.guest.roster)
    game.start()
    game.host.next_round(0)
    ann.press(0, Action.LEFT)
    ann.press(0, Action.LEFT)
    game.until(lambda: game.host.round.may_restart)
    assert (game.host.round.start.round, game.host.round.over) == (1, False)
    game.start()
    assert (ann.guest.round.start.round, ann.guest.round.session.score) == (2, (0, 0, 0))


def scheduled(players=None, rounds=None):
    game = Simulation(conditions=POOR, settings=QUICK, seats=players or 4)
    schedule, results = Schedule(game.host, players, rounds), []
    game.after_frame = lambda: results.extend(filter(None, [schedule.advance()]))
    return game, results


def test_a_schedule_waits_for_its_players_and_ends_after_its_rounds():
    game, results = scheduled(players=3, rounds=2)
    game.gather("Ann", "Bob")
    game.run(5)
    assert game.host.round is None
    game.gather("Cy")
    game.until(lambda: all(computer.guest.ending for computer in game.computers))
    assert [result.number for result in results] == [1, 2]
    for computer in game.computers:
        assert computer.guest.ending.as_planned
        assert [each.checksum for each in computer.guest.results] == [r.checksum for r in results]


def test_with_no_number_of_players_a_newcomer_starts_a_new_match():
    game, results = scheduled()
    game.gather("Ann", "Bob")
    game.until(lambda: results)
    game.gather("Cy")
    game.until(lambda: results[1:])
    assert [result.replay.names for result in results] == [("Ann", "Bob"), ("Ann", "Bob", "Cy")]


def test_a_schedule_waits_a_while_for_a_dropped_rider_and_then_finishes_without():
    game, results = scheduled(players=2, rounds=3)
    ann, bob = game.gather("Ann", "Bob")
    game.until(lambda: results)
    bob.guest.leave()
    assert game.until(lambda: results[1:]) > PATIENCE
    game.until(lambda: ann.guest.ending)
    assert [result.winner for result in results[1:]] == [0, 0]
    assert [result.forfeits for result in results] == [(None, None), *[(None, DROPPED)] * 2]


@pytest.mark.parametrize(
    ("first", "second", "again"),
    [
        (Claim("a"), Claim("b"), Claim("b")),
        (Claim("a", "easy"), Claim("a", "hard"), Claim("a", "hard")),
        (Claim("a"), Claim("a"), Claim("a", member=2)),
        (Claim("a", program=1), Claim("a", program=2), Claim("a", program=3, running=(1,))),
    ],
)
def test_a_seat_goes_back_only_to_the_computer_that_held_it(first, second, again):
    game = Simulation()
    sams = [*game.gather("Sam", claim=first), *game.gather("Sam", claim=second)]
    lose_a_round(game, sams[0], 0)
    for sam in sams:
        sam.is_frozen = True
    game.run(1)
    [stranger], [back] = game.gather("Sam", claim=Claim("c")), game.gather("Sam", claim=again)
    game.run(0.2)
    assert (stranger.guest.round.riders.people, back.guest.round.riders.people) == ([], [1])
    assert names(back.guest.roster.waiting) == ["Sam 3"]


def test_a_token_outlives_the_program_and_is_no_use_in_another_game(store):
    store.set_setting(KEY_SETTING, ["damaged"])
    token = Claim.kept_in(store).token("host", "Sam")
    store.close()
    claim = Claim.kept_in(store)
    assert claim.token("host", "Sam") == token
    assert token not in (claim.token("other", "Sam"), claim.token("host", "Ann"))


def test_a_program_is_listed_in_its_store_until_it_leaves_or_is_killed(store):
    code = (
        "import sys, pathlib; from gizmocade.core.storage import Store\n"
        "from gizmocade.lightbike.net.guest.running_guests import RunningGuest\n"
        "print(RunningGuest(Store(pathlib.Path(sys.argv[1]))).number, flush=True); input()"
    )
    own, leaving = RunningGuest(store), RunningGuest(store)
    with Popen([sys.executable, "-c", code, store.folder], stdin=PIPE, stdout=PIPE) as other:
        assert {int(other.stdout.readline()), leaving.number} == set(own.others())
        other.communicate(b"\n")  # it ends without a word to the store
    leaving.remove()
    assert own.others() == []
    own.remove()
    assert store.saves("") == []


def test_a_schedule_keeps_a_dropped_riders_seat_from_a_newcomer():
    game, results = scheduled(players=2)
    _, bob, _ = game.gather("Ann", "Bob", "Cy")
    game.until(lambda: results)
    bob.guest.leave()
    game.run(PATIENCE - 2)
    assert names(game.host.seats) == ["Ann", "Bob"]
    game.until(lambda: names(game.host.seats) == ["Ann", "Cy"], most=5)


def test_a_later_rider_takes_nobodys_colour_or_name():
    game, easy = Simulation(), Entry("Easy", computer=True)
    first, second = game.gather("Player", claim=Claim("a")) + game.gather("Player")
    first.guest.enter([easy, Entry("Player"), Entry("Player"), easy], [])
    game.run(0.2)
    roster = second.guest.roster
    assert names(roster.seats) == ["Player", "Player 2", "Player 3", "Easy"]
    assert [roster.names_of(member) for member in roster.members] == [
        ["Player", "Player 3", "Easy"],
        ["Player 2"],
    ]
    assert names(roster.waiting) == ["Easy 2"]
    [third] = game.gather("Player", watching=True, claim=Claim("c"))
    assert names(third.guest.roster.spectators) == ["Player 4"]


def test_a_guest_who_is_removed_needs_a_yes_to_come_back():
    game = Simulation()
    _, bob = game.gather("Ann", "Bob")
    game.host.remove(bob.guest.roster.you)
    game.run(0.1)
    assert bob.guest.ending.reason == "the host has removed you from the game"
    again, other = game.join("Bob", claim=Claim("new")).guest, game.join("Cy").guest
    game.run(1)
    assert (again.is_asking, again.roster, names(other.roster.seats)) == (True, None, ["Ann", "Cy"])
