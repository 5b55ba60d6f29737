"""How pinball parts look, at rest and in play."""
