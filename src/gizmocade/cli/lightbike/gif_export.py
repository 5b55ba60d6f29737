"""What `gizmocade lightbike replay -o` does."""

from pathlib import Path
from typing import TYPE_CHECKING

from gizmocade.cli.export_target import check_gif_target
from gizmocade.core.files import check_folder_of, write_file

if TYPE_CHECKING:
    from gizmocade.lightbike.session.replay import Replay


def export_gif(replay: "Replay", source: Path, output: Path) -> None:
    from gizmocade.desktop.start import start_qt

    check_gif_target(source, output)
    check_folder_of(output)
    start_qt(offscreen=True)
    from gizmocade.desktop.lightbike.render.film import RoundFilm
    from gizmocade.desktop.ui.gif_export import SIDE

    write_file(output, b"".join(RoundFilm(replay, SIDE).pieces()))
