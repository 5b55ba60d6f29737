"""What a round is worth, and when a match has been won."""

from collections.abc import Sequence

from gizmocade.lightbike.rules import Round

Score = tuple[int, ...]  # by player


def points_by_place(game: Round) -> Score:
    """A point for each rival outlasted. Bikes destroyed in one tick do not outlast each other."""
    ends = [bike.crash.tick if bike.crash else game.ticks + 1 for bike in game.bikes]
    return tuple(sum(other < end for other in ends) for end in ends)


def match_winner(score: Score, target: int) -> int | None:
    """Whoever has reached the target and leads alone. A target of 0 is never reached."""
    best = max(score, default=0)
    return score.index(best) if 0 < target <= best and score.count(best) == 1 else None


def places(score: Sequence[int]) -> Score:
    """Each player's place, from 1. Equal scores share the better one."""
    return tuple(1 + sum(other > own for other in score) for own in score)


def standing(names: Sequence[str], score: Score) -> str:
    return ", ".join(f"{name}: {own}" for name, own in zip(names, score, strict=True))
