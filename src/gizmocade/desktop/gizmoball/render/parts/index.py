"""Finding the parts that show in a place."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box


@lru_cache(65_536)
def painted_box(part: Part) -> Box:
    """Around all that is ever drawn of a part."""
    return PART_LOOKS[part.kind].box(part)


class PartIndex:
    def __init__(self, parts: Iterable[Part]) -> None:
        self.parts = list(parts)
        self._boxes = np.array([*map(painted_box, self.parts)]).reshape(-1, 4).T

    def reaching(self, box: Box) -> NDArray[np.bool_]:
        left, top, right, bottom = self._boxes
        return np.asarray((left < box[2]) & (top < box[3]) & (right > box[0]) & (bottom > box[1]))

    def within(self, box: Box) -> list[Part]:
        return [self.parts[index] for index in np.flatnonzero(self.reaching(box)).tolist()]
