"""A board and its parts, and the checks that keep it fit to run."""
