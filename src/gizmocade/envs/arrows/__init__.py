"""Dancing Arrows for learning: a step is a move, and its reward is the points that it scores."""
