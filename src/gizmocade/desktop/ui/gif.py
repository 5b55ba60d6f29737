"""Animated GIFs, a frame at a time: Pillow's own `save` would keep every frame in memory."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

Pixels = NDArray[np.uint32]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]

# The first frame's colours last, so what moves over it leaves no smudge. The rest are each frame's.
LASTING = 160
PASSING = 95
UNCHANGED = LASTING + PASSING
EXACT = 12  # of either kind: the colours that are used most
MANY = 10_000  # colours, from which the better way to choose among them is too slow
WIDEST_BLEND = 32  # levels: a mixture of colours further apart would show as specks
REFINEMENTS = 4  # of the first frame's palette, which has the wide gradients
# An ordered dither depends only on a pixel's place, so that nothing shimmers between frames.
THRESHOLDS = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def encode(images: Iterable[QImage], rate: int) -> bytes:
    """A GIF that loops, in which each frame holds only what has changed."""
    return b"".join(pieces(images, rate))


def pieces(images: Iterable[QImage], rate: int) -> Iterator[bytes]:
    """What `encode` gives, a frame at a time."""
    frames = map(_pixels, images)
    first = shown = next(frames)
    down, across = np.arange(len(first))[:, np.newaxis], np.arange(first.shape[1])
    thresholds = THRESHOLDS[down % 4, across % 4].astype(np.float32)
    lasting, first_indices = _quantise(first.ravel(), thresholds.ravel(), LASTING, REFINEMENTS)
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
        passing, new_indices = _quantise(frame[box][new], thresholds[box][new], PASSING)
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


def _quantise(
    pixels: Pixels, thresholds: Floats, count: int, refinements: int = 0
) -> tuple[bytes, Bytes]:
    """A palette of `count` colours, and each pixel's index in it."""
    colors, where, uses = np.unique(pixels, return_inverse=True, return_counts=True)
    if not len(colors):
        return bytes(3 * count), np.zeros(0, np.uint8)
    strip = Image.frombytes("RGB", (len(colors), 1), colors.tobytes(), "raw", "RGBX")
    method = Image.Quantize.FASTOCTREE if len(colors) > MANY else Image.Quantize.MAXCOVERAGE
    indices = np.asarray(strip.quantize(count - EXACT, method))[0].copy()
    commonest, wanted = np.argsort(uses)[-EXACT:], np.asarray(strip)[0].astype(np.float32)
    for rounds_left in range(refinements, -1, -1):
        indices[commonest] = count - 1 - np.arange(len(commonest))
        sums = [np.bincount(indices, channel * uses, count) for channel in wanted.T]
        means = np.transpose(sums / np.maximum(1, np.bincount(indices, uses, count)))
        palette = means.round().astype(np.float32)
        if rounds_left:
            indices = _nearest(wanted, palette)
    others, shares = _blends(wanted, palette, indices)
    chosen = np.where(thresholds < shares[where], others[where], indices[where])
    return palette.astype(np.uint8).tobytes(), chosen


def _blends(wanted: Floats, palette: Floats, indices: Bytes) -> tuple[Bytes, Floats]:
    """For each colour, an entry on its far side from its own, and how much of that to mix in."""
    error = wanted - palette[indices]
    others = _nearest(wanted + 3 * error, palette)
    way = palette[others] - palette[indices]
    gaps = (way * way).sum(1)
    return others, (error * way).sum(1) / np.maximum(1, gaps) * (gaps < WIDEST_BLEND**2)


def _nearest(colors: Floats, palette: Floats) -> Bytes:
    lengths = (palette * palette).sum(1) / 2
    batches = np.array_split(colors, 1 + len(colors) // 512)  # which stay in the cache
    found = [(batch @ palette.T - lengths).argmax(1) for batch in batches]
    return np.concatenate(found).astype(np.uint8)


def _picture(indices: Bytes, palette: bytes) -> Image.Image:
    picture = Image.fromarray(indices)
    picture.putpalette(palette)
    return picture
