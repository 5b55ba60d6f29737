"""Working the screens without a terminal."""

from gizmocade.arrows import parse_id
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.terminal.ui import styled_text


def start(stack, game_id="5x5:a"):
    stack.play(Attempt(stack.store, parse_id(game_id)))
    return stack.top.attempt


def press(stack, *keys):
    for key in keys:
        stack.press(key)
    return " ".join(styled_text.plain(stack.draw()).split())


def choose(stack, label):
    stack.top.chosen = [row.name for row in stack.top.offered].index(label)
    return press(stack, "Enter")
