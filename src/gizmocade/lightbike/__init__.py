"""Light Bike: a duel of trails."""
