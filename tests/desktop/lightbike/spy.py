"""Runs the arcade, and writes down what Light Bike shows each time that its message changes."""

import json
import sys
from pathlib import Path

from gizmocade.cli.main import main
from gizmocade.core.files import write_file
from gizmocade.desktop.lightbike.render.arena_view import ArenaView

report = Path(sys.argv.pop(1))
announce = ArenaView.announce


def announce_and_report(view, banner, tags=()):
    announce(view, banner, tags)
    match = getattr(view.parent().parent(), "match", None)
    inputs = match.timeline.inputs if match else []
    shown = {
        "message": banner and banner.headline,
        "keys": [tag.key_rows for tag in tags],
        "wins": [card.score for card in view.parent().cards],
        "inputs": [f"{given.player} {given.action}" for _, given in inputs],
    }
    write_file(report, json.dumps(shown))


ArenaView.announce = announce_and_report
main()
