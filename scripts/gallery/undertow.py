"""Undertow: a wide, floating table with four flippers, portals and a ball lock."""

from gizmocade.gizmoball import ABSORBER, Connection, Gizmo
from scripts.gallery import colors
from scripts.gallery.pinball import add_flippers, add_launcher
from scripts.gallery.sheet import Sheet, Style, wired

DRAWING = """
    ■w■w■w■w◤w. . . . . . . . . . . . . . . . . . . . . . . . . ◥g
    ■w■w■w◤w. . . . . . . . . . . . . . . . . . . . . . . . . . .
    ■w■w◤w. . . . . . . . . . . . . . . . . . . . . . . . . . ◢w.
    ■w■w◣w. . ◢t◣t. . @v. . ●l. ●l. ●l. ●l. . @u. . ◢t◣t. . ◢w■w.
    ■w■w×c. . ◥t◤t. . . . . ■l. ■l. ■l. ■l. . . . . ◥t◤t. . ×c■w.
    ■w■w◤w. . . . . . . . . . . . . . . . . . . . . . . . . ◥w■w.
    ■w■w. . . . . . . . . . . . . *n. . . . . . . . . . . . . ■w.
    ×j■w◣i. . . . . . . ●p. . . . . . . . . ●p. . . . . . . ◢i■w.
    . ■w■i◣i. . . . . . . . . ●p. . . ●p. . . . . . . . . ◢i■i■w.
    . ■w■i■i◣i. . . . . . . . . . . . . . . . . . . . . ◢i■i■i■w.
    . ■w■i■i■i. . . . . @u. . . . ●l. . . . @v. . . . . ■i■i■i■w.
    . ■w■i■i■i. . . . . . . . . . ●e. . . . . . . . . . ■i■i■i■w.
    . ■w■i■i■i. . . . . . . . . . . . . . . . . . . . . ■i■i■i■w.
    . ■w■i■i■i◣i. . . . . . . . . . . . . . . . . . . ◢i■i■i■i■w.
    . ■w■i■i■i■i◣i. . ◣s. . . . . . . . . . . ◢s. . ◢i■i■i■i■i■w.
    . ■w■i●m■i■i■i◣i. ■s◣s. . . . . . . . . ◢s■s. ◢i■i■i■i●m■i■w.
    . ■w■i■i■i■i■i■i◣i◥s◤s. . . . . . . . . ◥s◤s◢i■i■i■i■i■i■i■w.
    . ■w■i■i■i●m■i■i■i◣i. . . . . . . . . . . ◢i■i■i■i●m■i■i■i■w.
    . ■w■i■i■i■i■i■i■i■i◣i. . . . . . . . . ◢i■i■i■i■i■i■i■i■i■w.
    . ■w■i●m■i■i■i●m■i■i■i◣i. . . . . . . ◢i■i■i■i●m■i■i■i●m■i■w.
    . ■w■i■i■i■i■i■i■i■i■i■i. . . ●o. . . ■i■i■i■i■i■i■i■i■i■i■w.
    *f■w■i■i■i●m■i■i■i●m■i◤i. . . ■o. . . ◥i■i●m■i■i■i●m■i■i■i■w*f
    . ■w■i■i■i■i■i■i■i■i■i×d×d×d×d■o×d×d×d×d■i■i■i■i■i■i■i■i■i■w.
"""
STYLES = {
    "w": Style("Wall", "The walls take some of the ball's speed.", colors.TEAL, 0.75),
    "i": Style(
        "Inlane", "Inlanes are nearly dead, so the ball rolls to a flipper.", colors.BLUE, 0.2
    ),
    "l": Style("Lane", "Guides make the lanes at the top.", colors.CYAN, 0.7, 50),
    "p": Style("Pop", "Pop bumpers kick: their Bounce is above 1.", colors.PINK, 1.4, 100),
    "s": Style("Sling", "Slingshots.", colors.ORANGE, 1.6, 10),
    "t": Style("Target", "A target above each upper flipper.", colors.YELLOW, 0.8, 750),
    "u": Style("Eddy", "One pair of portals.", colors.VIOLET, points=250),
    "v": Style("Whirl", "The other pair.", colors.CYAN, points=250),
    "c": Style("Clam", "A clam swallows the ball, to lock it.", colors.GREEN, points=2500),
    "e": Style("Pearl", "The pearl lets the locked balls go.", colors.WHITE, 0.9, 500),
    "g": Style(
        "Deflector",
        "This sends a launch through a portal and down to the left flipper.",
        colors.TEAL,
        1.16,
    ),
    "m": Style("Lamp", "Lamps, which flash when a ball is locked.", colors.GREEN),
    "o": Style(
        "Post",
        "The flippers are far apart, and this post may save a ball between them.",
        colors.ORANGE,
        1.1,
    ),
    "d": Style("Drain", "The drain.", colors.RED),
    "f": Style(
        "Refill", "These put one ball in the lock and another in the launcher.", colors.GREEN
    ),
    "j": Style("Jackpot", "The top of the lock's shaft.", colors.WHITE, points=10_000),
    "n": Style("Spring", "Balls from the lock come back here.", colors.WHITE),
}


def design() -> Sheet:
    sheet = Sheet(
        "Pinball under water. Lock balls in the green clams, then hit the pearl for multiball.",
        title="Undertow",
        width=31,
        height=23,
        gravity=10,
        mu=0.05,
        mu2=0.03,
        lives=3,
        wall_bounce=0.75,
    )
    names = sheet.draw(STYLES, DRAWING)
    add_flippers(sheet, "Main", 12, 17, 19)
    add_flippers(sheet, "Upper", 5, 24, 9)
    add_launcher(sheet, 30, 22, 1, colors.CYAN)
    sheet.add(
        "The portals work both ways.",
        *(Connection(*pair[::way]) for pair in (names["Eddy"], names["Whirl"]) for way in (1, -1)),
    )
    sheet.add(
        "The lock is at the foot of the sealed shaft on the left. The pearl makes it shoot, and so "
        "does the drain, or a life could never end. Each ball that reaches the top calls the next.",
        Gizmo(ABSORBER, "Lock", 0, 22, color=colors.GREEN),
        *wired(names["Clam"], [*names["Refill"], *names["Lamp"]]),
        *wired([*names["Pearl"], *names["Drain"], *names["Jackpot"]], ["Lock"]),
        *wired(names["Jackpot"], names["Spring"]),
    )
    return sheet
