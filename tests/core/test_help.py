from gizmocade.core.controls import Control
from gizmocade.core.help import help_entries


def test_a_key_is_listed_once_by_the_control_that_gets_it():
    controls = [
        Control("Pause", print, "P Ctrl+P Esc"),
        *(Control("Pan", lambda: None, f"Shift+{way}") for way in ("Left", "Right", "Up", "Down")),
        Control("Back", list, "Esc Ctrl+W"),
        Control("Print", dict, "P"),
    ]
    assert [(each.meaning, each.keys, bool(each.control)) for each in help_entries(controls)] == [
        ("Pause", ["P", "Esc"], True),
        ("Pan", ["Shift+Arrows"], False),
        ("Back", ["Ctrl+W"], True),
    ]
