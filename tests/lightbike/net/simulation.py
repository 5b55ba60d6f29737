"""A host and its guests on a simulated network, with a simulated clock."""

import heapq
import random
from itertools import count
from typing import NamedTuple

from gizmocade.lightbike.atlas import bundled_map
from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.net.guest.claim import Claim
from gizmocade.lightbike.net.guest.guest import Guest
from gizmocade.lightbike.net.host.admission import Admission
from gizmocade.lightbike.net.host.host import Host
from gizmocade.lightbike.net.host.lobby import Lobby
from gizmocade.lightbike.net.protocol.link import FROM_GUEST, FROM_HOST, PeerLink
from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session.replay_file import format_replay, parse_replay
from gizmocade.lightbike.session.settings import Settings

FRAME = 1 / 60
SECRET = "secret"
POCKET = bundled_map("pocket")


class Conditions(NamedTuple):
    round_trip: float = 0.0
    jitter: float = 0.0  # more or less, each way, which also reorders
    loss: float = 0.0
    duplicates: float = 0.0


PERFECT = Conditions()
POOR = Conditions(0.150, 0.030, 0.05, 0.02)
AWFUL = Conditions(0.300, 0.030, 0.10, 0.05)


class Wire:
    """One way. As with QUIC, a loss only delays the stream, and all that follows in it."""

    def __init__(self, source, sink, conditions, dice):
        self.source, self.sink, self.conditions = source, sink, conditions
        self.is_cut = False
        self._dice, self._order = dice, count()
        self._updates, self._stream = [], []

    def carry(self, now):
        dice, conditions = self._dice, self.conditions
        stream, updates = self.source.take_output()
        if stream:
            late = 0.0
            while dice.random() < conditions.loss:
                late += conditions.round_trip + 0.05
            self._stream.append((now + late + self._delay(), stream))
        for update in updates:
            for _ in range(1 + (dice.random() < conditions.duplicates)):
                if dice.random() >= conditions.loss and not self.is_cut:
                    heapq.heappush(self._updates, (now + self._delay(), next(self._order), update))
        while self._updates and self._updates[0][0] <= now:
            self.sink.updates_in.append(heapq.heappop(self._updates)[2])
        while self._stream and self._stream[0][0] <= now and not self.is_cut:
            self.sink.stream_in += self._stream.pop(0)[1]

    def _delay(self):
        jitter = self._dice.uniform(-1, 1) * self.conditions.jitter
        return max(0.0, self.conditions.round_trip / 2 + jitter)


class Computer:
    """A guest, with a clock of its own, and people who may ride at random."""

    def __init__(self, guest, far_end, conditions, dice, drift):
        self.guest, self.drift = guest, drift
        self.up = Wire(guest.link, far_end, conditions, dice)
        self.down = Wire(far_end, guest.link, conditions, dice)
        self.care = None  # the chance that its people dodge a wall; with None they do nothing
        self.is_frozen = False
        self.pressed = []  # (round, tick, input)
        self.events = []
        self._dice, self._epoch = dice, dice.uniform(0, 1e5)
        guest.watcher = self.events.extend

    @property
    def shown(self):
        return self.guest.round.rollback.shown

    @property
    def confirmed(self):
        return self.guest.round.rollback.confirmed

    def cut(self, is_cut=True):
        self.up.is_cut = self.down.is_cut = is_cut

    def press(self, seat, action):
        ridden = self.guest.round
        ridden.steer(seat, action)
        self.pressed.append((ridden.start.round, self.shown.ticks + 1, Input(seat, action)))

    def frame(self, now):
        self.down.carry(now)
        if not self.is_frozen:
            self.guest.listen(own_time := self._epoch + now * (1 + self.drift))
            ridden = self.guest.round
            if self.care is not None and ridden and ridden.is_under_way:
                for seat in ridden.riders.people:
                    self._ride(seat)
            self.guest.advance(own_time)
        self.up.carry(now)

    def _ride(self, seat):
        game, dice = self.shown, self._dice
        bike = game.bikes[seat]
        if self.pressed and self.pressed[-1][1:2] == (game.ticks + 1,) and dice.random() < 0.9:
            return
        if not bike.alive or bike.turns or len(self.guest.round.riders._pending) > 2:
            return
        ways = {Action.LEFT: bike.heading.to_left, Action.RIGHT: bike.heading.to_right}
        free = [action for action, way in ways.items() if game.is_free(way.step(bike.cell))]
        danger = not game.is_free(bike.next_cell)
        if free and dice.random() < (self.care if danger else 0.03):
            self.press(seat, dice.choice(free))
        elif dice.random() < 0.01:
            self.press(seat, dice.choice([Action.BOOST, Action.BRAKE]))


