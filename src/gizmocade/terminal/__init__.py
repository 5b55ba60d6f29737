"""Dancing Arrows in a terminal."""
