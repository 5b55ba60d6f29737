"""The rules: the grid, a board, and how a move gives the next one."""
