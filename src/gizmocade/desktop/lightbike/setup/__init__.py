"""Choosing riders, keys, the map and the pace."""
