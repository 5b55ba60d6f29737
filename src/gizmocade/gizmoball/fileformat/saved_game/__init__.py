"""The `Saved` lines of a game in progress: what the rest of its board cannot say."""
