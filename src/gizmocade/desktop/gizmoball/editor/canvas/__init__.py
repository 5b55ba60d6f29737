"""The board in the middle of build mode, and all that is drawn over it."""
