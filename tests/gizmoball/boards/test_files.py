"""The bundled boards as files."""

from importlib.resources import files

import pytest

from gizmocade.gizmoball import bundled_names, load
from gizmocade.gizmoball.boards import description
from gizmocade.gizmoball.fileformat.standard import standard_only
from scripts.gallery.boards import BOARDS

FOLDER = files("gizmocade.gizmoball") / "boards"


def test_every_file_is_in_the_gallery():
    found = {file.name for file in FOLDER.iterdir() if file.name.endswith(".txt")}
    assert found == {f"{name}.txt" for name in bundled_names()}


@pytest.mark.parametrize("name", bundled_names())
def test_a_board_has_a_description_that_fits_its_card(name):
    assert 30 < len(description(name)) <= 90


@pytest.mark.parametrize("name", BOARDS)
def test_a_generated_board_is_what_its_script_writes(name):
    sheet = BOARDS[name]()
    up_to_date = (FOLDER / f"{name}.txt").read_text(encoding="utf-8") == sheet.text()
    assert up_to_date, "run: python -m scripts.gallery"
    assert load(name) == sheet.board


@pytest.mark.parametrize("name", ["binary-counter", "cradle"])
def test_a_standard_board_uses_no_extension(name):
    board = load(name)
    assert standard_only(board) == (board, [])
