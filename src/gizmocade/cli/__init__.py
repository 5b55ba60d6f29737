"""The command line: a thin module for each game."""
