"""The values and the wires of the selection, or of the board."""
