"""A bot's command line, which no shell ever sees."""

import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.atlas import is_file
from gizmocade.lightbike.bot import Level


def parse_bot(text: str) -> Level | list[str]:
    """The level of that name, or else the words of a command."""
    return level_named(text) or split_command(text)


def level_named(text: str) -> Level | None:
    return next((level for level in Level if level == text.strip().lower()), None)


def split_command(command: str, folder: str | None = None) -> list[str]:
    """The words of a command, having checked that its program exists, as seen from `folder`."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # there a backslash separates folders
    try:
        words = list(lexer)
    except ValueError as error:
        raise GizmocadeError(f"cannot read the command {command}: {str(error).lower()}") from None
    if not words or "\0" in command:
        raise GizmocadeError("a bot must be a level's name or a command")
    if folder and Path(words[0]).name != words[0]:
        words[0] = str(Path(folder, words[0]))
    # The second place is where `gizmocade` itself is, which need not be on the PATH.
    program = shutil.which(words[0]) or shutil.which(words[0], path=sysconfig.get_path("scripts"))
    if program is None:
        raise GizmocadeError(f"cannot start {command}: {_why_not(words[0])}")
    return [program, *words[1:]]


def _why_not(program: str) -> str:
    if not is_file(program):
        return f"there is no program called {program}, and the levels are {', '.join(Level)}"
    if shutil.which(program, path="."):
        return f"to run a program in this folder, write ./{program}"
    python = "python" if sys.platform == "win32" else "python3"
    example = f"{python} {program}" if Path(program).suffix == ".py" else f"sh {program}"
    return f'{program} is not executable; put its interpreter first, as in "{example}"'
