"""A match in progress, with no window, and its replays."""
