"""Write the generated boards. From the top of the checkout: python -m scripts.gallery"""

from pathlib import Path

from scripts.gallery.boards import BOARDS

FOLDER = Path(__file__).parents[2] / "src/gizmocade/gizmoball/boards"

for name, design in BOARDS.items():
    (FOLDER / f"{name}.txt").write_text(design().text(), encoding="utf-8", newline="\n")
