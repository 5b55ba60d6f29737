"""Playing a match, and continuing a kept one."""
