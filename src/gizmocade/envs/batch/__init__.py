"""What the games have in common: many of them, stepped by one call of a kernel."""
