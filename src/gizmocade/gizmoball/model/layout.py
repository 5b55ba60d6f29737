"""What is where on a board, cell by cell, so that every question about a place is local."""

import math
from collections.abc import Iterable

from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball import regions
from gizmocade.gizmoball.model.pinball.free_kinds import RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.paths import RAIL_THICKNESS
from gizmocade.gizmoball.model.shapes import Box
from gizmocade.gizmoball.model.value_checks import OverlapError

Rows = list[list[Gizmo | None]]
"""The gizmo in each cell, as far down and as far along each row as any has been.
Never altered once made, so that layouts can share rows."""
BallsByCell = dict[tuple[int, int], dict[str, Ball]]


class Layout:
    """An index of gizmos by their cells, balls by their centres and solid parts by regions."""

    def __init__(self, base: "Layout | None" = None) -> None:
        """With a `base`, it starts as that layout and holds only how it comes to differ."""
        self._bases: tuple[Layout, ...] = () if base is None else (*base._bases, base)
        self._rows: Rows = [] if base is None else base._rows
        self._gone: set[str] = set()  # the balls and parts of its bases that it no longer has
        # Rising balls and those on ramps are kept apart, so that held ones can be passed over.
        self._rising: BallsByCell = {}
        self._others: BallsByCell = {}
        self._solids: dict[regions.Region, dict[str, Part]] = {}
        self._has_solids: bool = base is not None and base._has_solids  # or once had
        self._radius: float = BALL_RADIUS if base is None else base._radius

    def box_of(self, thing: Thing) -> Box:
        """A thing's box, which for a ball depends on the board."""
        return thing.box_at(self._radius) if isinstance(thing, Ball) else thing.box

    def solids_near(self, box: Box, layer: str) -> list[Part]:
        """The solid parts and ramps of a layer that reach into a box, and some that come close."""
        if not self._has_solids:
            return []
        near = regions.regions_in(box)
        found: dict[str, Part] = {}
        for level in (*self._bases, self):
            found = {name: part for name, part in found.items() if name not in level._gone}
            for region in near:
                found.update(level._solids.get(region, ()))
        return [part for part in found.values() if part.layer == layer]

    def ramps_under(self, ball: Ball) -> list[Part]:
        """The ramps that have a ball's centre between their rails, in no order."""
        x, y = ball.x, ball.y
        near = self.solids_near((x, y, x, y), "ramp")
        return [part for part in near if part.kind is RAMP and _is_over(part, x, y)]

    def is_clear_of(self, ball: Ball, part: Part) -> bool:
        least = self._radius - SLACK
        return all(solid.distance(ball.x, ball.y) >= least for solid in part.solids)

    def balls_near(self, thing: Thing) -> list[Ball]:
        """The balls whose fit a thing may decide, at a cost that a long thin part keeps low."""
        if not isinstance(thing, Part):
            return self.balls_in(self.box_of(thing))
        boxes = map(regions.box_of, regions.regions_of(thing))
        near = {ball.name: ball for box in boxes for ball in self.balls_in(box)}
        reach = self._radius + RAIL_THICKNESS
        return [ball for ball in near.values() if thing.distance(ball.x, ball.y) < reach]

    def gizmo_at(self, x: float, y: float) -> Gizmo | None:
        """The gizmo whose box has this point."""
        rows, x, y = self._rows, math.floor(x), math.floor(y)
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else None

    def gizmos_in(self, box: Box) -> list[Gizmo]:
        """The gizmos whose boxes overlap a box, row by row."""
        left, top, right, bottom = box
        columns = slice(max(math.floor(left), 0), max(math.ceil(right), 0))
        rows = self._rows[max(math.floor(top), 0) : max(math.ceil(bottom), 0)]
        return list({gizmo.name: gizmo for row in rows for gizmo in row[columns] if gizmo}.values())

    def balls_in(self, box: Box, *, skip_absorbers: bool = False) -> list[Ball]:
        """The balls whose boxes overlap a box, if need be without those deep in an absorber."""
        reach = self._radius - SLACK
        left, top, right, bottom = box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach
        columns = range(math.floor(left), math.floor(right) + 1)
        rows = range(math.floor(top), math.floor(bottom) + 1)
        found: list[Ball] = []
        for layer in (*self._bases, self):
            if found and layer._gone:
                found = [ball for ball in found if ball.name not in layer._gone]
            for balls in (layer._rising, layer._others):
                if not balls:
                    continue
                if (right - left + 1) * (bottom - top + 1) < len(balls):
                    cells = [(x, y) for y in rows for x in columns if (x, y) in balls]
                else:
                    cells = [(x, y) for x, y in balls if x in columns and y in rows]
                for cell in cells:
                    gizmo = skip_absorbers and balls is layer._others and self.gizmo_at(*cell)
                    if not (gizmo and gizmo.kind.holds_balls):
                        found += balls[cell].values()
        return found and [ball for ball in found if left < ball.x < right and top < ball.y < bottom]

    def loose_balls_in(self, box: Box) -> list[Ball]:
        """The balls whose boxes overlap a box, and which no absorber holds."""
        balls = self.balls_in(box, skip_absorbers=True)
        if not balls:
            return balls
        if len(balls) > 1:  # one look around is cheaper than asking after each
            left, top, right, bottom = box
            far = 2 * self._radius
            near = self.gizmos_in((left - far, top - far, right + far, bottom + far))
            if not any(gizmo.kind.holds_balls for gizmo in near):
                return balls
        return [ball for ball in balls if not self.holder(ball)]

    def absorber_under(self, ball: Ball) -> Gizmo | None:
        """The absorber that a ball is in or across: the nearest, if there are several."""
        if type(ball) is not Ball and ball.layer == "ramp":
            return None
        if (around := self.gizmo_at(ball.x, ball.y)) and around.kind.holds_balls:
            return around
        box = ball.box_at(self._radius)
        near = [gizmo for gizmo in self.gizmos_in(box) if gizmo.kind.holds_balls]
        nearest = min(near, key=ball.gap_to) if near else None
        return nearest if nearest and ball.gap_to(nearest, self._radius) < -SLACK else None

    def holder(self, ball: Ball) -> Gizmo | None:
        """The absorber that holds a ball. One that is moving upward is a shot, and is not held."""
        return None if ball.vy < 0 else self.absorber_under(ball)

    def held_by(self, absorber: Gizmo) -> list[Ball]:
        return [ball for ball in self.balls_in(absorber.box) if self.holder(ball) == absorber]

    def rows_after(self, change: Change) -> Rows:
        """The cells as a change would leave them. Raises `OverlapError` if gizmos would clash."""
        before, after = change.before, change.after
        if not (before or after):
            return self._rows
        if not before and len(after) == 1 and not isinstance(next(iter(after.values())), Gizmo):
            return self._rows
        rows = self._rows.copy()
        copied: set[int] = set()
        if before:
            _fill(rows, copied, before.values(), arriving=False)
        _fill(rows, copied, after.values(), arriving=True)
        return rows

    def layout_after(self, change: Change, rows: Rows) -> "Layout":
        """The layout as a change would leave it, given `rows_after` that change."""
        after = Layout(self)
        after._rearrange(change, rows)
        return after

    def _rearrange(self, change: Change, rows: Rows) -> None:
        self._rows = rows
        if change.settings:
            self._radius = change.settings[1].ball_radius
        for thing in change.before.values():
            if not isinstance(thing, Gizmo):
                self._remove(thing)
        for thing in change.after.values():
            if not isinstance(thing, Gizmo):
                self._insert(thing)

    def _remove(self, thing: Part | Ball) -> None:
        name = thing.name
        if isinstance(thing, Part):
            for region in regions.regions_of(thing):
                if not self._solids.get(region, {}).pop(name, None):
                    self._gone.add(name)
            return
        balls, cell = self._place_of(thing)
        if name not in balls.get(cell, ()):
            self._gone.add(name)
        elif len(balls[cell]) > 1:
            del balls[cell][name]
        else:
            del balls[cell]

    def _insert(self, thing: Part | Ball) -> None:
        if isinstance(thing, Part):
            for region in regions.regions_of(thing):
                self._solids.setdefault(region, {})[thing.name] = thing
                self._has_solids = True
        else:
            balls, cell = self._place_of(thing)
            balls.setdefault(cell, {})[thing.name] = thing

    def _place_of(self, ball: Ball) -> tuple[BallsByCell, tuple[int, int]]:
        unheld = ball.vy < 0 or (type(ball) is not Ball and ball.layer == "ramp")
        balls = self._rising if unheld else self._others
        return balls, (math.floor(ball.x), math.floor(ball.y))


