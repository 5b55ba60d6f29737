"""The menus, the palette and the bars around the board."""
