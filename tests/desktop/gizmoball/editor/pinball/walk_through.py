"""The walk through in docs/building.md, with only the mouse and the keys."""

from tests.desktop.gizmoball.editor.user import SHIFT


def build_a_table(user):
    user.take("Launch lane")
    user.click(10, 20)
    user.take("Flipper pair")
    user.click(9.5, 33.5)

    user.keys("Y")
    user.take("Slingshot")
    user.click(4, 30.5)
    user.keys("D")
    user.clicks((2, 14.5), (2, 10.5))
    user.click(5.5, 4.4, SHIFT)
    user.keys("Esc")
    user.clicks((0, 19.5), (1.25, 22.5), (0, 24.5))
    user.keys("Esc Y")

    user.take("Ramp")
    user.clicks((13.5, 22), (15.5, 13), (2.25, 13), (2.25, 28), (2.25, 28))

    user.take("Target bank")
    user.keys("[ [")
    user.click(6, 19)
    user.take("Ball lock")
    user.click(11, 17)
    user.keys("W")
    user.drag(user.board["Bank"].points[0], user.board["LockLamp"].points[0])
    user.pick("blink")
