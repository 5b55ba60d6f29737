"""The board files that were opened or saved last."""

import os
from pathlib import Path

from gizmocade.core.storage import Setting, Store

NAMES = Setting[list[str]](
    "gizmoball/recent files", [], lambda stored: [name for name in stored if isinstance(name, str)]
)
FOLDER = Setting("gizmoball/replay folder", "")
"""Where a replay or a GIF was last saved or opened."""
MOST = 10


def recent_files(store: Store) -> list[Path]:
    """Those that are still there, newest first."""
    # Path.is_file can raise, for instance in a folder that is no longer ours to read.
    return [Path(name) for name in NAMES.get(store) if os.path.isfile(name)]  # noqa: PTH113


def remember(store: Store, path: Path) -> None:
    others = [name for name in NAMES.get(store) if name != str(path)]
    NAMES.set(store, [str(path), *others][:MOST])


def usual_folder(store: Store) -> Path:
    """Where a file dialog starts."""
    return next((path.parent for path in recent_files(store)), Path().absolute())
