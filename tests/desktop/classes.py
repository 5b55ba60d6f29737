"""Finding the window's classes, so that a test of them all cannot miss a new one."""

import inspect
import pkgutil
from importlib import import_module


def classes_in(package, base):
    path = import_module(package).__path__
    modules = [import_module(each.name) for each in pkgutil.walk_packages(path, f"{package}.")]
    found = {each for module in modules for _, each in inspect.getmembers(module, inspect.isclass)}
    return {
        each for each in found if issubclass(each, base) and each.__module__.startswith(package)
    }
