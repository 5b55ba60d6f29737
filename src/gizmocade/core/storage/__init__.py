"""Scores, settings and saves, shared by every game and every running copy."""

from gizmocade.core.storage.store import Save, Score, Store

__all__ = ["Save", "Score", "Store"]
