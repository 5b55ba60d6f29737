"""Free parts and rule parts: their kinds, their geometry and the value that holds one."""
