"""Whatever the other side sends is data, within limits."""

import json
import random
import zlib
from contextlib import suppress

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.net.guest.entries import computer_entry
from gizmocade.lightbike.net.host.hosted_round import MOST_LAG
from gizmocade.lightbike.net.protocol import messages
from gizmocade.lightbike.net.protocol.link import FROM_GUEST, FROM_HOST, UPDATE_BURST, PeerLink
from gizmocade.lightbike.net.protocol.messages import Entry, Member, Seat, format_message
from gizmocade.lightbike.net.protocol.updates import (
    DROPPED,
    LARGEST_NUMBER,
    LONGEST_UPDATE,
    MOST_A_TICK,
    GuestUpdate,
    HostUpdate,
    Inputs,
    ProtocolError,
    inputs_from,
    numbers_of,
)
from gizmocade.lightbike.net.sync.confirmed import WINDOW
from gizmocade.lightbike.net.sync.round_inputs import RoundInputs
from gizmocade.lightbike.net.transport import discovery
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import LONGEST_NAME, Settings
from tests.lightbike.net.simulation import POCKET, Simulation

LEFT = Input(0, Action.LEFT)
INPUTS = Inputs((300, 12), ((299, LEFT), (12, Input(1, Action.FORFEIT, DROPPED))))
SESSION = Session(Round(POCKET), (3, 1), 5, (4, 2), 6)
SEATS = Seat("Ann", False, 1), Seat("Hard", True, 2)
UPDATES = GuestUpdate(70_000, 150, 2, (280, 9), INPUTS), HostUpdate(9000, -61_000, 2, 4000, INPUTS)
MESSAGES = (
    messages.Hello(messages.this_release(), "secret", "Zoë", (Entry("Zoë"), Entry("Bot", True))),
    messages.Enter(()),
    messages.Wait(),
    messages.Roster(1, (Member(1, "Ann", 20), Member(2, "Bob", 80, False)), SEATS),
    messages.Plan(SESSION, MapOrder.GENERATED),
    messages.RoundStart(7, SESSION, SEATS),
    messages.Finish(INPUTS, "0123"),
    messages.Goodbye("bye", True),
)
KINDS = [type(message) for message in MESSAGES]
ODD_VALUES = (
    *(None, True, -1, 0, 1, 2, 5, 250, 2**42 - 1, 2**64, 1.5, float("nan"), float("inf")),
    *("", "\x1b[2J", "\ud800", "x" * 999, "../../x", "generated-9", "generated-0", "1 1\n1\n"),
    *([], [[]], [0] * 5, {}, {"x": 0}),
)


def framed(data):
    data = zlib.compress(data)
    return len(data).to_bytes(3) + data


def damaged_bytes(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data) + 1)
        data[at : at + dice.choice([0, 1, 1, 1, 9])] = dice.randbytes(dice.choice([0, 1, 1, 1, 7]))
    return bytes(data)


def damaged_value(value, dice):
    if not value or not isinstance(value, dict | list) or dice.random() < 0.1:
        return dice.choice(ODD_VALUES)
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if dice.random() < 0.1:
        del value[key]
    else:
        value[key] = damaged_value(value[key], dice)
    return value


def damaged_message(dice):
    text = format_message(dice.choice(MESSAGES))
    if dice.random() < 0.8:
        return framed(json.dumps(damaged_value(json.loads(text), dice)).encode())
    if dice.random() < 0.5:
        return framed(damaged_bytes(text.encode(), dice))
    return damaged_bytes(framed(text.encode()), dice)


def read(data, limits=FROM_HOST):
    link = PeerLink(limits._replace(kinds=KINDS))
    link.stream_in += data
    return list(link.messages(0))


def riding():
    game = Simulation()
    ann, bob, cy = game.gather("Ann", "Bob", "Cy")
    game.start()
    game.run(0.2)
    return game, ann, bob, cy


@pytest.mark.parametrize("message", MESSAGES, ids=lambda message: type(message).__name__)
def test_a_message_arrives_as_it_was_sent_however_it_is_cut_up(message):
    sender, receiver, arrived = PeerLink(FROM_HOST), PeerLink(FROM_HOST._replace(kinds=KINDS)), []
    sender.send(message)
    for byte in sender.take_output()[0]:
        receiver.stream_in.append(byte)
        arrived += receiver.messages(0)
    assert list(map(format_message, arrived)) == [format_message(message)]


