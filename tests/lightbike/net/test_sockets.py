"""Games over real QUIC, on loopback."""

import random
import socket
import threading
import time
import zlib
from collections import deque
from contextlib import ExitStack, closing
from ipaddress import IPv4Interface
from types import SimpleNamespace

import pytest
from aioquic.quic.connection import QuicConnection

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.protocol.messages import HOST_LEFT, Entry, this_release
from gizmocade.lightbike.net.transport import addresses, discovery, joining, quic
from gizmocade.lightbike.net.transport.addresses import Address, places_to_listen
from gizmocade.lightbike.net.transport.hosting import AttendedHosting
from gizmocade.lightbike.net.transport.invite import Invite
from gizmocade.lightbike.net.transport.joining import Joining
from gizmocade.lightbike.net.transport.udp import UdpSocket
from gizmocade.lightbike.session.settings import Settings
from tests import loopback
from tests.lightbike.net.simulation import POCKET

HEADERS = 28  # bytes of IPv4 and UDP
CODE = "abcdefghijklmnopqrstuvwxyz" + "234567abcdefghij"


class Table:
    """A host and its guests in one thread. Their clock moves only by frames, however slow."""

    def __init__(self, stack, patch):
        self.now, self._stack = 1000.0, stack
        patch.setattr(time, "perf_counter", lambda: self.now)
        settings = Settings(map=POCKET, pace=Pace(speed=20))
        self.hosting = AttendedHosting(places_to_listen(), settings, "Ann", [Entry("Ann")])
        stack.enter_context(closing(self.hosting))
        self.host, self.invite, self.sides = self.hosting.host, self.hosting.invite, [self.hosting]
        self.meanwhile = lambda: None

    def join(self, name, invite=None, store=None):
        claim = store and Claim.kept_in(store)
        side = Joining(invite or self.invite, name, [Entry(name)], claim, store)
        self.sides.append(self._stack.enter_context(closing(side)))
        return side

    def socket(self):
        return self._stack.enter_context(closing(UdpSocket.listening(places_to_listen())))

    def until(self, condition):
        for _ in range(3000):
            if condition():
                return
            self.now += 1 / 60
            self.meanwhile()
            for side in self.sides:
                side.advance()
            time.sleep(0.0005)  # some systems deliver on another thread
        pytest.fail("it never happened")

    def play_a_round(self):
        guests = [side.guest for side in self.sides]
        self.until(lambda: len(self.host.seats) == len(guests))
        self.host.start_match(0)
        self.until(lambda: guests[1].round and guests[1].round.is_under_way)
        guests[1].round.steer(guests[1].round.riders.people[0], Action.LEFT)
        self.until(lambda: all(guest.results for guest in guests))
        [result] = {guest.results.pop() for guest in guests}
        assert [given.action for _, given in result.replay.inputs] == [Action.LEFT]
        assert result.checksum == self.host.round.confirmed.session.checksum()
        assert result.stalled == 0


@pytest.fixture
def table(monkeypatch):
    with ExitStack() as stack:
        yield Table(stack, monkeypatch)


def test_a_round_is_played_and_then_the_host_leaves(table):
    guests = [table.join(name).guest for name in ("Bob", "Cy")]
    table.play_a_round()
    table.sides.pop(0).close()
    table.until(lambda: all(guest.ending for guest in guests))
    assert [guest.ending.reason for guest in guests] == [HOST_LEFT] * 2


def test_on_a_bad_network_updates_keep_coming_in_little_traffic(table, monkeypatch):
    """At a round trip of 300 ms, with every fifth packet lost."""
    on_the_way, sent, send = deque(), [], UdpSocket.send

    def delay(*given):
        sent.append((given[0], len(given[1]) + HEADERS))
        if len(sent) % 5:
            on_the_way.append((table.now + 0.15, given))

    def deliver():
        while on_the_way and on_the_way[0][0] <= table.now:
            send(*on_the_way.popleft()[1])

    monkeypatch.setattr(UdpSocket, "send", delay)
    table.meanwhile, bob = deliver, table.join("Bob")
    table.until(lambda: bob.guest.roster)
    sent[:], began = [], table.now
    table.until(lambda: table.now > began + 10)
    for sender in bob._call.socket, table.hosting.listener.socket:
        sizes = [size for each, size in sent if each is sender]
        assert len(sizes) / 10 >= 23
        assert sum(sizes) / 10 < 2500


