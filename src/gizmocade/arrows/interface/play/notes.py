"""What is said beside the board. The most important comes first, for screens with little room."""

from enum import Enum, auto
from typing import NamedTuple

from gizmocade.arrows import messages
from gizmocade.arrows.interface import daily_text
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.levels.grading import rating
from gizmocade.arrows.levels.numbered import idea_of, level_count, number_of
from gizmocade.arrows.rules.level import ArrowsLevel
from gizmocade.arrows.session.attempt import Attempt, Placing
from gizmocade.arrows.session.record import MOVES_BY_LETTER
from gizmocade.arrows.solver.last_chance import LastChance
from gizmocade.core.text import counted


class Mood(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    PRIZE = auto()
    ACCENT = auto()


class Note(NamedTuple):
    text: str
    mood: Mood = Mood.PLAIN


def in_play(attempt: Attempt) -> list[Note]:
    if attempt.remark:
        usual = Mood.WARNING if attempt.questioned else Mood.PLAIN
        return [Note(attempt.remark, Mood.GOOD if attempt.hint else usual)]
    if attempt.puzzle.level and not number_of(attempt.puzzle):
        return [Note(f"Game ID {attempt.puzzle.id}")]
    idea = idea_of(attempt.puzzle)
    return [Note(idea.text, Mood.ACCENT)] if idea else []


def in_preview(attempt: Attempt, scene: BoardScene, ahead: int) -> list[Note]:
    text = f"Preview: the arrows after {counted(ahead, 'move')}"
    if not (level := attempt.puzzle.level):
        text += ", without new ones"
    elif level.to_come(attempt.board):
        text += ", if you block none"
    hit = [Note("Staying here, you would be hit.", Mood.BAD)] if scene.struck else []
    return [Note(f"{text}.", Mood.WARNING), *hit]


def at_end(attempt: Attempt, result: Placing) -> list[Note]:
    """The notes on a finished game. The first is written to follow the headline."""
    board, puzzle, chance = attempt.board, attempt.puzzle, result.last_chance
    notes = [Note(messages.cause(board), Mood.BAD if board.lost else Mood.GOOD)]
    if chance:
        notes.append(Note(f"{_turn_name(attempt, chance)} was your last chance."))
    if puzzle.level and not board.lost:
        notes.append(Note(_level_standing(attempt, puzzle.level), Mood.PRIZE))
    if result.daily:
        streak = daily_text.streak_note(result.streak) if result.daily.on_its_day else ""
        notes.append(Note(f"{daily_text.medal_note(result.daily)} {streak}".strip(), Mood.PRIZE))
        return [*notes, Note(daily_text.share_line(result.daily), Mood.ACCENT)]
    if result.place:
        notes.append(Note(_standing(result.place, helped=attempt.helped), Mood.PRIZE))
    if number_of(puzzle) == level_count() and not board.lost:
        notes.append(Note("That was the last level. New puzzles never run out.", Mood.ACCENT))
    return notes if number_of(puzzle) else [*notes, Note(f"Game ID {puzzle.id}")]


def at_last_chance(attempt: Attempt, chance: LastChance) -> list[Note]:
    made = MOVES_BY_LETTER[attempt.letters[chance.position]]
    saving = "kept it solvable" if attempt.puzzle.level else "saved you"
    text = f"You chose {made}, and {chance.move} would have {saving}."
    return [Note(f"{_turn_name(attempt, chance)}. {text}", Mood.GOOD)]


def _turn_name(attempt: Attempt, chance: LastChance) -> str:
    return f"{'Move' if attempt.puzzle.level else 'Round'} {chance.board.round:,}"


def _standing(place: int, *, helped: bool) -> str:
    table = "helped score" if helped else "score"
    return f"A new best {table}!" if place == 1 else f"Number {place} among your {table}s."


def _level_standing(attempt: Attempt, level: ArrowsLevel) -> str:
    shortest = rating(level).shortest
    if attempt.timeline.position > shortest:
        return f"It can be done in {shortest}."
    return "Do it unhinted another day for a perfect." if attempt.helped else "Perfect!"
