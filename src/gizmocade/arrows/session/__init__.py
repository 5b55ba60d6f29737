"""A game in play: the headless session, and on it an attempt with its help, save and score."""
