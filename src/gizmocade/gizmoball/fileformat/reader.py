"""Reading board files, as people and other programs really write them.

The readers of saved games and of other formats are imported only for a file that needs them.
"""

from collections.abc import Set
from pathlib import Path

from gizmocade.core.files import FileError, NotTextError, read_text
from gizmocade.core.text import counted
from gizmocade.gizmoball.fileformat.builder import Builder
from gizmocade.gizmoball.fileformat.parser import Parser
from gizmocade.gizmoball.fileformat.problems import Log, NotABoardError, Reading
from gizmocade.gizmoball.fileformat.recognition import OtherFormat, encoding_of, other_format
from gizmocade.gizmoball.fileformat.syntax import SAVED, Instruction
from gizmocade.gizmoball.fileformat.writer import standard_names
from gizmocade.gizmoball.model.limits import MAX_FILE_MB
from gizmocade.gizmoball.model.parts import Settings


def read_board(path: Path) -> Reading:
    """Read a file. Raises `FileError` if it cannot be read, or is no board at all."""
    try:
        return parse_board(read_text(path, limit_mb=MAX_FILE_MB, encoding_of=encoding_of))
    except NotABoardError as error:
        raise FileError("read", path, str(error)) from error


def holds_board(path: Path) -> bool:
    """Whether writing over a file may destroy a board. A pipe is not read, which would drain it."""
    try:
        reading = read_board(path) if path.is_file() else None
    except NotTextError:
        return True  # it may be one that has only to be saved again
    except (FileError, OSError):
        return False
    return reading is not None and bool(reading.errors or any(reading.board))


def parse_board(text: str, defaults: Settings | None = None) -> Reading:
    """Read a board in any format. Raises `NotABoardError` if it is no board at all."""
    return _read(text, other_format(text), defaults or Settings(), frozenset())


def _read(
    text: str, other: OtherFormat | None, defaults: Settings, unplaced_portals: Set[str]
) -> Reading:
    log = Log()
    instructions = _instructions(text, other, unplaced_portals, log)
    saved = [(line, given[0]) for line, keyword, given in instructions if keyword == SAVED]
    if saved:
        instructions = [each for each in instructions if each[1] != SAVED]
    builder = Builder(instructions, log, is_ours=not other)
    for name, line in log.faulty.items():
        builder.names.blame(name, line)
    board = builder.build(defaults)
    if other and not unplaced_portals:
        # What Pingball's portals become depends on their exits, so a lost one means a new start.
        portals = (given[0] for _, keyword, given in instructions if keyword == "Portal")
        if lost := {name for name in portals if not builder.names.meaning(name)}:
            return _read(text, other, defaults, lost)
    if saved:
        from gizmocade.gizmoball.fileformat.saved_game.reader import read_saved_game

        board.saved_game = read_saved_game(board, saved, log)
    losses = {
        "line": log.errors + log.lines_ignored,
        "word": log.words_ignored,
        "comment": log.comments,
        "non-standard name": len(standard_names(board)),
    }
    dropped = [counted(count, noun) for noun, count in losses.items() if count]
    problems = sorted(log.problems, key=lambda problem: problem.line)
    return Reading(board, problems, dropped, builder.wire_lines, builder.part_lines, other)


def _instructions(
    text: str, other: OtherFormat | None, unplaced_portals: Set[str], log: Log
) -> list[Instruction]:
    if other is OtherFormat.WEB_PAGE:
        from gizmocade.gizmoball.fileformat.other_formats.web_page import text_in_page

        text = text_in_page(text, log)
        other = other_format(text)
    if other is None:
        return Parser(log).parse(text)
    from gizmocade.gizmoball.fileformat.other_formats import mit_xml, pingball
    from gizmocade.gizmoball.fileformat.other_formats.translator import Translator

    read = pingball.pingball_statements if other is OtherFormat.PINGBALL else mit_xml.xml_statements
    return Translator(read(text, log), unplaced_portals, log).instructions()
