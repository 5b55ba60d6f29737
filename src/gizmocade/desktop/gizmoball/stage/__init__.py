"""What a game and a replay both show: the board, its panel, their sounds and their words."""