def _is_over(ramp: Part, x: float, y: float) -> bool:
    """A ramp's figures have round ends, but the ramp stops at its mouths."""
    points, figures = ramp.points, ramp.figures
    nearest = min(figures, key=lambda figure: figure.distance(x, y))
    mouths = (figures[0], points[0], points[1]), (figures[-1], points[-1], points[-2])
    return nearest.distance(x, y) <= 0 and not any(
        figure is nearest and (x - mx) * (nx - mx) + (y - my) * (ny - my) < -SLACK
        for figure, (mx, my), (nx, ny) in mouths
    )


def _fill(rows: Rows, copied: set[int], things: Iterable[Thing], arriving: bool) -> None:
    """Give gizmos their cells, or free them. A row is replaced by a copy before it is altered."""
    for gizmo in things:
        if not isinstance(gizmo, Gizmo):
            continue
        left, y, right, bottom = gizmo.box
        value = gizmo if arriving else None
        if bottom > len(rows):
            rows += [[]] * (bottom - len(rows))
        while y < bottom:  # quicker than a range, for the usual single row
            row = rows[y]
            if y not in copied:
                row = rows[y] = row.copy()
                copied.add(y)
            if right > len(row):
                row += [None] * (right - len(row))
            if right - left == 1:  # most gizmos, at a third of the cost
                other, row[left] = row[left], value
            else:
                other = value and next(filter(None, row[left:right]), None)
                row[left:right] = [value] * (right - left)
            if arriving and other:
                raise OverlapError(gizmo, other)
            y += 1
