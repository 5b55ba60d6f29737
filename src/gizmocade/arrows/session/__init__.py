"""A game in play, with its undo, help, saves and scores, as both front ends use it."""
