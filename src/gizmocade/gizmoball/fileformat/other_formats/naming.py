"""Giving another name to each thing whose own would not do in our format."""

from collections import Counter

from gizmocade.gizmoball.fileformat.other_formats.statements import Values
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.model.parts import OUTER_WALLS

REFERENCES = ("trigger", "sourceGizmo", "action", "targetGizmo", "otherPortal")


def settle_names(things: list[tuple[int, str, Values]], wires: list[Values], log: Log) -> None:
    """Change their values in place. Each thing comes with its line and our keyword for it."""
    taken = {values["name"] for _, _, values in things if "name" in values}
    gizmos = {values.get("name") for _, keyword, values in things if keyword != "Ball"}
    copies: Counter[str] = Counter()
    renamed: dict[str, str] = {}
    for line, keyword, values in things:
        name = values.get("name", "")
        if not (fault := _fault(name, keyword == "Ball" and name in gizmos)):
            continue
        is_wired = bool(name) and keyword != "Ball"
        new = renamed.get(name) if is_wired else None
        if new is None:
            new = stem = "_".join(name.replace("#", " ").split()) or keyword
            while new in taken:
                copies[stem] += 1
                new = f"{stem}_{copies[stem] + 1}"
            taken.add(new)
        if is_wired:
            renamed[name] = new
        values["name"] = new
        log.warn(line, f"{fault}, so this {'ball' if keyword == 'Ball' else 'gizmo'} is now {new}")
    for values in wires if renamed else ():
        values.update(
            {end: renamed[values[end]] for end in REFERENCES if values.get(end) in renamed}
        )


def _fault(name: str, is_shared: bool) -> str | None:
    if not name:
        return "a name is needed"
    if name == OUTER_WALLS:
        return f"{OUTER_WALLS} is the name of the walls"
    if name == "#" or name.split() != [name]:
        return "a name cannot have spaces or be a # alone"
    return f"a gizmo is named {name} too" if is_shared else None
