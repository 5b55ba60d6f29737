"""How a board is drawn: in the window, in the editor's palette, in thumbnails and in exports."""
