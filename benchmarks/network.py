"""Measures Light Bike on a bad network: four windows and a `serve`, each in a network namespace.

A relay in a namespace between them delays and drops packets, and counts them. Each window has a
computer player at its keys. It needs Linux and root, and no packet leaves those namespaces.

    python -m benchmarks.network [--seconds 60]
"""

import argparse
import heapq
import json
import os
import random
import select
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

GUESTS = 4
NETWORKS = (150, 30, 5), (300, 30, 10)  # round trip and jitter each way in ms, and loss in percent
PORT = 47611
HEADERS = 28  # bytes of IPv4 and UDP in each packet
SETTLING = 12  # seconds for the windows to open and join, before the traffic is counted


def own_address(side: int) -> str:
    """Side 0 is the host. Each has a cable to the relay."""
    return f"10.77.{side}.2"


def relay_address(side: int) -> str:
    return f"10.77.{side}.1"


@contextmanager
def namespaces() -> Iterator[list[str]]:
    """The host's, each guest's, and last the relay's."""

    def ip(words: str) -> None:
        subprocess.run(["ip", *words.split()], check=True)

    *sides, relay = names = [f"gizmocade-{os.getpid()}-{n}" for n in range(GUESTS + 2)]
    with ExitStack() as stack:
        for name in names:
            ip(f"netns add {name}")
            stack.callback(ip, f"netns delete {name}")
        for side, name in enumerate(sides):
            ip(f"-n {relay} link add cable{side} type veth peer name cable netns {name}")
            ip(f"-n {relay} address add {relay_address(side)}/24 dev cable{side}")
            ip(f"-n {name} address add {own_address(side)}/24 dev cable")
            ip(f"-n {relay} link set cable{side} up")
            ip(f"-n {name} link set cable up")
        yield names


def relay(round_trip: float, jitter: float, loss: float, begin: float, end: float) -> None:
    """Prints the bytes a second to and from each guest, with those that it then drops."""
    dice, onward, targets = random.Random(1), {}, {}
    for side in range(1, GUESTS + 1):
        near, far = (socket.socket(type=socket.SOCK_DGRAM) for _ in range(2))
        near.bind((relay_address(side), PORT))
        far.bind((relay_address(0), 0))
        onward |= {near: far, far: near}
        targets[far] = own_address(0), PORT
    counts, on_the_way = dict.fromkeys(onward, 0), []
    while (now := time.monotonic()) < end:
        while on_the_way and on_the_way[0][0] <= now:
            *_, way_out, data = heapq.heappop(on_the_way)
            way_out.sendto(data, targets[way_out])
        wait = on_the_way[0][0] - now if on_the_way else 0.1
        for way_in in select.select(list(onward), [], [], wait)[0]:
            data, targets[way_in] = way_in.recvfrom(2048)
            counts[way_in] += (len(data) + HEADERS) * (now >= begin)
            if dice.random() * 100 >= loss:
                due = time.monotonic() + (round_trip / 2 + dice.uniform(-jitter, jitter)) / 1000
                heapq.heappush(on_the_way, (due, dice.random(), onward[way_in], data))
    print(json.dumps([count / (end - begin) for count in counts.values()]))


def guest(invite: str, level: str, end: float) -> None:
    """A frame is the network, the ticks, the rollback and all the painting, at 1920×1080."""
    from gizmocade import jit
    from gizmocade.desktop.start import start_qt
    from gizmocade.lightbike.bot import KERNELS

    application = start_qt(offscreen=True)
    jit.load(KERNELS)

    from gizmocade.core.storage import Store
    from gizmocade.desktop.lightbike import entry
    from gizmocade.desktop.shell.window import Window
    from gizmocade.lightbike.net.transport.invite import Invite

    window = Window(Store())
    window.gamepads.stop()
    window.resize(1920, 1080)
    lobby = entry.joining_screen(window, Invite.parse(invite), invite[:9], None)
    game = lobby.game
    game.ticker.pause()
    game.ticker._last_frame = next_frame = time.perf_counter()
    lobby._riders._chosen[0] = level
    game.seat((level,))
    window.push(lobby)
    window.show()
    cpu, elapsed, rounds, behind = [], [], {}, []
    while time.monotonic() < end and not game.guest.ending:
        began, began_cpu, was_riding = time.perf_counter(), time.thread_time(), game.is_riding
        game.ticker.catch_up()
        application.processEvents()
        if was_riding and game.is_riding:
            cpu.append((time.thread_time() - began_cpu) * 1000)
            elapsed.append((time.perf_counter() - began) * 1000)
            ridden = rounds[game.guest.round.start.round] = game.guest.round
            behind.append(ridden.rollback.shown.ticks - ridden.session.ticks)
        next_frame = max(next_frame + 1 / 60, began)
        time.sleep(max(0, next_frame - time.perf_counter()))
    done = {number: each.session.checksum() for number, each in rounds.items() if each.over}
    stalled = sum(each.stalled for each in rounds.values())
    print(json.dumps([cpu, elapsed, behind, stalled, done, game.guest.ending]))
    lobby.game.unsaved.clear()  # or closing would ask about them
    window.close()


