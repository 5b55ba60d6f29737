import subprocess
import sys

from PySide6.QtCore import QObject

from gizmocade.desktop.overrides import QT_METHOD, SafeOverrides
from tests.desktop.classes import classes_in

FAULT_IN_A_NESTED_OVERRIDE = """
from gizmocade.desktop.start import start_qt
start_qt()
from gizmocade.desktop.shell.page import Page

class Faulty(Page):
    def closeEvent(self, event):
        [][0]

try:
    Faulty().close()
except IndexError:
    print("caught")
"""


def test_an_exception_in_an_override_reaches_its_caller():
    done = subprocess.run([sys.executable, "-c", FAULT_IN_A_NESTED_OVERRIDE], capture_output=True)
    assert (done.returncode, done.stdout.strip()) == (0, b"caught")


def test_every_override_is_safe():
    for each in classes_in("gizmocade.desktop", QObject):
        qt_class = next(base for base in each.__mro__ if base.__module__.startswith("PySide6"))
        own = (name for name in vars(each) if not name.startswith("_"))
        for name in (name for name in own if callable(getattr(qt_class, name, None))):
            assert issubclass(each, SafeOverrides), each
            assert QT_METHOD.fullmatch(name), (each, name)
