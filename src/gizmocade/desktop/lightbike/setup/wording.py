"""Settings in the words of someone who has never seen the game."""

from gizmocade.core.text import counted
from gizmocade.lightbike.session.settings import Settings


def length_words(settings: Settings) -> str:
    unit = "point" if settings.by_place else "win"
    return f"First to {counted(settings.target, unit)}" if settings.target else "Endless"
