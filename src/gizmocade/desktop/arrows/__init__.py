"""Dancing Arrows in the window."""
