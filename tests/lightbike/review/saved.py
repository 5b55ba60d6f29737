"""A match's folder, with a bot that tells all that it sees."""

from gizmocade.lightbike.players.player import ProgramPlayer
from gizmocade.lightbike.tournament.archive import Archive
from gizmocade.lightbike.tournament.referee import play_game
from tests.lightbike.bots import drawn, program

TRAP = drawn("""
    ##########
    ###.######
    #1.......#
    ##########
    #2....####
    ##########
""")
"""Seat 0 wins, unless it turns north on turn 3, as the tests' `safe` does."""

ECHO = """
while True:
    rows = read()
    sys.stderr.buffer.write(f"{len(rows[0]) - 1} {len(rows)}\\n{''.join(rows)}".encode())
    sys.stderr.flush()
    time.sleep(0.05 * (os.name == "nt"))
    print(safe(rows), flush=True)
"""


def save_match(folder):
    """The bot "mine" wins game 1 from seat 1, and loses game 2 from seat 0."""
    archive, seats = Archive(folder), [("theirs", "play()"), ("mine", ECHO)]
    for number, pair in enumerate((seats, seats[::-1]), 1):
        players = [ProgramPlayer(program(code), 30) for _, code in pair]
        archive.save(number, play_game(TRAP, players, [name for name, _ in pair]))
    return folder
