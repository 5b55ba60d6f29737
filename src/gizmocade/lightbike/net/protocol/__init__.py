"""What a host and a guest say to each other, and the limits on it."""