def test_a_guest_who_leaves_is_missed(table):
    bob = table.join("Bob")
    table.until(lambda: len(table.host.seats) == 2)
    table.sides.pop().close()
    table.until(lambda: not table.hosting.listener.carriers)
    assert [seat.name for seat in table.host.seats] == ["Ann"]
    assert bob.guest.ending


def test_a_guest_with_the_same_store_and_name_gets_a_seat_only_once_its_owner_has_gone(
    store, table
):
    first = table.join("Sam", store=store)
    table.play_a_round()
    table.sides.remove(first)  # its network has failed
    table.until(lambda: table.host.roster.dropped)
    twin = table.join("Sam", store=store)
    table.until(lambda: twin.guest.roster)
    assert twin.guest.roster.you != first.guest.roster.you
    first.close()
    back = table.join("Sam", store=store)
    table.until(lambda: back.guest.roster)
    assert back.guest.roster.you == first.guest.roster.you


def test_nothing_can_be_read_on_the_way(table, monkeypatch):
    packets, send = [], UdpSocket.send
    monkeypatch.setattr(UdpSocket, "send", lambda *given: packets.append(given[1]) or send(*given))
    monkeypatch.setattr("zlib.compress", lambda data, plain=zlib.compress: plain(data, 0))
    table.join("Bartholomew")
    table.play_a_round()
    for words in table.invite.secret, "Bartholomew":
        assert words.encode() not in b"".join(packets)


def test_the_secret_is_never_sent_to_another_host(table):
    bob = table.join("Bob", table.invite._replace(fingerprint="a" * 26)).guest
    visitors = set()
    table.meanwhile = lambda: visitors.update(table.host.admission.visitors)
    table.until(lambda: bob.ending and not table.hosting.listener.carriers)
    assert "is not the one in the invite" in bob.ending.reason
    assert [visitor.hello for visitor in visitors if visitor.address] in (
        [],
        [None],
    )
    assert len(table.host.lobby.members) == 1


def test_a_wrong_secret_is_refused(table):
    bob = table.join("Bob", table.invite._replace(secret="a" * 16)).guest
    table.until(lambda: bob.ending)
    assert "not this game's invite" in bob.ending.reason


def test_a_game_is_found_and_joined_with_the_hosts_yes(table):
    table.until(lambda: table.host.present)
    with closing(discovery.Search([table.invite.address])) as search:
        table.until(lambda: search.advance(table.now))
        [(address, listing)] = search.advance(table.now).items()
        assert listing == ("Ann", this_release(), 1, False)
        bob = table.join("Bob", Invite(address)).guest
        table.until(lambda: bob.is_asking)
        [visitor] = table.host.admission.asking
        assert (visitor.hello.name, visitor.address) == ("Bob", "127.0.0.1")
        table.host.admission.answer(visitor, table.host.time, yes=True)
        table.play_a_round()
        table.hosting.listener.listing = None
        table.until(lambda: not search.advance(table.now))


def test_an_answer_is_never_longer_than_its_question():
    listing = discovery.Listing("\N{BICYCLE}" * 12, "x" * 40, 16, False)
    assert len(discovery.answer_with(listing)) < len(discovery.QUESTION)
    assert not discovery.is_question(discovery.QUESTION[:-1], ("127.0.0.1", 1))


def test_a_port_that_does_not_answer_is_given_up(table):
    silent = table.socket()
    bob = table.join("Bob", Invite(silent.address)).guest
    table.until(lambda: bob.ending)
    assert bob.ending.reason == joining.NO_ANSWER.format(silent.address)


def test_junk_does_not_disturb_a_game(table, monkeypatch, capfd):
    """Noise, real packets with damage or sent again, and handshakes that are never finished."""
    dice, stranger, real, send = random.Random(1), table.socket(), [b""], UdpSocket.send
    monkeypatch.setattr(UdpSocket, "send", lambda *given: real.append(given[1]) or send(*given))
    bob, place = table.join("Bob"), tuple(table.invite.address)
    table.until(lambda: bob.guest.roster)
    caller = QuicConnection(configuration=quic.configuration(is_client=True))
    caller.connect(place, table.now)
    [(knock, _), *_] = caller.datagrams_to_send(table.now)

    def pester():
        damaged = bytearray(dice.choice(real) or b"?")
        damaged[dice.randrange(len(damaged))] ^= 1 << dice.randrange(8)
        noise = dice.randbytes(dice.choice([0, 1, 30, 1200, 5000]))
        for junk in [noise, knock, discovery.QUESTION, *[bytes(damaged), dice.choice(real)] * 5]:
            send(stranger, junk, place)
            send(table.hosting.listener.socket, junk, tuple(bob._call.socket.address))

    table.meanwhile = pester
    table.play_a_round()
    assert len(table.hosting.listener.carriers) == 1
    assert capfd.readouterr() == ("", "")