def test_the_formats_are_as_they_were_pinned():
    """A change to these needs a new `PROTOCOL`. The greeting and the goodbye never change."""
    assert [update.encode().hex() for update in UPDATES] == [
        "f0a2049601020298020902ac020c00011500",
        "a84691b90702a01f02ac020c00011500",
    ]
    assert [type(update).decode(update.encode()) for update in UPDATES] == list(UPDATES)
    busy = Inputs((9,), tuple((8, Input(0, each)) for each in (Action.BRAKE, *[Action.LEFT] * 2)))
    assert (numbers_of(busy), inputs_from([1, 9, 600, 1])) == ([1, 9, 600, 1], busy)
    hello = b'{"version": 1, "kind": "hello", "release": "7.0", "unheard of": []}'
    goodbye = b'{"version": 1, "kind": "goodbye", "reason": "no", "as_planned": false}'
    assert read(framed(hello) + framed(goodbye)) == [
        ("7.0", "", "", (), "", 0, 0, ()),
        ("no", False),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_readers_give_a_sound_value_or_a_clear_error(seed):
    dice, outcomes = random.Random(seed), set()
    answer = discovery.answer_with(discovery.Listing("Ann", "1.0", 2, False))
    for _ in range(1500):
        try:
            for message in read(damaged_message(dice)):
                assert len(read(framed(format_message(message).encode()))) == 1
                outcomes.add(type(message))
        except ProtocolError as error:
            outcomes.add(str(error).isprintable())
        update = dice.choice(UPDATES)
        with suppress(ProtocolError):
            decoded = type(update).decode(damaged_bytes(update.encode(), dice))
            assert type(update).decode(decoded.encode()) == decoded
        with suppress(GizmocadeError):
            assert discovery.parse_answer(damaged_bytes(answer, dice)).name.isprintable()
    assert outcomes >= {True, messages.RoundStart, messages.Roster}
    assert False not in outcomes


@pytest.mark.parametrize("seed", range(8))
def test_nothing_that_one_guest_sends_disturbs_the_others(seed):
    game, ann, bob, cy = riding()
    dice = random.Random(seed)
    while not game.host.round.over:
        if cy.guest.ending:
            cy = game.join("Cy")
        if dice.random() < 0.1:
            cy.guest.link.stream_out += damaged_message(dice)
        elif updates := cy.up.sink.updates_in:
            updates[0] = damaged_bytes(updates[0], dice)
        game.now += 1 / 60
        game.host.advance(game.now)
        for computer in ann, bob, cy:
            computer.frame(game.now)
    game.computers[2:] = []
    result = game.finish()
    assert not [given for _, given in result.replay.inputs if given.player < 2]
    for computer in ann, bob:
        assert computer.guest.results[0] == result._replace(stalled=0)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_a_host_sends_raises_in_a_guest(seed):
    dice, ended = random.Random(seed), 0
    for _ in range(150):
        game = Simulation(settings=Settings(map=POCKET))
        ann = game.join("Ann", Entry("Ann"), Entry("Amy"))
        game.run(0.1)
        game.host.start_match(0)
        for _ in range(12):
            if dice.random() < 0.08:
                ann.guest.link.stream_in += damaged_message(dice)
            update = HostUpdate(9000, 0, dice.choice([1, 7]), 100, INPUTS).encode()
            ann.guest.link.updates_in += [damaged_bytes(update, dice)] * (dice.random() < 0.08)
            game.frame()
        ended += bool(ann.guest.ending)
    assert 0 < ended < 150


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        (Inputs((20, 0, 20), ((20, LEFT),)), "somebody else's bike"),
        (Inputs((0, 0, 20 + WINDOW)), "too far ahead"),
        (Inputs((0, 0, 20), ((20, Input(2, Action.LEFT)),) * 5), "more than 4 inputs"),
        (Inputs((0, 20)), "another number of bikes"),
    ],
)
def test_a_guest_can_send_only_its_own_inputs_within_a_window(inputs, reason):
    game, ann, _, cy = riding()
    cy.guest.link.post(GuestUpdate(10**6, 0, 1, (0,) * len(inputs.through), inputs).encode())
    game.run(0.2)
    assert reason in cy.guest.ending.reason
    assert ann.shown.survivors == [0, 1]
    assert [given for _, given in game.finish().replay.inputs] == [(2, Action.FORFEIT, DROPPED)]


def test_the_past_cannot_be_changed():
    game, _, _, cy = riding()
    late = Inputs((0, 0, 2), ((1, Input(2, Action.LEFT)),))
    cy.guest.link.post(
        GuestUpdate(game.host._guests[3].latest.sent_at + 1, 0, 1, (0,) * 3, late).encode()
    )
    assert not game.finish().replay.inputs


