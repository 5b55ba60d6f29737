"""How to write a bot, for `--help` and the window. docs/writing-a-bot.md has more."""

POSITION = (
    "Each turn the bot reads from standard input a line with the width and the height, and then "
    "the rows: 1 is itself, 2 its rival, # a wall or a trail, and a space is free."
)
ANSWER = (
    "It prints one line, and flushes it: 1 for north (up), 2 for east, 3 for south or 4 for west. "
    "When its input ends, the game is over."
)
SAMPLE = """\
import sys
STEPS = {1: (0, -1), 2: (1, 0), 3: (0, 1), 4: (-1, 0)}
for size in sys.stdin:
    rows = [sys.stdin.readline() for _ in range(int(size.split()[1]))]
    at = {(x, y): c for y, r in enumerate(rows) for x, c in enumerate(r)}
    x, y = next(cell for cell in at if at[cell] == "1")
    ok = [m for m, (i, j) in STEPS.items() if at.get((x + i, y + j)) == " "]
    print((ok or [1])[0], flush=True)
"""