def test_a_port_that_is_taken_is_passed_over_or_reported(table):
    taken = table.invite.address
    with closing(UdpSocket.listening([taken, *places_to_listen()])) as other:
        assert other.address != taken
    with pytest.raises(GizmocadeError, match=f"cannot listen on {taken}"):
        UdpSocket.listening([taken])


@pytest.mark.parametrize(
    "typed",
    [
        "{}",
        " {}\r\n",
        "<{}>",
        "Come play: {}",
        "At 8:30, and/or later ({}) see you",
        "run:\n  gizmocade lightbike join {} now",
        "“{}”.",
        "`{}`",
        "h:1/" + CODE.upper(),
        f"h:1/{CODE[:9]}\n{CODE[9:]}",
    ],
)
def test_an_invite_is_read_as_people_paste_it(typed):
    invite = Invite(Address("h", 1), CODE[:26], CODE[26:])
    assert Invite.parse(typed.format(invite)) == invite


@pytest.mark.parametrize("text", ["[::1]:80", "a-b.example:65535", f"[::1]:80/{CODE}"])
def test_an_invite_reads_back(text):
    assert str(Invite.parse(text)) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not an invite"),
        ("hello", "not an invite"),
        (f"h:1/{CODE[:-1]}", "cut short"),
        ("h:1/", "cut short"),
        (f"h/{CODE}", "not an address and a port"),
        ("h:65536", "not an address and a port"),
    ],
)
def test_a_bad_invite_says_what_is_wrong(text, reason):
    with pytest.raises(GizmocadeError, match=reason):
        Invite.parse(text)


def test_which_addresses_are_chosen(monkeypatch):
    """Only worked out: no socket is made."""
    networks = [IPv4Interface(each) for each in ("127.0.0.1/8", "172.17.0.1/16", "192.168.1.9/24")]
    for module in addresses, discovery:
        monkeypatch.setattr(module, "own_networks", lambda: networks)
    monkeypatch.setattr(Address, "resolve", lambda self: (socket.AF_INET, tuple(self)))
    assert not list(discovery.places_to_ask(places_to_listen()))
    assert list(discovery.places_to_ask([Address("192.168.1.9", 5)])) == [("192.168.1.255", 5)]
    monkeypatch.delenv(addresses.LISTEN_VARIABLE)
    first, *_ = places_to_listen()
    assert str(addresses.as_others_see(first)) == "192.168.1.9:47611"
    asked = [host for host, _ in discovery.places_to_ask([first])]
    assert asked == ["172.17.255.255", "192.168.1.255"]


@pytest.mark.parametrize("host", ["", "0.0.0.0", "::", "<broadcast>", "192.0.2.1", "a.example"])
def test_tests_are_kept_to_loopback(host):
    calls, pretend = [], SimpleNamespace(family=socket.AF_INET)
    with pytest.raises(AssertionError, match="only loopback"):
        loopback.guarded(lambda *given: calls.append(given))(pretend, (host, 1))
    assert not calls
    assert socket.socket.bind.__module__ == socket.socket.sendto.__module__ == loopback.__name__


@pytest.mark.parametrize("is_known", [True, False])
def test_looking_up_a_name_holds_up_no_frame(table, monkeypatch, is_known):
    answered, look_up = threading.Event(), socket.getaddrinfo

    def slowly(_, *arguments, **options):
        assert answered.wait(60)
        if not is_known:
            raise socket.gaierror
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", slowly)
    address = table.invite.address._replace(host="localhost")
    table.sides.append(side := Joining(table.invite._replace(address=address), "Bob", []))
    side.guest.enter([Entry("Bob")], [])
    side.advance()
    assert not side.guest.ending
    answered.set()
    table.until(lambda: side.guest.ending or side.guest.roster)
    if is_known:
        assert [seat.name for seat in side.guest.roster.seats] == ["Ann", "Bob"]
    else:
        assert side.guest.ending.reason == "cannot find a computer called localhost"
    side.close()
