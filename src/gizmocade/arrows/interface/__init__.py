"""What the terminal and the window both offer: the menus, the lists and the keys of a game."""
