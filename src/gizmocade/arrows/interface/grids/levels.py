"""The page of levels: the numbered ones, and under them a new puzzle of each grade."""

from gizmocade.arrows import messages
from gizmocade.arrows.ids import GRADED, fresh_seed, graded_puzzle
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.grids.tiles import Spot, Tile, TileBadge, TileGrid
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.levels.grading import rating
from gizmocade.arrows.levels.numbered import level_count, level_id, numbered_puzzle
from gizmocade.arrows.rules.level import Grade
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.progress import Solved, numbered_progress, solved_levels
from gizmocade.core.text import counted

COLUMNS = 10
GRADES = list(Grade)


class LevelGrid(TileGrid):
    help_text = help_texts.LEVELS
    title = "Levels"
    badges = (TileBadge.PERFECT, TileBadge.SOLVED, TileBadge.HINTED)
    last_row_name = "New puzzle"

    def __init__(self, front_end: FrontEnd) -> None:
        super().__init__(front_end)
        self._solved: dict[str, Solved] = {}
        self._spot = 0, 0

    @property
    def caption(self) -> str:
        return numbered_progress(self._solved)

    @property
    def rows(self) -> list[list[Tile]]:
        tiles = [Tile(str(n), self._badge(n)) for n in range(1, level_count() + 1)]
        numbered = [tiles[first : first + COLUMNS] for first in range(0, len(tiles), COLUMNS)]
        return [*numbered, [Tile(grade.capitalize()) for grade in GRADES]]

    @property
    def chosen(self) -> Spot:
        return self._spot

    @property
    def details(self) -> list[str]:
        if not ((puzzle := self._puzzle) and puzzle.level):
            grade = GRADES[self._spot[1]]
            done = sum(each.startswith(f"{GRADED}{grade}:") for each in self._solved)
            return [f"A new {grade} puzzle, with an ID to share.", f"You have solved {done:,}."]
        details = [messages.level_name(puzzle), messages.goal(puzzle.level)]
        if solved := self._solved.get(puzzle.id):
            best, shortest = solved.record.position, rating(puzzle.level).shortest
            how = ", with hints" if solved.record.helped else ""
            rest = f" It can be done in {shortest}." if best > shortest else ""
            details.append(f"Your best: {counted(best, 'move')}{how}.{rest}")
        return details

    @property
    def picture(self) -> BoardScene | None:
        level = puzzle.level if (puzzle := self._puzzle) else None
        return BoardScene(level.start, level) if level else None

    def refresh(self) -> None:
        """The cursor moves on from a level that has just been solved, and otherwise stays."""
        before, self._solved = self._solved, solved_levels(self.front_end.store)
        if (puzzle := self._puzzle) and puzzle.id in self._solved and puzzle.id not in before:
            later = range(self._number, level_count() + 1)
            unsolved = next((n for n in later if level_id(n) not in self._solved), self._number)
            self._spot = divmod(unsolved - 1, COLUMNS)

    def choose(self, spot: Spot) -> None:
        self._spot = spot

    def step(self, across: int, down: int) -> None:
        rows, (row, place) = self.rows, self._spot
        spots = [(y, x) for y, tiles in enumerate(rows) for x in range(len(tiles))]
        to_row = (row + down) % len(rows)
        below = to_row, (2 * place + 1) * len(rows[to_row]) // (2 * len(rows[row]))
        self._spot = spots[(spots.index(below) + across) % len(spots)]

    def play(self) -> None:
        puzzle = self._puzzle or graded_puzzle(GRADES[self._spot[1]], fresh_seed())
        self.front_end.play(Attempt.open(self.front_end.store, puzzle))

    @property
    def _number(self) -> int:
        row, place = self._spot
        return row * COLUMNS + place + 1

    @property
    def _puzzle(self) -> Puzzle | None:
        return numbered_puzzle(self._number) if self._number <= level_count() else None

    def _badge(self, number: int) -> TileBadge | None:
        if not (solved := self._solved.get(level_id(number))):
            return None
        return (
            TileBadge.PERFECT
            if solved.perfect
            else TileBadge.HINTED
            if solved.record.helped
            else TileBadge.SOLVED
        )
