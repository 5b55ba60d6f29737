"""Arenas: their text format, their starts and the bundled ones."""
