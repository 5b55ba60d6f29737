"""Choosing a board."""
