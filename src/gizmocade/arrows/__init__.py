"""Dancing Arrows: a turn-based dodging puzzle."""
