"""Light Bike in the window."""
