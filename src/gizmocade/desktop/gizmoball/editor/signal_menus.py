"""The menus from which a wire's event and action are chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.editing.wire_choices import Choices, Link, events_of
from gizmocade.desktop.gizmoball.editor.tools.wiring import connect


def ask_for_signals(parent: QWidget, at: QPoint, state: EditorState, link: Link) -> None:
    """Make a new wire, asking only for what there is a choice of: the event, then the action."""
    choices = {event: actions for event, actions in link.choices(state.board).items() if actions}

    def ask_for_action(event: str | None) -> None:
        actions, pick = choices[event], partial(connect, state, link, event)
        if len(actions) == 1:
            pick(*actions)
        else:
            offer(parent, at, f"On {event or 'that'}, do", actions, pick)

    if len(choices) == 1:
        ask_for_action(*choices)
    else:
        tips = events_of(state.board, link.producers)
        offer(parent, at, "When", {event: tips[event] for event in choices}, ask_for_action)


def offer(
    parent: QWidget, at: QPoint, title: str, choices: Choices, pick: Callable[[str | None], object]
) -> None:
    """`at` is on the screen."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(f"{title}…").setEnabled(False)
    for name, tip in choices.items():
        menu.addAction(f"{name or 'usual'}\t{tip}", partial(pick, name))
    menu.setActiveAction(menu.actions()[1])
    menu.popup(at)
