"""Turning a picture light, for printing: dark and light change places, and hues stay."""

import re

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from gizmocade.desktop.ui import theme

_PAINT = re.compile(rb'( (?:fill|stroke|stop-color)="#)([0-9a-f]{6})"')
_TAG = re.compile(rb"<[^>]*>")


def lighten_image(image: QImage) -> QImage:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.bits(), np.uint8).reshape(image.height(), -1, 4)
    for row in pixels:
        row[:, :3] = _on_paper(row[:, :3])
    return image.convertToFormat(QImage.Format.Format_RGB32)


def lighten_svg(drawing: bytes) -> bytes:
    """Only inside tags, so that a board's words stay as they are."""

    def lighten(paint: re.Match[bytes]) -> bytes:
        color = np.frombuffer(bytes.fromhex(paint[2].decode()), np.uint8)
        return paint[1] + _on_paper(color).tobytes().hex().encode() + b'"'

    return _TAG.sub(lambda tag: _PAINT.sub(lighten, tag[0]), drawing)


def _on_paper(colors: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Red, green and blue are on the last axis. The playfield becomes pure white."""
    field = np.array([theme.FIELD.red(), theme.FIELD.green(), theme.FIELD.blue()], np.uint8)
    return np.asarray(np.minimum(_inverted(colors) * 255 // _inverted(field), 255), np.uint8)


def _inverted(colors: NDArray[np.uint8]) -> NDArray[np.int32]:
    wide = colors.astype(np.int32)
    return np.asarray(wide + 255 - wide.max(-1, keepdims=True) - wide.min(-1, keepdims=True))
