"""The View menu: zooming, and what is drawn over the board."""

from functools import partial

from gizmocade.core.controls import Control
from gizmocade.core.storage import Setting, Store
from gizmocade.desktop.gizmoball.editor.canvas.forecast import Forecast
from gizmocade.desktop.gizmoball.editor.canvas.widget import ZOOM_STEP, Canvas
from gizmocade.desktop.gizmoball.editor.edit_controls import EditControls

PATH_SHOWN = Setting("gizmoball/show ball path", True)
ALL_WIRES_SHOWN = Setting("gizmoball/show all wires", True)


class ViewControls:
    """The View menu's commands. It starts by applying the choices that were stored last time."""

    def __init__(
        self, canvas: Canvas, forecast: Forecast, edits: EditControls, store: Store
    ) -> None:
        self._canvas, self._forecast, self._edits, self._store = canvas, forecast, edits, store
        self._state = canvas.state
        self._state.show_all_wires(ALL_WIRES_SHOWN.get(store))
        self._path_shown = PATH_SHOWN.get(store)
        forecast.enable(self._path_shown)

    def menu(self) -> list[Control | None]:
        zoom, path = self._canvas.zoom, f"{'Hide' if self._path_shown else 'Show'} the ball’s path"
        wires = (
            "Show only the selection’s wires" if self._state.all_wires_shown else "Show all wires"
        )
        return [
            Control("Zoom in", partial(zoom, ZOOM_STEP), "+ = Ctrl++ Ctrl+=", repeats=True),
            Control("Zoom out", partial(zoom, 1 / ZOOM_STEP), "- Ctrl+-", repeats=True),
            Control("Whole board", self._canvas.fit, "0 Ctrl+0", listed=False),
            None,
            Control(path, self._toggle_path, "L", listed=False),
            Control(wires, self._toggle_wires, "H", listed=False),
            Control(
                "Things to check",
                self._select_warned,
                "F8",
                listed=False,
                enabled=bool(self._state.warnings.messages or self._state.warnings.of_parts),
            ),
        ]

    def _toggle_path(self) -> None:
        self._path_shown = not self._path_shown
        self._forecast.enable(self._path_shown)
        PATH_SHOWN.set(self._store, self._path_shown)

    def _toggle_wires(self) -> None:
        self._state.show_all_wires(not self._state.all_wires_shown)
        ALL_WIRES_SHOWN.set(self._store, self._state.all_wires_shown)

    def _select_warned(self) -> None:
        self._edits.finish_input()
        self._state.select(self._state.warnings.of_parts, self._state.warnings.messages)
