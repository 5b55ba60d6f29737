"""Dancing Arrows in a terminal, and from a pipe."""
