import pytest

from gizmocade.desktop.gizmoball.editor import screen
from gizmocade.desktop.gizmoball.editor.inspector import panel as inspector_module
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files import opening, saving
from gizmocade.desktop.gizmoball.gallery import recovery
from gizmocade.gizmoball.fileformat.reader import parse_board
from tests.desktop.gizmoball.editor.user import User


class Dialogs:
    """Stands in for the message boxes and the file dialog. An unexpected one fails the test."""

    def __init__(self):
        self.answers = []
        self.questions = []
        self.suggestions = []

    def ask(self, parent, question, answers=("OK",), about=""):
        self.questions.append(question)
        answer = self.answers.pop(0)
        assert answer in answers
        return answer

    def ask_for_path(self, arcade, title, suggestion, kinds, any_suffix):
        self.suggestions.append(suggestion.name)
        return self.answers.pop(0)


@pytest.fixture
def dialogs(monkeypatch):
    dialogs = Dialogs()
    for module in (opening, recovery, saving, screen, inspector_module):
        monkeypatch.setattr(module, "ask", dialogs.ask)
    monkeypatch.setattr(saving, "ask_to_save", dialogs.ask_for_path)
    yield dialogs
    assert not dialogs.answers, "a question was not asked"


@pytest.fixture
def build(arcade, dialogs):
    """Opens build mode on the text of a board, or on its file."""

    def open_editor(board=""):
        if isinstance(board, str):
            reading = parse_board(board)
            assert not reading.problems
            opened = opening.Opened(reading.board, "Untitled")
        else:
            opened = opening.open_file(arcade, board)
        arcade.push(EditorScreen(arcade, opened))
        return User(arcade)

    return open_editor
