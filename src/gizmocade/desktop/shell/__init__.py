"""The window, and what its screens are built on."""
