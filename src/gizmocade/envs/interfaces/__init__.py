"""A batch of games as Gymnasium sees it."""
