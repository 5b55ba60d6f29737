"""A board in motion. `simulation` is the way in, and the only user of the compiled `kernels`."""
