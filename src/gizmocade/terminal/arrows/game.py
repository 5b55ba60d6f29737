"""The terminal's screen on which a game is played."""

from collections.abc import Iterator

from gizmocade.arrows import messages
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.play.notes import Mood
from gizmocade.arrows.interface.play.presenter import GamePresenter
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.controls import Control
from gizmocade.terminal.arrows.help_picture import lesson_picture
from gizmocade.terminal.arrows.layouts import BoardPage
from gizmocade.terminal.ui import styles
from gizmocade.terminal.ui.keys import key_bar
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import Block

STYLES = {
    Mood.PLAIN: styles.PLAIN,
    Mood.GOOD: styles.GOOD,
    Mood.BAD: styles.ARROW,
    Mood.WARNING: styles.WARNING,
    Mood.PRIZE: styles.STAR,
    Mood.ACCENT: styles.ACCENT,
}


class TextGame(Screen):
    help_text = help_texts.GAME

    def __init__(
        self, stack: ScreenStack, front_end: FrontEnd, attempt: Attempt, pawn: str
    ) -> None:
        super().__init__(stack)
        self._game = GamePresenter(attempt, front_end.watch, front_end.copy)
        self._pawn = pawn
        self.help_text = help_texts.for_game(attempt.puzzle)

    @property
    def attempt(self) -> Attempt:
        return self._game.attempt

    def controls(self) -> list[Control]:
        return self._game.controls()

    def help_picture(self, width: int) -> Block:
        return lesson_picture(self._pawn, width)

    def bar_lines(self, width: int) -> int:
        return len(key_bar(self._game.game_controls() + self.stack.usual_controls(), width))

    def obey(self, control: Control) -> None:
        super().obey(control)
        self.help_text = help_texts.for_game(self.attempt.puzzle)  # a new game may have begun
        self._prepare_exit_line()

    def shown(self) -> None:
        self._prepare_exit_line()

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        game, scene = self._game, self._game.scene
        paragraphs = [(STYLES[mood], text) for text, mood in game.notes]
        if scene.board.over:
            style, cause = paragraphs[0]
            paragraphs[0] = style, f"{messages.headline(scene.board).upper()}. {cause}"
        name, brief = (messages.game_name(self.attempt, brief=each) for each in (False, True))
        page = BoardPage(scene, self._pawn, name, game.figures, paragraphs, brief)
        return page.layouts(width, height)

    def _prepare_exit_line(self) -> None:
        attempt = self.attempt
        if attempt.result and attempt.result.daily:
            self.stack.exit_line = self._game.text_to_share
        else:
            self.stack.exit_line = (
                f"{messages.summary(attempt.record)}. Game ID {attempt.puzzle.id}"
            )
