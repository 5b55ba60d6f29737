"""What F1 says on the screens of Dancing Arrows, in the terminal and in the window."""

from gizmocade.arrows import lesson
from gizmocade.arrows.rules.puzzle import DAILY_ROUNDS, Puzzle
from gizmocade.arrows.session.dailies import PERCENT_OF_PAR
from gizmocade.core.help import BACK_PAD, MENU_MOUSE, MENU_PAD, HelpText, menu_help

_TILE_MOUSE = (("Click", "Choose a tile"), ("Click again", "Play it"))
_LIST_MOUSE = (("Click", "Choose a game"), ("Double click", "Open it"))

GAME = HelpText(
    "How to play",
    "Keep out of the way of the arrows. Nothing moves until you do.",
    lesson.POINTS,
    (("Click a cell", "Step there"), ("Click yourself", "Stay")),
    BACK_PAD,
)
_MEDALS = ", ".join(f"{medal} {percent}%" for medal, percent in PERCENT_OF_PAR.items())
DAILY = GAME._replace(
    about=f"{GAME.about} The daily is {DAILY_ROUNDS} rounds, the same for everyone.",
    points=(
        *lesson.RULES,
        ("Par", f"The computer's score. Medals take a share of it: {_MEDALS}."),
        ("Help", "Undo, hints, preview and assist give up the medal, so they ask first."),
        ("Streak", "The days in a row whose daily you played to an end on that day."),
        ("Sharing", "Copy result gives a mark for each five rounds: # at par, + near, - below."),
    ),
)
TITLE_MENU = GAME._replace(mouse=MENU_MOUSE, pad=MENU_PAD)
NEW_GAME = menu_help(
    "New game",
    "Choose the rules of an endless game. With an ID or a seed from a friend, you both get the "
    "same arrows.",
)
LEVELS = HelpText(
    "Levels",
    "Each has a goal and a number of moves. All are open, and the first ten teach the game. The "
    "shortest solution, found with no hint, is perfect. The last row makes new puzzles.",
    mouse=_TILE_MOUSE,
    pad=BACK_PAD,
)
CALENDAR = HelpText(
    "Calendar",
    "Every day has one puzzle, the same for everyone. Medals go by how near you come to par. "
    "Past days can be played too, and once you have finished one you can watch its par.",
    mouse=_TILE_MOUSE,
    pad=BACK_PAD,
)
SAVED_GAMES = HelpText(
    "Saved games",
    "Every move is saved. These are the games that you left unfinished.",
    mouse=_LIST_MOUSE,
    pad=MENU_PAD,
)
HIGH_SCORES = HelpText(
    "High scores",
    "Each set of rules has its own list, and games played with help rank apart. Any of them can "
    "be watched.",
    mouse=_LIST_MOUSE,
    pad=MENU_PAD,
)
REPLAY = HelpText(
    "Replay",
    "A game exactly as it was played. Pause it to step through it, a move at a time.",
    mouse=(("Drag the bar", "Go to any move"),),
    pad=BACK_PAD,
)


def for_game(puzzle: Puzzle) -> HelpText:
    return DAILY if puzzle.day else GAME