def measure(network: tuple[int, int, int], level: str, seconds: int) -> None:
    with namespaces() as (host, *guests, middle), ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def start(namespace: str, *words: object) -> subprocess.Popen[str]:
            command = ["ip", "netns", "exec", namespace, sys.executable, *map(str, words)]
            settings = {"GIZMOCADE_HOME": str(home / namespace), "SDL_AUDIODRIVER": "dummy"}
            process = subprocess.Popen(
                command, env=os.environ | settings, stdout=subprocess.PIPE, text=True
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        def call(namespace: str, function: str, *arguments: object) -> subprocess.Popen[str]:
            code = f"from benchmarks.network import {function}; {function}(*{arguments!r})"
            return start(namespace, "-c", code)

        options = f"--listen {own_address(0)}:{PORT} --players {GUESTS} --json --replays".split()
        server = start(host, "-m", "gizmocade", "lightbike", "serve", *options, home / "replays")
        code = json.loads(server.stdout.readline())["invite"].split("/")[1]
        begin = time.monotonic() + SETTLING
        carrier = call(middle, "relay", *network, begin, begin + seconds)
        windows = [
            call(name, "guest", f"{relay_address(side)}:{PORT}/{code}", level, begin + seconds)
            for side, name in enumerate(guests, 1)
        ]
        cpu, elapsed, behind, stalled, done, endings = zip(
            *(json.loads(window.communicate()[0]) for window in windows), strict=True
        )
        traffic = json.loads(carrier.communicate()[0])
        server.terminate()
        truth = {str(line["round"]): line["checksum"] for line in map(json.loads, server.stdout)}
        whole = sorted(home.glob("replays/*"))[: len(done[0])]  # the last ends as the guests leave
        forfeits = sum(path.read_text().count('"forfeit"') for path in whole)
    assert not any(endings), endings
    assert all(truth[number] == checksum for each in done for number, checksum in each.items())

    def spread(samples: tuple[list[float], ...], form: str) -> str:
        cuts = statistics.quantiles([each for own in samples for each in own], n=100)
        return f"{cuts[49]:{form}}, {cuts[98]:{form}}"

    frames = sum(map(len, cpu))
    cells = [
        "{} ms ± {}, {}%".format(*network),
        f"{frames:,}",
        f"{sum(stalled) / frames:.2%}",
        spread(cpu, ".2f"),
        spread(elapsed, ".2f"),
        spread(behind, ".0f"),
        f"{max(traffic[::2]) / 1000:.2f}, {max(traffic[1::2]) / 1000:.2f}",
    ]
    print("|", " | ".join(cells), "|")
    slow = sum(ms >= 4 for own in cpu for ms in own)
    notes = f"{len(done[0])} rounds alike, {forfeits} forfeits, {slow} frames of 4 ms or more"
    print(f"{notes}, the longest {max(map(max, cpu)):.1f} ms", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--level", default="normal")
    options = parser.parse_args()
    print(
        "| Round trip, jitter, loss | Frames | That waited | CPU a frame, ms | Elapsed, ms "
        "| Ticks unconfirmed | kB/s sent, received |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for network in NETWORKS:
        measure(network, options.level, options.seconds)


if __name__ == "__main__":
    main()
