"""How a board is drawn and heard."""
