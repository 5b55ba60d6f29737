"""The values and the connections of the selection, or of the board."""
