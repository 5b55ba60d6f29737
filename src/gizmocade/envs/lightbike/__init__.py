"""Light Bike for learning, by the rules of `match`: each step moves every bike one cell."""
