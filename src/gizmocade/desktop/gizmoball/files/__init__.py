"""Boards on disk, for every screen: opening, saving, and the drafts that outlive a crash."""