class Simulation:
    def __init__(self, seed=1, conditions=PERFECT, settings=None, seats=4, attended=True):
        self.dice, self.conditions = random.Random(seed), conditions
        self.now = 0.0
        self.host = Host(Admission(SECRET, attended=attended), Lobby(seats), settings or Settings())
        self.host_is_frozen = False
        self.computers = []
        self.after_frame = lambda: None

    def join(
        self, name, *entries, secret=SECRET, watching=False, conditions=None, drift=0.0, claim=None
    ):
        guest = Guest(
            PeerLink(FROM_HOST), name, secret, [] if watching else entries or [Entry(name)]
        )
        guest.greet(claim or Claim(f"the key of {name}"))
        self.host.connect(far_end := PeerLink(FROM_GUEST), f"the address of {name}")
        computer = Computer(guest, far_end, conditions or self.conditions, self.dice, drift)
        self.computers.append(computer)
        return computer

    def frame(self):
        self.now += FRAME
        for computer in self.computers:
            computer.frame(self.now)
        if not self.host_is_frozen:
            self.host.advance(self.now)
        self.after_frame()

    def run(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def until(self, condition, most=120):
        """Returns the seconds that it took."""
        began = self.now
        while not condition():
            assert self.now - began < most, "it never happened"
            self.frame()
        return self.now - began

    def gather(self, *names, **options):
        """Guests who sit in this order."""
        joined = []
        for name in names:
            joined.append(self.join(name, **options))
            self.until(lambda: joined[-1].guest.roster)
        return joined

    def start(self):
        """A match, or its next round, until the bikes are moving for everyone."""
        self.host.next_round(0) if self.host.round else self.host.start_match(0)
        self.until(lambda: all(map(self._is_riding, self._connected)))

    def finish(self):
        """Until everyone has the result, and return the host's."""
        hosted = self.host.round
        self.until(lambda: hosted.over and all(c.guest.round.over for c in self._connected))
        return hosted.confirmed.result(hosted.start)

    @property
    def _connected(self):
        return [c for c in self.computers if not (c.guest.ending or c.is_frozen or c.up.is_cut)]

    def _is_riding(self, computer):
        ridden = computer.guest.round
        is_current = ridden and ridden.start.round == self.host.round.start.round
        return is_current and (ridden.is_under_way or ridden.over)


def play_and_compare(seed, rounds):
    """Random riders on a random bad network. Returns the ticks that they rode.

    Every side must agree with the host, the saved replay, and a plain session given the same keys.
    """
    dice = random.Random(seed)
    conditions = Conditions(*(dice.uniform(0, most) for most in (0.35, 0.06, 0.15, 0.1)))
    pace = Pace(speed=dice.choice([12, 20, 40, 70]))
    settings = Settings(map=POCKET, pace=pace, by_place=dice.random() < 0.5, target=5)
    game = Simulation(seed, conditions, settings)
    layout = dice.choice([(1, 1), (1, 1, 1), (1, 1, 1, 1), (2, 1), (2, 2), (1, 1, 0), (1, 2, 1, 0)])
    for number, people in enumerate(layout):
        entries = [Entry("Rider")] * people
        drift = dice.uniform(-0.002, 0.002)
        game.join(f"Guest {number}", *entries, watching=not people, drift=drift).care = 0.9
    game.until(lambda: all(computer.guest.roster for computer in game.computers))
    ticks = 0
    for _ in range(rounds):
        game.start()
        result = game.finish()
        plain = game.host.round.start.session.copy()
        keys = [p[1:] for c in game.computers for p in c.pressed if p[0] == result.number]
        while not plain.over:
            plain.step([given for tick, given in keys if tick == plain.ticks + 1])
        assert plain.checksum() == result.checksum, (seed, result.number)
        saved = parse_replay(format_replay(result.replay)).play()
        assert (saved.bikes, saved.cells) == (plain.round.bikes, plain.round.cells)
        for computer in game.computers:
            assert not computer.guest.ending, computer.guest.ending
            assert computer.guest.results.pop()._replace(stalled=None) == result
            assert computer.shown.bikes == plain.round.bikes
            computer.pressed.clear()
        ticks += result.ticks
    return ticks
