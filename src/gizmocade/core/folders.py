"""Where the arcade keeps things."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder for scores, settings and saves. It may not exist yet."""
    home = os.environ.get("GIZMOCADE_HOME")
    return Path(home) if home else platformdirs.user_data_path("gizmocade", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be made again, such as compiled code. It may not exist yet."""
    return platformdirs.user_cache_path("gizmocade", appauthor=False)