def test_a_guest_who_holds_inputs_back_forfeits(monkeypatch):
    game, ann, _, cy = riding()
    monkeypatch.setattr(cy.guest.round.rollback, "unacknowledged", lambda: Inputs((0, 0, 0)))
    game.run(MOST_LAG / 60 + 0.2)
    assert ann.shown.survivors == [0, 1]
    assert ann.guest.round.stalled == 0


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ((FROM_GUEST.longest + 1).to_bytes(3), "too long"),
        (framed(b" " * 1_000_000), "too long"),
        (framed(b"[" * 2000), "too deep"),
        (framed(format_message(MESSAGES[1]).encode()) * 100, "too fast"),
    ],
    ids=["announced", "inflated", "deep", "flood"],
)
def test_messages_are_bounded_in_size_and_rate(data, reason):
    with pytest.raises(ProtocolError, match=reason):
        read(data, FROM_GUEST)


def test_guests_who_keep_changing_their_riders_do_not_flood_the_others():
    game = Simulation()
    _, *restless = game.gather("Ann", "Bob", "Cy")
    for frame in range(1500):
        restless[frame % 2].guest.enter([Entry("Rider")] * (frame % 3), [])
        game.frame()
    assert not any(computer.guest.ending for computer in game.computers)


def test_a_guest_cannot_speak_as_the_host():
    game, _, _, cy = riding()
    cy.guest.link.send(messages.Finish(INPUTS, "0"))
    game.run(0.1)
    assert '"kind" must be one of hello, enter, goodbye' in cy.guest.ending.reason


def test_of_a_flood_of_updates_only_the_newest_are_read():
    link = PeerLink(FROM_GUEST)
    link.updates_in += [bytes([number]) for number in range(200)]
    assert link.updates(0) == [bytes([number]) for number in range(200 - UPDATE_BURST, 200)]


def test_the_longest_greeting_is_within_the_limit():
    name, numbers = "\N{ROCKET}" * LONGEST_NAME, (LARGEST_NUMBER,) * messages.MOST_RUNNING
    entries = (Entry(name),) * 4
    hello = MESSAGES[0]._replace(name=name, entries=entries, token="0" * 64, running=numbers)
    assert len(format_message(hello._replace(secret="0" * 64))) < FROM_GUEST.longest


def test_the_busiest_round_still_fits_in_updates():
    log, received, passed = RoundInputs(4), [0] * 4, 0
    for seat in range(4):
        ticks = range(10**6, 10**6 + 5000 * 120, 5000)
        given = [(tick, Input(seat, Action.BRAKE)) for tick in ticks] * MOST_A_TICK
        log.extend(seat, 2 * 10**6, given)
    while list(received) != log.through:
        inputs = log.since(received, range(4))
        assert len(HostUpdate(*[LARGEST_NUMBER // 4] * 4, inputs).encode()) <= LONGEST_UPDATE
        received, passed = inputs.through, passed + len(inputs.given)
    assert passed == 4 * 120 * MOST_A_TICK


def test_names_are_made_safe_and_maps_are_checked_as_files_are():
    line = json.loads(format_message(MESSAGES[5]))
    line["seats"][0][0] = "\x1b[2J<b>" + "x" * 99
    [arrived] = read(framed(json.dumps(line).encode()))
    assert arrived.seats[0].name == "\\x1b[2J<b>xx"
    for bad, reason in (["251 2"], "1 to 250 cells"), ("/etc/passwd", "a bundled map's name"):
        line["session"]["round"]["map"] = bad
        with pytest.raises(ProtocolError, match=reason):
            read(framed(json.dumps(line).encode()))


def test_a_bots_command_is_never_sent_and_a_seat_never_starts_one():
    assert computer_entry("python3 secret/bot.py") == Entry("Bot", computer=True)
    game = Simulation()
    [ann] = game.gather("Ann")
    line = messages.RoundStart(1, SESSION, (Seat("touch x", True, 1), Seat("hard", True, 1)))
    ann.down.source.send(line)
    game.run(0.1)
    assert ann.guest.round.rollback.own_seats == [0, 1]
    assert not ann.guest.round.riders.pilots


def test_a_guest_whose_round_differs_from_the_hosts_says_so():
    game, ann, *_ = riding()
    ann.confirmed.session.wins = (5, 0, 0)
    game.until(lambda: ann.guest.ending)
    assert "ended differently" in ann.guest.ending.reason
