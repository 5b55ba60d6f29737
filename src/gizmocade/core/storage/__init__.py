"""Scores, settings and saves, shared by every game and every running copy."""

from gizmocade.core.storage.saved_games import SavedGame, SavedGames
from gizmocade.core.storage.settings import Setting
from gizmocade.core.storage.store import Save, Score, Store

__all__ = ["Save", "SavedGame", "SavedGames", "Score", "Setting", "Store"]
