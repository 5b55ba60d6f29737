"""Run mode: playing a board."""
