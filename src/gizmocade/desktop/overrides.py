"""Keeping an exception in one of our overrides of Qt's methods from crashing the process."""

import functools
import re
from collections.abc import Callable
from typing import Any

QT_METHOD = re.compile(r"event|paint|[a-z]+([A-Z][a-z]*)+")  # our own names have no capitals


class SafeOverrides:
    """A base for every class that overrides a method of Qt's.

    Python 3.11 makes the object of an exception such as IndexError only once it is caught, and
    PySide crashes on one that has none yet. So each override catches it, and raises it again.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, method in list(vars(cls).items()):
            if QT_METHOD.fullmatch(name) and callable(method):
                setattr(cls, name, _catching(method))


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def override(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception:
            raise

    return override
