"""How settings are remembered from run to run, and written into a kept match."""

from collections.abc import Callable
from dataclasses import asdict, replace
from enum import StrEnum
from functools import partial
from typing import Any

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.records import Fields
from gizmocade.core.storage import Setting, Store
from gizmocade.lightbike.bike import PACE_LIMITS, Pace
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.maps.lineup import COLORS, MOST_PLAYERS, PLAYER_COUNTS
from gizmocade.lightbike.players.commands import level_named, split_command
from gizmocade.lightbike.rules import USUAL_PACE
from gizmocade.lightbike.session.settings import PERSON, Settings, tidy_name
from gizmocade.lightbike.session.stored.ladder import RUNGS


def _read_seats(value: object) -> tuple[str, ...]:
    seats = records.items(value, "the seats")
    records.whole_number(len(seats), PLAYER_COUNTS, "the number of seats")
    return tuple(records.text(seat, "a seat") for seat in seats)


def _read_names(value: object) -> tuple[str, ...]:
    if len(names := records.items(value, "the names")) != MOST_PLAYERS:
        raise records.wrong("the names", "one for each bike", value)
    return tuple(tidy_name(records.text(name, "a name")) for name in names)


def _read_folders(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise records.wrong("the bots' folders", "an object", value)
    return {command: records.text(folder, "a folder") for command, folder in value.items()}


def _number(name: str, default: int, limits: range) -> Setting[int]:
    read = partial(records.whole_number, limits=limits, what=name)
    return Setting(f"lightbike/{name}", default, read)


def _plain(name: str, default: object, check: Callable[[object, str], object]) -> Setting[object]:
    return Setting(f"lightbike/{name}", default, lambda value: check(value, name))


def _word(name: str, default: StrEnum) -> Setting[StrEnum]:
    def read(value: object) -> StrEnum:
        return type(default)(records.word(value, list(type(default)), name))

    return Setting(f"lightbike/{name}", default, read, str)


PACE = {name: _number(name, usual, PACE_LIMITS[name]) for name, usual in asdict(USUAL_PACE).items()}
CHOICES: dict[str, Setting[Any]] = {  # by the field of `Settings`
    "seats": Setting("lightbike/seats", Settings.seats, _read_seats, list),
    "names": Setting("lightbike/names", Settings.names, _read_names, list),
    "bot_folders": Setting("lightbike/bot folders", dict[str, str](), _read_folders, dict),
    "map_source": _plain("map", CLASSIC.name, records.text),
    "map_order": _word("map order", Settings.map_order),
    "target": _number("target", 0, records.FROM_0),
    "by_place": _plain("by place", False, records.flag),
    "countdown": _word("countdown", Settings.countdown),
}


def load_settings(store: Store) -> tuple[Settings, str]:
    """The remembered settings, and a message about any map or bot that has since gone."""
    pace = Pace(**{name: setting.get(store) for name, setting in PACE.items()})
    settings = Settings(pace=pace, **{name: each.get(store) for name, each in CHOICES.items()})
    folders = {seat: folder for seat in settings.seats if (folder := settings.folder_of(seat))}
    settings, troubles = replace(settings, bot_folders=folders), []
    try:
        settings = settings.on_map(settings.map_source)
    except GizmocadeError as error:
        settings = settings.on_map(CLASSIC.name)
        troubles.append(f"Playing on the classic map instead: {error}")
    for player, seat in enumerate(settings.seats):
        try:
            if seat != PERSON and not level_named(seat):
                split_command(seat, settings.folder_of(seat))
        except GizmocadeError as error:
            settings = settings.seating(player, PERSON)
            troubles.append(f"{COLORS[player]} is a person instead: {error}")
    return settings, "\n".join(troubles)


def save_settings(store: Store, new: Settings, old: Settings | None = None) -> None:
    """Only what differs from `old`, so that a command line's choices for one run are not kept."""
    before = _stored(old) if old else {}
    together = "seats", "bot_folders"
    if any(getattr(new, name) != before.get(name) for name in together):
        before = {name: value for name, value in before.items() if name not in together}
    for name, value in _stored(new).items():
        if value != before.get(name):
            (CHOICES | PACE)[name].set(store, value)


def choice_fields(settings: Settings) -> Fields:
    """All but the map itself and the pace, which a round's record holds."""
    fields = {name: each.write(getattr(settings, name)) for name, each in CHOICES.items()}
    return fields | {"rung": settings.rung}


def choices_from(fields: Fields) -> Settings:
    rung = records.whole_number(fields.get("rung"), range(len(RUNGS) + 1), '"rung"')
    choices = {name: each.read(fields.get(name)) for name, each in CHOICES.items()}
    return Settings(rung=rung, **choices)


def _stored(settings: Settings) -> Fields:
    return {name: getattr(settings, name) for name in CHOICES} | asdict(settings.pace)
