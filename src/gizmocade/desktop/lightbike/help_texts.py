"""What F1 says on Light Bike's screens."""

from gizmocade.core.help import BACK_PAD, HelpText, menu_help
from gizmocade.lightbike.players import guide

_RULES = (
    "Every bike leaves a trail that nobody can cross. Keep clear of the trails and the walls, "
    "and cut the others off: the last bike riding wins the round."
)
_BOOST = ("Boost, brake", "A tap lasts a moment, and then has to recharge.")
_STEERING_PAD = (
    ("Stick", "Point the bike"),
    ("(LB) (RB)", "Turn, while riding"),
    ("(A)", "Boost"),
    ("(B)", "Brake"),
)
_INTERNET = (
    "The internet",
    "An invite is ADDRESS:PORT/CODE. Forward that UDP port on the host’s router, or share a "
    "virtual network, and change ADDRESS to one that guests can reach.",
)
_BAR_MOUSE = (("Drag the bar", "Go to any moment"),)

PLAY = HelpText(
    "Light Bike",
    _RULES,
    (
        _BOOST,
        ("Alone", "Climb a ladder of ever harder rivals."),
        ("The menu", "Up to four riders, computer players, maps, keys, and the network."),
    ),
    pad=_STEERING_PAD,
)
ONLINE = HelpText(
    "On the network",
    f"The round does not wait while you read this, and steering takes you back to it. {_RULES}",
    (
        _BOOST,
        ("The host", "Starts each round, and lets newcomers in."),
        ("Dropped?", "Join again, and you get your seat and score back."),
    ),
    pad=_STEERING_PAD,
)
SETUP = menu_help(
    "The menu",
    "Choose who rides, where, and how a match is won. Every choice is remembered. Changing the "
    "riders or the rules starts a new match, and the old one is kept.",
    (
        ("Riders", "Each bike has a person, the computer, or a program of your own."),
        ("A bot", f"A program in any language. {guide.POSITION}"),
        ("Its move", guide.ANSWER),
        ("A sample", "gizmocade lightbike bot --help prints a bot to start from."),
        ("Debugging", "gizmocade lightbike match --replays FOLDER saves games for the debugger."),
    ),
)
MORE = menu_help(
    "More settings",
    "How strong boost and brake are, how long they last, and how soon they are ready again. "
    "Sound and motion hold for all three games.",
)
KEYS = menu_help(
    "Controls",
    "Select a row, and press the new key for it. If that key is in use, a second press swaps the "
    "two. Keys go by their place on the keyboard, whatever its layout.",
    (
        ("By turns", "Two keys turn the bike to its own left and right."),
        ("By compass", "Four keys point it up, down, left and right."),
    ),
)
NAMES = menu_help(
    "Names", "Type a name for each person. It is shown on the cards, in results and in replays."
)
LADDER = menu_help(
    "The ladder",
    "Each rung is a match against the computer on its own map. Win one to open the next.",
)
KEPT_MATCHES = menu_help(
    "Kept matches",
    "The matches that you left unfinished. Each carries on where it stopped, with its score.",
)
NETWORK = menu_help(
    "Over the network",
    "One computer hosts, and the others join it. Nothing is sent until you host, join or search.",
    (
        ("Nearby", "Find games lists those on this network. The host is asked to let you in."),
        ("Anywhere", "Paste the invite that the host copied. The host must be reachable."),
        _INTERNET,
    ),
)
LOBBY = menu_help(
    "Lobby",
    "Riders gather here, and the host chooses the game and starts it. Several people or bots can "
    "ride at one computer. Whoever has no bike watches.",
    (
        ("The invite", "Whoever has it gets in. For anyone else, the host is asked."),
        _INTERNET,
    ),
)
GUESTS = menu_help(
    "Guests",
    "Everyone who has joined your game. A guest whom you remove needs your yes to come back.",
    (_INTERNET,),
)
REPLAY = HelpText(
    "Replay",
    "A round exactly as it was ridden. Move through it at any speed, save it, or export a GIF.",
    mouse=_BAR_MOUSE,
    pad=BACK_PAD,
)
GAME_LIST = HelpText(
    "Games of a match",
    "One bot’s games, with its losses first. Open one to see where it went wrong.",
    mouse=(("Click", "Show how it ended"), ("Double click", "Debug it")),
    pad=BACK_PAD,
)
DEBUGGER = HelpText(
    "The debugger",
    "A game from one bot’s seat, a turn at a time: the position that it was sent, its answer, "
    "its time and its log. The champion studies the game, and finds the move that lost it.",
    (
        ("Arrows", "White is the bot’s move, red its losing one, and green the champion’s."),
        ("Territory", "The tint shows which bike would reach each cell first."),
    ),
    (*_BAR_MOUSE, ("Click a graph", "Go to that turn")),
    BACK_PAD,
)
