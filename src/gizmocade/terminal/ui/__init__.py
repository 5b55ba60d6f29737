"""Screens of styled text, and running them in a real terminal."""
