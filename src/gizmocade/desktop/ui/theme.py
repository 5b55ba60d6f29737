"""The arcade's one look: neon on night."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QApplication

NIGHT = QColor("#080a16")  # behind everything
FIELD = QColor("#0c1024")  # where a game is played
PANEL = QColor("#131834")
GRID = QColor("#171d3e")
EDGE = QColor("#2c3668")
TEXT = QColor("#e8ecff")
MUTED = QColor("#98a2d0")

CYAN = QColor("#2de2ff")  # also the accent: focus and selection
BLUE = QColor("#3d9bff")
VIOLET = QColor("#a47bff")
PINK = QColor("#ff4fd8")
RED = QColor("#ff4d6a")
ORANGE = QColor("#ff9a2e")
YELLOW = QColor("#ffe14d")
GREEN = QColor("#4dffa6")
CLEAR = QColor(Qt.GlobalColor.transparent)

TEXT_SIZE = 14  # px

# Set a widget's "role" property to "muted", "error", "section" or "primary" to pick a style.
STYLE_SHEET = f"""
QLabel[role=muted] {{ color: {MUTED.name()}; }}
QLabel[role=error] {{ color: {RED.name()}; }}
QLabel[role=section] {{ color: {CYAN.name()}; font-size: 12px; font-weight: bold; }}
QPushButton, QToolButton, QLineEdit {{
    background: {PANEL.name()}; border: 1px solid {EDGE.name()}; border-radius: 6px; outline: 0;
}}
QPushButton {{ padding: 7px 16px; }}
QToolButton, QLineEdit {{ padding: 4px 8px; }}
QPushButton[role=primary] {{ color: {CYAN.name()}; font-weight: bold; }}
QPushButton:hover, QToolButton:hover {{ background: {EDGE.name()}; }}
QPushButton:focus, QToolButton:focus, QLineEdit:focus, QAbstractItemView:focus {{
    border: 1px solid {CYAN.name()};
}}
QPushButton:checked, QToolButton:checked {{ background: #124a63; border-color: {CYAN.name()}; }}
QPushButton:disabled, QToolButton:disabled {{ color: #5a6390; background: transparent; }}
QAbstractItemView {{ border: 1px solid {EDGE.name()}; }}
QCheckBox::indicator {{
    width: 14px; height: 14px; border: 1px solid {MUTED.name()}; border-radius: 4px;
}}
QCheckBox::indicator:checked {{ background: {CYAN.name()}; border-color: {CYAN.name()}; }}
QCheckBox:focus {{ color: {CYAN.name()}; outline: 0; }}
QProgressBar {{ background: {PANEL.name()}; border: 0; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {CYAN.name()}; border-radius: 3px; }}
QMenu, QToolTip {{
    background: {PANEL.name()}; color: {TEXT.name()}; border: 1px solid {EDGE.name()}; padding: 4px;
}}
#plate {{ background: {NIGHT.name()}; border: 1px solid {CYAN.name()}; border-radius: 10px; }}
QDialog {{ background: {FIELD.name()}; border: 1px solid {EDGE.name()}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QFileDialog QToolButton:enabled {{ background: {MUTED.name()}; }} /* their icons are black */
QMenu::item:selected {{ background: {EDGE.name()}; }}
QMenu::item:disabled {{ color: #5a6390; }}
"""


def apply(application: QApplication) -> None:
    role = QPalette.ColorRole
    palette = QPalette(PANEL, NIGHT)
    for color, roles in (
        (TEXT, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (FIELD, (role.Base,)),
        (PANEL, (role.AlternateBase, role.ToolTipBase)),
        (MUTED, (role.PlaceholderText,)),
        (CYAN, (role.Highlight, role.Link, role.Accent)),
        (NIGHT, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, color)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(MUTED, 0.55))
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(STYLE_SHEET)
    # Last, since a new style brings back the system's own fonts for lists, menus and questions.
    application.setFont(font(TEXT_SIZE))


def font(pixels: float, *, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def faded(color: QColor, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(min(1.0, max(0.0, opacity)))
    return result


def mixed(color: QColor, other: QColor, share: float) -> QColor:
    """`color` with a share, 0 to 1, of `other` stirred in."""
    return QColor(
        round(color.red() + (other.red() - color.red()) * share),
        round(color.green() + (other.green() - color.green()) * share),
        round(color.blue() + (other.blue() - color.blue()) * share),
    )


def pen(color: QColor, width: float) -> QPen:
    return QPen(
        color, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def smooth_painter(device: QPaintDevice) -> QPainter:
    """A painter that antialiases, for a `with` block."""
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def blank_pixmap(size: QSizeF, ratio: float = 1, color: QColor = CLEAR) -> QPixmap:
    """A pixmap of one colour, with `ratio` device pixels to each of `size`'s."""
    pixmap = QPixmap((size * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(color)
    return pixmap


def stroke_neon(painter: QPainter, path: QPainterPath, color: QColor, width: float) -> None:
    """Draw a path as a lit tube, with a halo five times its width. Slow: cache the result."""
    for spread, opacity in ((5.0, 0.04), (3.9, 0.05), (2.9, 0.08), (1.9, 0.16), (1.0, 1.0)):
        painter.strokePath(path, pen(faded(color, opacity), width * spread))
    painter.strokePath(path, pen(mixed(color, TEXT, 0.7), width * 0.4))
