"""`serve` and `join`, as processes on loopback."""

import json
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from gizmocade.cli.lightbike.headless import Report
from gizmocade.cli.main import arcade
from gizmocade.lightbike.net.protocol.messages import Member, Roster, Seat
from gizmocade.lightbike.session.replay_file import read_replay

NORTH = """
import sys
for header in sys.stdin:
    for _ in range(int(header.split()[1])):
        sys.stdin.readline()
    print(1, flush=True)
"""


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*words):
            command = [sys.executable, "-m", "gizmocade", "lightbike", *map(str, words)]
            pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
            process = subprocess.Popen(command, text=True, stdin=subprocess.DEVNULL, **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def bot(tmp_path):
    (path := tmp_path / "north.py").write_text(NORTH)
    return f'"{sys.executable}" "{path}"'


def serve(start, *options):
    quick = "--map", "pocket", "--speed", 40, "--json"
    host = start("serve", "--listen", "127.0.0.1:0", *quick, *options)
    return host, json.loads(host.stdout.readline())["invite"]


def rounds_of(process):
    lines = [json.loads(line) for line in process.stdout]
    assert process.wait() == 0, process.stderr.read()
    return lines


def test_a_served_match_ends_alike_for_everyone(start, bot, tmp_path):
    host, invite = serve(start, "--players", 2, "--rounds", 2, "--replays", tmp_path / "host")
    address, code = invite.split("/")
    guests = [
        start("join", invite, "--bot", bot, "--json", "--replays", tmp_path / "guest"),
        start(
            "join",
            f"127.0.0.1:0/{code}",
            "--address",
            address,
            "--name",
            "Zed",
            "--bot",
            bot,
            "--json",
        ),
    ]
    played = rounds_of(host)
    assert [line["round"] for line in played] == [1, 2]
    assert played[0]["forfeits"] == [None, None]
    assert sorted(played[0]["names"]) == ["Bot", "Zed"]
    for lines in map(rounds_of, guests):
        assert all(line.pop("stalled") >= 0 for line in lines)
        assert lines == played
    for number, line in enumerate(played, 1):
        ours, theirs = (tmp_path / side / f"game-000{number}.json" for side in ("host", "guest"))
        game = read_replay(ours).play()
        assert (game.winner, game.ticks) == (line["winner"], line["ticks"])
        assert ours.read_text() == theirs.read_text()


def test_a_guest_that_is_refused_says_why(start, bot):
    _, invite = serve(start)
    guest = start("join", invite.split("/")[0], "--bot", bot, "--json")
    assert guest.communicate() == ("", "Error: this game needs its invite\n")
    assert guest.returncode == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a word")
def test_a_host_that_is_stopped_says_goodbye(start, bot):
    host, invite = serve(start)
    guest, _ = (start("join", invite, "--bot", bot, "--name", name) for name in ("Ann", "Bob"))
    assert guest.stdout.readline().startswith("Round 1: ")
    host.send_signal(signal.SIGTERM)
    assert "Error: the host has left the game. The score was " in guest.communicate()[1]
    assert guest.returncode == 1


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("serve --listen 127.0.0.1", "not an address and a port"),
        ("serve --listen 127.0.0.1:0 --map nowhere", "neither a file nor a bundled map"),
        ("join nonsense --bot easy", "not an invite"),
        ("join 127.0.0.1:0 --bot no-such-program", "no program called"),
    ],
)
def test_a_mistake_is_explained(words, reason):
    result = CliRunner().invoke(arcade, ["lightbike", *words.split()])
    assert (result.exit_code, reason in result.output) == (1, True)


def test_no_other_command_loads_the_networks_libraries():
    code = (
        "import sys, gizmocade.cli.lightbike, gizmocade.desktop.lightbike.entry;"
        "print([name for name in sys.modules if name.startswith(('aioquic', 'cryptography'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_killed_guest_gets_its_own_seat_back(start, bot):
    host, invite = serve(start, "--players", 2)

    def join(command, name):
        guest = start("join", invite, "--name", "Sam", "--bot", command, "--json")
        assert host.stderr.readline() == f"{name} is here\n"
        return guest

    first, second = join(bot, "Sam"), join(f"{bot} again", "Sam 2")
    second.stdout.readline()
    for guest, name in (first, "Sam"), (second, "Sam 2"):
        guest.kill()
        assert host.stderr.readline() == f"{name} has dropped or left\n"
    join(f"{bot} again", "Sam 2")


def test_news_names_a_guest_as_its_cards_do(capsys):
    report, ann = Report(None, as_json=True), Member(1, "Ann")
    for member in ann, ann._replace(present=False):
        report.members(Roster(0, (member,), (Seat("Easy", True, 1),)))
    assert capsys.readouterr().err == "Easy is here\nEasy has dropped or left\n"
