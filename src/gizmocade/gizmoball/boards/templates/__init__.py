"""What a new table starts from: the starter table, an empty one, and ready-made assemblies.

An assembly is board text, placed as it would be on an empty table, and is pasted like any other.
"""

from pathlib import Path
from typing import NamedTuple

from gizmocade.gizmoball.fileformat.clipboard import Clip, parse_clip
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.model.board import Board


class Assembly(NamedTuple):
    label: str
    description: str

    @property
    def text(self) -> str:
        return _text(f"assemblies/{self.label.lower().replace(' ', '-')}")

    @property
    def clip(self) -> Clip:
        return parse_clip(self.text)


ASSEMBLIES = (
    Assembly("Launch lane", "A plunger, a ball, and a lane that curves over the top of the table"),
    Assembly("Flipper pair", "Two flippers on the arrow keys, with inlanes, outlanes and a drain"),
    Assembly("Slingshot", "A triangle whose long side kicks"),
    Assembly("Target bank", "Three drop targets, and a group that fires when all are down"),
    Assembly(
        "Lamp lanes", "Three lanes whose lamps the flippers shift. All lit, they double scores"
    ),
    Assembly("Ball lock", "Locks a ball while its lamp is lit, and two make multiball"),
    Assembly("Jackpot ramp", "A ramp that is worth a jackpot during multiball"),
    Assembly("Timed mode", "Its saucer starts 20 seconds in which its bumper pays"),
    Assembly("Ball save", "Lost balls come back for the first 12 seconds of a turn"),
)


def starter_table() -> Board:
    return parse_board(_text("starter")).board


def empty_table() -> Board:
    """A board with the starter table's size, balls and physics, and nothing on it."""
    board = Board()
    board.configure(**starter_table().settings._replace(title="", description="")._asdict())
    return board


def _text(name: str) -> str:
    return (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")
