"""Solving challenges with the editor's canvas and tools, and setting them."""
