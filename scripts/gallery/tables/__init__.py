"""The tables that are made of pinball parts, and the pieces that they share."""
