import re
import sys
import textwrap

from click.testing import CliRunner

from gizmocade.cli.main import arcade
from gizmocade.lightbike.players import player
from gizmocade.lightbike.tournament.referee import play_game
from tests.lightbike.bots import LANES


def test_the_bot_in_the_help_plays_a_game(monkeypatch):
    monkeypatch.setattr(player, "FIRST_MOVE_SECONDS", 60)
    said = CliRunner().invoke(arcade, ["lightbike", "bot", "--help"]).stdout
    code = textwrap.dedent(re.search(r"(?s) *import sys.*flush=True\)", said)[0])
    bots = [player.ProgramPlayer([sys.executable, "-S", "-c", code], 60) for _ in range(2)]
    result = play_game(LANES, bots)
    assert (result.winner, result.turns, result.forfeits) == (0, 3, {})
