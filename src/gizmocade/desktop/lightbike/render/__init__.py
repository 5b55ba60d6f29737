"""How a round is drawn and heard."""
