"""What every game and front end shares. Nothing here knows a game, a screen or numba."""
