"""Instruments in the window: marks on the board, and graphs and a log beside it."""
