"""Computer levels and outside bots, for the referee and for live matches."""
