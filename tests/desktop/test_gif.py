import io

import numpy as np
from PIL import Image
from PySide6.QtGui import QImage

from gizmocade.desktop.ui import gif


def test_a_wide_gradient_has_no_bands():
    """Seen from a distance, in blocks of 8 by 8, it is within a level of what was drawn."""
    down, across = np.indices((256, 256)) / 255
    drawn = np.dstack([10 + 60 * across, 15 + 40 * down, 40 + 70 * across * down]).round()
    drawn[:8] = np.random.default_rng(1).integers(0, 256, (8, 256, 3))  # vying for the palette
    pixels = drawn.astype(np.uint8).tobytes()
    image = QImage(pixels, 256, 256, QImage.Format.Format_RGB888)
    shown = np.asarray(Image.open(io.BytesIO(gif.encode([image], 25))).convert("RGB"))
    error = (shown - drawn)[8:].reshape(31, 8, 32, 8, 3).mean((1, 3))
    assert np.sqrt((error**2).mean()) < 1
