"""A board in motion. `simulation` is the way in, and `kernels` is the compiled engine."""
