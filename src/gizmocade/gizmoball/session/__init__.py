"""A game on a board, with no window: its inputs, rules of play and high scores."""
