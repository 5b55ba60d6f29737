"""What every environment offers beyond its library's interface."""

import os
from typing import Any

from gizmocade.envs.batch.arguments import one_of
from gizmocade.envs.batch.games import Games, SavedState

RENDER_MODES = ["rgb_array"]


def checked_render_mode(mode: str | None) -> str | None:
    return None if mode is None else one_of(mode, RENDER_MODES, "render_mode")


class GameTools:
    """In a vector, `row` says which game is meant."""

    games: Games

    def save_state(self, row: int | None = None) -> SavedState:
        """This moment, of one game or all, for `restore_state` wherever the arguments are equal."""
        return self.games.save_state(row)

    def save_replay(self, path: str | os.PathLike[str], row: int = 0) -> None:
        """Write the episode so far, or the one that has just ended, for the window to play."""
        self.games.save_replay(path, row)

    def game(self, row: int = 0) -> Any:
        """A copy of the game, as its own Python API has it."""
        return self.games.game(row)

    def _info_of(self, row: int) -> dict[str, Any]:
        """For an environment of one game."""
        facts = {name: values.item(row) for name, values in self.games.facts().items()}
        return facts | self.games.labels()
