"""Animated GIFs, a frame at a time: Pillow's own `save` would keep every frame in memory."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

Pixels = NDArray[np.uint32]
Bytes = NDArray[np.uint8]

# The first frame's colours last, so what moves over it leaves no smudge. The rest are each frame's.
LASTING = 160
PASSING = 95
UNCHANGED = LASTING + PASSING
EXACT = 12  # of either kind: the colours that are used most
MANY = 10_000  # colours, from which the better way to choose among them is too slow


def encode(images: Iterable[QImage], rate: int) -> bytes:
    """A GIF that loops, in which each frame holds only what has changed."""
    return b"".join(pieces(images, rate))


def pieces(images: Iterable[QImage], rate: int) -> Iterator[bytes]:
    """What `encode` gives, a frame at a time."""
    frames = map(_pixels, images)
    first = shown = next(frames)
    lasting, first_indices = _quantise(first.ravel(), LASTING)
    first_indices = first_indices.reshape(first.shape)
    opening = _picture(first_indices, lasting + bytes(3 * (256 - LASTING)))
    header = GifImagePlugin.getheader(opening, info={"loop": 0})[0]
    yield b"".join(header + GifImagePlugin.getdata(opening, duration=1000 // rate, disposal=1))
    for frame in frames:
        changed = frame != shown
        changed[0, 0] |= not changed.any()  # a frame cannot be empty
        rows, columns = np.flatnonzero(changed.any(1)), np.flatnonzero(changed.any(0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        indices = np.where(changed[box], first_indices[box], np.uint8(UNCHANGED))
        new = changed[box] & (frame[box] != first[box])
        passing, new_indices = _quantise(frame[box][new], PASSING)
        indices[new] = new_indices + LASTING
        yield b"".join(
            GifImagePlugin.getdata(
                _picture(indices, lasting + passing + bytes(3)),
                (int(columns[0]), int(rows[0])),
                duration=1000 // rate,
                disposal=1,
                transparency=UNCHANGED,
                include_color_table=True,
            )
        )
        shown = frame
    yield b";"


def _pixels(image: QImage) -> Pixels:
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


def _quantise(pixels: Pixels, count: int) -> tuple[bytes, Bytes]:
    """A palette of `count` colours, and each pixel's index in it."""
    colors, where, uses = np.unique(pixels, return_inverse=True, return_counts=True)
    if not len(colors):
        return bytes(3 * count), np.zeros(0, np.uint8)
    strip = Image.frombytes("RGB", (len(colors), 1), colors.tobytes(), "raw", "RGBX")
    method = Image.Quantize.FASTOCTREE if len(colors) > MANY else Image.Quantize.MAXCOVERAGE
    indices = np.asarray(strip.quantize(count - EXACT, method))[0].copy()
    commonest = np.argsort(uses)[-EXACT:]
    indices[commonest] = count - 1 - np.arange(len(commonest))
    sums = [np.bincount(indices, channel * uses, count) for channel in np.asarray(strip)[0].T]
    palette = np.transpose(sums / np.maximum(1, np.bincount(indices, uses, count)))
    return palette.round().astype(np.uint8).tobytes(), indices[where]


def _picture(indices: Bytes, palette: bytes) -> Image.Image:
    picture = Image.fromarray(indices)
    picture.putpalette(palette)
    return picture
