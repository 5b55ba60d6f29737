"""A guest: one computer's riders, or a spectator, in a host's game."""
