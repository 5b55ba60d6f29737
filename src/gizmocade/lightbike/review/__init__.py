"""Looking into saved games, to see why a bot lost."""
