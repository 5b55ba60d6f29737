"""Copying an ID or a result."""

from PySide6.QtGui import QGuiApplication

from gizmocade.desktop.shell.window import Window


def copy_text(arcade: Window, text: str) -> None:
    QGuiApplication.clipboard().setText(text)
    arcade.notify(f"Copied: {text[:200]}")
