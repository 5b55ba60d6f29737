"""Levels: the numbered ones, and the generator, solver and grades that they come from."""
