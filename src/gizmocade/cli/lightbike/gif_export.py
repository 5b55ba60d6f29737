"""What `gizmocade lightbike replay -o` does."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.core.files import check_folder_of, write_file

if TYPE_CHECKING:
    from gizmocade.lightbike.session.replay import Replay


def export_gif(replay: "Replay", source: Path, output: Path) -> None:
    from gizmocade.desktop.start import start_qt

    if output.suffix.lower() != ".gif":
        raise click.BadParameter("it must end in .gif", param_hint="-o")
    if output.resolve() == source.resolve():
        raise click.BadParameter("that is the replay itself; name another file", param_hint="-o")
    check_folder_of(output)
    start_qt(offscreen=True)
    from gizmocade.desktop.lightbike.render.film import RoundFilm
    from gizmocade.desktop.ui.gif_export import SIDE

    write_file(output, b"".join(RoundFilm(replay, SIDE).pieces()))
