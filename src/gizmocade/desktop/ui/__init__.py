"""The arcade's look, and the widgets that the games share."""
