"""Showing a running game: its stage, and below that the bar that rewinds it while it is paused."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QVBoxLayout

from gizmocade.desktop.gizmoball.play.runner import GameRunner
from gizmocade.desktop.gizmoball.stage import messages
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.stage.widget import Stage
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.warmup import WarmupNotice
from gizmocade.desktop.ui.replay_bar import ReplayBar


class LiveDisplay(QObject):
    """Fills a screen, and draws each of the runner's frames on it."""

    def __init__(self, screen: Screen, stage: Stage, runner: GameRunner) -> None:
        super().__init__(screen)
        self._arcade, self._stage, self._runner = screen.arcade, stage, runner
        runner.ticker.frame.connect(self.show_frame)
        runner.ticked.connect(stage.instruments.played)
        stage.instruments.changed.connect(self.show_frame)
        stage.plate = notice = WarmupNotice(runner.warmup, "the physics engine", stage)
        notice.setObjectName("plate")
        notice.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.bar = ReplayBar(messages.place_words)
        self.bar.sought.connect(runner.seek)
        policy = self.bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that a pause does not move the board
        self.bar.setSizePolicy(policy)
        stage.resized.connect(self.bar.fit_window)  # a hidden widget hears of no resizing
        column = QVBoxLayout(screen)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(stage, 1)
        column.addWidget(self.bar)

    def show_standing(self, banner: Banner | None) -> None:
        """The game has started, paused, resumed, ended or jumped."""
        view = self._stage.view
        view.moving = self._runner.moving
        game = self._runner.game
        self._stage.instruments.follow(game.timeline if game else None)
        self._stage.show_banner(banner)
        view.hold()
        self.show_frame()

    def show_ranks_afresh(self) -> None:
        self._stage.readout.forget_ranks()

    def show_frame(self) -> None:
        runner, view = self._runner, self._stage.view
        if runner.moving:
            runner.moving.effects = not self._arcade.reduced_motion
        if runner.game and runner.ticker.running:
            session = runner.game.session
            view.advance(runner.ticker.fraction, session.nudged_at, session.nudge_direction)
        else:
            view.hold()
        standing = runner.standing._replace(with_pad=bool(self._arcade.gamepads.connected))
        self._stage.readout.show(standing, runner.ticker)
        timeline = runner.game.timeline if runner.game and runner.paused else None
        self.bar.setVisible(bool(timeline and timeline.length))
        if timeline:
            remark = messages.REWOUND if runner.is_rewound else "Drag to rewind"
            self.bar.show_place(timeline.position, timeline.length, runner.ticker.speed, remark)
