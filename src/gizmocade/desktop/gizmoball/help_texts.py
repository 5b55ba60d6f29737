"""What F1 says on Gizmoball's screens."""

from gizmocade.core.help import MENU_PAD, HelpText, menu_help

_VIEW_MOUSE = (("Wheel", "Zoom"), ("Drag", "Pan"), ("Click a ball", "Graph it, with graphs on"))
_CANVAS_MOUSE = (
    ("Wheel", "Zoom"),
    ("Middle drag", "Pan"),
    ("Right click", "List the edits, or give up a drag"),
    ("Ctrl+drag", "Move with no snapping"),
)

GALLERY = HelpText(
    "Gizmoball",
    "Choose a board to play. Any of them can also be taken apart in the editor.",
    (
        ("Boards", "First the pinball tables, then machines to watch, lessons, and your files."),
        ("Lessons", "Each asks a question of physics, and has instruments that answer it."),
        ("Challenges", "Twenty puzzles: finish a machine with the few parts in its bin."),
        ("New board", "Starts empty, or from a small table that is ready to play."),
        ("Continue", "A game that you leave is kept, and its card says so."),
    ),
    (("Click", "Play a board"), ("Right click", "Edit it, and more"), ("Drop a file", "Open it")),
    MENU_PAD,
)
PLAY = HelpText(
    "Playing",
    "On a pinball table, launch the ball and keep it in play with the flippers. Hold the launch "
    "key to draw a plunger back. A machine runs by itself. The game is kept when you leave.",
    (
        ("Nudging", "It frees a ball that is stuck. Too many nudges tilt some tables."),
        ("Practice", "Slow motion, single steps and playing on after a rewind are not ranked."),
        ("Keys", "The board’s own come first. The lists below show those that work here."),
    ),
    (
        *_VIEW_MOUSE,
        ("Right click", "List every command"),
        ("Drag the bar", "Rewind a paused game"),
        ("Click a score", "Watch that game"),
    ),
)
LESSON = PLAY._replace(
    title="A lesson",
    about="Read the question on the board, and make a prediction. Then start the run, and "
    "see what happens. Restart comes back to the question.",
    points=(
        ("Instruments", "Velocity arrows, traces, strobe pictures and graphs measure the run."),
        ("A closer look", "Slow the run down, or pause it and step through it."),
    ),
)
WATCH = HelpText(
    "Replay",
    "A game exactly as it was played. Move through it at any speed, measure it with the "
    "instruments, save it for a friend, or mark a stretch and export that as a GIF.",
    mouse=(("Drag the bar", "Go to any moment"), *_VIEW_MOUSE),
    pad=(("(B)", "Back"),),
)
EDITOR = HelpText(
    "Building",
    "Pick a tool on the left, and click or drag on the board. The panel on the right has the "
    "settings of what is selected, or of the board. Run it at any time: the design stays as it is.",
    (
        ("Pinball", "Start with the assemblies Launch lane and Flipper pair."),
        ("Palette", "A tool has a letter, and a group’s number steps through its tools."),
        ("Wires", "Drag one from what is hit to what that should trigger, or bind a key to it."),
        ("Green line", "Where the ball will go."),
        ("Red", "What cannot be placed, or is probably a mistake. It says why."),
        ("Challenges", "The Challenge menu turns a board into a puzzle for others."),
    ),
    (
        ("Click", "Place or select"),
        ("Shift+click", "Add to the selection"),
        ("Drag", "Move, shape, or select with a box"),
        *_CANVAS_MOUSE,
    ),
)
CHALLENGES = HelpText(
    "Challenges",
    "Each is a machine with something missing, and a bin of parts to finish it with. Try them in "
    "any order. The first five teach the tools, and your work on each is kept.",
    mouse=(("Click", "Try a challenge"), ("Drop a file", "Open a friend’s")),
    pad=MENU_PAD,
)
CHALLENGE = HelpText(
    "A challenge",
    "Place things from the bin so that the goal is met in time, and then run it. Only what came "
    "from the bin can be moved, and not all of it has to be used.",
    (
        ("Green", "The goals, and the line that shows where a ball will go."),
        ("Red", "Hazards. The run fails if one is set off."),
        ("Stuck?", "Solution places an answer, and Undo takes it back."),
    ),
    (
        ("Drag", "Place a thing from the bin, or move it"),
        ("Click a ball", "Show its path"),
        *_CANVAS_MOUSE,
    ),
    (("Stick", "Move the cursor, or what is selected"), ("(A)", "Click"), ("(B)", "Cancel, back")),
)
NEW_BOARD = (
    "An empty board is a bare grid, for machines and experiments.\n\n"
    "An empty pinball table has a table’s size, lives and physics, and nothing on it.\n\n"
    "The starter table is a small, whole game, to play and to take apart."
)
PROBLEMS = (
    "An error is something that cannot be used, and is left out of the board. A warning says how "
    "an odd line is read.\n\nOpening changes nothing in the file. To correct it, go to each line "
    "in a text editor, save, and open the file again."
)
KEPT_GAMES = menu_help(
    "Continue",
    "The games that you left unfinished. Each carries on where it stopped, and is still ranked. "
    "When there are too many, the oldest makes way.",
)
REPLAYS = menu_help(
    "Replays",
    "Every game is recorded. Choose a table and one of its best games, or one of the last games "
    "on any table, to watch it.",
)
PLAYERS = menu_help(
    "Players",
    "One to four take turns, a ball each, and each has their own score, lamps and locks. "
    "Choose how many, give them names, and start the game.",
)
NAME = HelpText(
    "Your name",
    "Type a name, spell it on the grid, or pick one that was used before. It goes on the display "
    "and on the high scores.",
    mouse=(("Click", "Add a letter"),),
    pad=(("(B)", "Back"),),
)
