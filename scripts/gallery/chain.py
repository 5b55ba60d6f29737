"""A chain reaction whose last step sets off its first."""

from collections.abc import Iterator

from gizmocade.gizmoball import ABSORBER, LEFT_FLIPPER, Ball, Connection, Gizmo
from scripts.gallery import colors
from scripts.gallery.sheet import Item, Sheet, Style, wired

DRAWING = """
    ◤g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k■k. . ■z
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g@p. . ■z. . . . . . . . . . . . . . . . . . . *d. . ■z. . . . ◢z■z
    . ■g. . . ■z. . . . . . . . . . . . . . . *d. *d. . . . ■z. . ■z■z■z◤z
    . ■g. . . ■z. . . . . . . . . . . *d. *d. . . . . . . . ■z. . . . . .
    . ■g. . . . . . . . . . . *d. *d. . . . . . . . . . . . ■z◣z. . . @p.
    . ■g. . . . . . . *d. *d. . . . . . . . . . . . . . . . ◥z■z■z■z■z. .
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . ■g. . . . . . . ×e. ×e. ×e. ×e. ×e. ×e. ×e. ×e. ×e. . . . . ×b×b×b■z
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g◣r. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g■r◣r. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g■r■r◣r. . . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    *l■g■r■r■r◣r. . . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g■r■r■r■r◣r. . . . . . . . . . . . . . . . . . . . . . . . . . . ■z
    . ■g■f■f■f■f■f■f■f■f■t■t■t■t■f■f■f■f■f■f■f■f■t■t■t■t■f■f■f■f■f■f. . ■z
"""
STYLES = {
    "g": Style("Barrel", "1. The cannon's barrel, with a corner at the top.", colors.RED),
    "k": Style("Key", "2. It rolls along a keyboard, which has no bounce.", colors.ORANGE, 0),
    "z": Style("Chute", "3. Dead walls stop the ball, so errors never add up.", colors.GREEN, 0),
    "p": Style("Portal", "4. A pair of portals takes it back across.", colors.CYAN),
    "r": Style("Ramp", "6. Under the trapdoors, a ramp sends it right.", colors.VIOLET, 1.1),
    "t": Style("Spring", "7. Trampolines.", colors.PINK, 1.35),
    "f": Style("Floor", "The floor between them.", colors.SLATE),
    "b": Style("Bell", "8. The bat knocks it up to these.", colors.YELLOW),
    "d": Style("Drop", "9. Dominoes: each of these drops a ball...", colors.PINK),
    "e": Style("Catch", "...on one of these, which triggers the next drop.", colors.PINK),
    "l": Style("Loader", "10. The last domino loads the cannon.", colors.RED),
}


def design() -> Sheet:
    sheet = Sheet(
        "A machine of ten steps, each set off by the one before. The last starts it again.",
        title="Chain reaction",
        width=35,
        height=23,
        gravity=20,
        mu=0.025,
        mu2=0.02,
    )
    names = sheet.draw(STYLES, DRAWING)
    sheet.add(
        "Step 1: the cannon triggers itself, so it shoots whatever falls in.",
        Gizmo(ABSORBER, "Cannon", 0, 22, color=colors.RED),
        Ball("First", 0.5, 20.5),
        Connection("Cannon", "Cannon"),
    )
    sheet.add(
        "Step 2: one key lifts each hammer and a later one drops it.", *_hammers(names["Key"])
    )
    sheet.add("Step 4: the way in leads to the way out.", Connection(*names["Portal"][::-1]))
    doors = [
        Gizmo(LEFT_FLIPPER, f"Trapdoor{number}", 4, y, turns=1, color=colors.BLUE, bounce=0.6)
        for number, y in enumerate((10, 13, 16), 1)
    ]
    sheet.add(
        "Step 5: each trapdoor opens when it is hit, and the first trampoline shuts them all.",
        *doors,
        *(Connection(door.name, door.name) for door in doors),
        *wired(names["Spring"][:4], [door.name for door in doors]),
    )
    sheet.add(
        "Step 8: the bat swings when the ball lands on it, and the bell brings it back.",
        Gizmo(LEFT_FLIPPER, "Bat", 32, 21, turns=3, bounce=0),
        *wired(["Bat", *names["Bell"]], ["Bat"]),
    )
    drops, catches = (
        sorted(names[kind], key=lambda name: -sheet.board[name].x) for kind in ("Drop", "Catch")
    )
    sheet.add(
        "Steps 9 and 10: the dominoes run from right to left.",
        *wired(names["Bell"], drops[:1]),
        *map(Connection, catches, [*drops[1:], *names["Loader"]]),
    )
    return sheet


def _hammers(keys: list[str]) -> Iterator[Item]:
    for number, x in enumerate(range(10, 28, 2), 1):
        name = f"Hammer{number}"
        yield Gizmo(LEFT_FLIPPER, name, x, 4, color=colors.hue(number / 11))
        yield from wired([keys[x - 1], keys[x + 3]], [name])
