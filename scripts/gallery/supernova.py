"""Supernova: a tall, quick table whose multiball is counted out by a meter."""

from gizmocade.gizmoball import LEFT_FLIPPER, Connection, Gizmo
from scripts.gallery import colors
from scripts.gallery.pinball import add_flippers, add_launcher
from scripts.gallery.sheet import Sheet, Style, wired

DRAWING = """
    ■w■w■w■w■w◤w. . . . . . . . . . . . . . . . ◥g
    ×a×a■w■w◤w. . . . . . . . . . . . . . . . . .
    ×a*f■w◤w. . . . . . . . . . . . . . . ◢w◣w. .
    ×a. ■w. . . . . ●l. ●l. ●l. ●l. . . . ◥w■w. .
    ×a. ■w. . . . . ■l. ■l. ■l. ■l. . . . . ■w. .
    . . ■w. . *n. . . . . . . . . . . *n. . ■w. .
    . . ■w. . . . . . . . . . . . . . . . . ■w. .
    ×a. ■t. . . . . ●p. . ●p. . ●p. . . . . ■t. .
    ×a. ■t. . . . . . . . . . . . . . . . . ■t. .
    . . ■t. . . . . . . . . . . . . . . . . ■t. .
    . . ■w. . . ●p. . . . ●e. . . . ●p. . . ■w. .
    ×a. ■w. . . . . . . ◢e■e◣e. . . . . . . ■w. .
    ×a. ■w. . . . . . . ◥c■c◤c. . . . . . . ■w. .
    . . ■w◣k. . . . . . . . . . . . . . . ◢k■w. .
    . . ■w■k◣k. . . . . . . . . . . . . ◢k■k■w. .
    ×a. ■w■w◤w. . . . . . . . . . . . . ◥w■w■w. .
    ×a. ■w◤w. . . . . . . . . . . . . . . ◥w■w. .
    . . ■w. ●i. . . . . . . . . . . . . ●i. ■w. .
    . . ■w. ■i. ◣s. . . . . . . . . ◢s. ■i. ■w. .
    ×a. ■w. ■i. ■s◣s. . . . . . . ◢s■s. ■i. ■w. .
    ×a. ■w. ■i◣i◥s◤s. . . . . . . ◥s◤s◢i■i. ■w. .
    ×a×j■w. ■i■i◣i. . . . . . . . . ◢i■i■i. ■w. .
    ■w■w■w. ■i■i■i◣i. . . . . . . ◢i■i■i■i. ■w. .
    ■w■w■w. ■i■i■i■i◣i. . . . . ◢i■i■i■i■i. ■w. .
    ■w■w■w. ■i■i●m■i■i. . . . . ■i■i●m■i■i. ■w. .
    ■w■w■w. ■i■i■i■i◤i. . . . . ◥i■i■i■i■i. ■w. .
    ■w■w■w×d■i■i■i■i×d×d×d×d×d×d×d■i■i■i■i×d■w. .
"""
STYLES = {
    "w": Style("Wall", "The walls take some of the ball's speed.", colors.BLUE, 0.7),
    "i": Style(
        "Inlane", "Inlanes are nearly dead, so the ball rolls to a flipper.", colors.VIOLET, 0.2
    ),
    "l": Style("Lane", "Guides make the lanes at the top.", colors.CYAN, 0.7, 50),
    "p": Style("Pop", "Pop bumpers kick: their Bounce is above 1.", colors.PINK, 1.35, 100),
    "s": Style("Sling", "Slingshots.", colors.ORANGE, 1.45, 10),
    "k": Style("Kicker", "Kickers throw the ball back across the table.", colors.ORANGE, 1.2, 50),
    "t": Style("Target", "A bank of targets on each side.", colors.GREEN, 0.9, 500),
    "c": Style("Core", "The core, which feeds the meter.", colors.YELLOW, 0.9, 1000),
    "e": Style(
        "Hood", "A hood, so that only a shot from below hits the core.", colors.RED, 0.9, 25
    ),
    "g": Style(
        "Deflector",
        "This sends a launch over the lanes and round to the right flipper.",
        colors.BLUE,
        0.73,
    ),
    "m": Style("Lamp", "Lamps, which flash when the core is hit.", colors.YELLOW),
    "d": Style("Drain", "The drain, and the ends of the two outlanes.", colors.RED),
    "f": Style(
        "Fuse", "The meter is the shaft on the left. This drops sparks down it.", colors.YELLOW
    ),
    "a": Style("Ash", "These take the sparks that have opened a door.", colors.DUSK),
    "j": Style("Jackpot", "The bottom of the meter.", colors.YELLOW, points=10_000),
    "n": Style("Nova", "The extra balls of multiball appear here.", colors.YELLOW),
}


def design() -> Sheet:
    sheet = Sheet(
        "Pinball. Five hits on the yellow core open the meter and start multiball.",
        title="Supernova",
        width=23,
        height=27,
        gravity=11,
        mu=0.03,
        mu2=0.018,
        lives=5,
        wall_bounce=0.7,
    )
    names = sheet.draw(STYLES, DRAWING)
    add_flippers(sheet, "Main", 9, 12, 23)
    add_launcher(sheet, 21, 26, 2, colors.CYAN)

    doors = [
        Gizmo(LEFT_FLIPPER, f"Door{number}", 0, y, turns=3, color=colors.YELLOW, bounce=0)
        for number, y in enumerate((5, 9, 13, 17), 1)
    ]
    sheet.add(
        "Each hit on the core drops a spark. The first shut door that it lands on triggers itself, "
        "so it swings open and flicks the spark away.",
        *doors,
        *wired(names["Core"], [*names["Fuse"], *names["Lamp"]]),
        *(Connection(door.name, door.name) for door in doors),
    )
    sheet.add(
        "The fifth spark falls right through. It starts multiball and shuts the doors again.",
        *wired(names["Jackpot"], [*names["Nova"], *(door.name for door in doors)]),
    )
    return sheet
