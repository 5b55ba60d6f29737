"""The screen on which a match is played. Its menus are imported late, to start sooner."""

import gc
from functools import cache

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.arena_screen import ArenaScreen
from gizmocade.desktop.lightbike.render import messages, style
from gizmocade.desktop.lightbike.render.match_view import keys_of
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.shell.screen import HelpKeys
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.atlas import is_file
from gizmocade.lightbike.bot import KERNELS
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.session.bindings import PAD_ACTIONS, Bindings
from gizmocade.lightbike.session.match import Match, Phase
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.keeper import MatchKeeper
from gizmocade.lightbike.session.stored.kept import Kept
from gizmocade.lightbike.session.stored.ladder import rung_after, rung_settings

# Saving allocates enough to set off a full collection, which would walk all of Qt's modules in the
# middle of a frame.
_freeze_once = cache(gc.freeze)


class PlayScreen(ArenaScreen):
    """It passes keys and ticks to its `match`, and shows how that stands."""

    help_text = help_texts.PLAY

    def __init__(self, arcade: Window, settings: Settings) -> None:
        _freeze_once()
        super().__init__(arcade, "Light Bike", settings.new_round())
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(lambda: self.view.draw_frame(self.ticker.fraction))
        self._keeper = MatchKeeper(arcade.store)
        self._begin(settings, settings.new_match())

    @property
    def settings(self) -> Settings:
        return self._keeper.settings

    def toggle_pause(self) -> None:
        if self.match.phase in (Phase.READY, Phase.PAUSED):
            self.match.resume()
        else:
            self.match.pause()
            self._keeper.save(wait=False)
        self._follow_match()

    def restart(self) -> None:
        self.match.restart()
        self.view.show_round(self.match.round)
        self._follow_match()

    def controls(self) -> list[Control]:
        match, arcade, pad = self.match, self.arcade, PadButton
        controls = self._main_controls()
        if match.phase in (Phase.RIDING, Phase.COUNTING):
            return [*controls, Control("Pause", self.toggle_pause, "Esc", pad.BACK, listed=False)]
        if match.phase is Phase.READY or (self.settings.rung and self.view.results_seen):
            meaning = "Ladder" if self.settings.rung else "Play alone"
            controls.append(Control(meaning, self.open_ladder, "1 @1", pad.LEFT_SHOULDER))
        if self._keeper.others or self._keeper.dropped:
            controls.append(self._continue_control())
        controls.append(Control("Menu", self.open_setup, "M", pad.Y))
        if last := match.last_round:
            controls += self._replay_controls(last)
        controls.append(arcade.volume_control._replace(listed=match.phase is Phase.PAUSED))
        controls.append(Control("Full screen", arcade.toggle_full_screen, "F11"))
        return [*controls, Control("Leave", arcade.back, "Esc", pad.BACK)]

    def help_keys(self) -> HelpKeys:
        return self._steering_keys({n: n for n in self.match.people})

    def key_down(self, key: Key) -> bool:
        given = self.bindings.input_of(key.position)
        if not (given and self.match.phase is Phase.RIDING):
            return super().key_down(key)
        self.match.steer(*given)
        return True

    def pad_down(self, press: PadPress) -> bool:
        """Gamepads go to the people in order. Only Start starts, as A is often hit too late."""
        if super().pad_down(press):
            return True
        if press.pad < len(self.match.people) and press.button in PAD_ACTIONS:
            self.match.steer(self.match.people[press.pad], PAD_ACTIONS[press.button])
        # Before the first round, B goes back, as in a menu.
        return not (self.match.phase is Phase.READY and press.button is PadButton.B)

    def shown(self) -> None:
        self.bindings = Bindings.load(self.arcade.store)
        self._keeper.make_room()
        self._seat_riders()

    def keys_relabelled(self) -> None:
        self._seat_riders()

    def suspend(self) -> None:
        self.match.pause()
        self._follow_match()

    def keep(self) -> None:
        self._keeper.save(wait=True)

    def closed(self) -> None:
        self.ticker.pause()
        self.match.close()

    def _main_controls(self) -> list[Control]:
        """Nobody who is hammering R between rounds misses the results."""
        match, start = self.match, PadButton.START
        if match.phase is not Phase.OVER:
            verbs = {Phase.READY: "Play", Phase.STARTING: "Cancel", Phase.PAUSED: "Resume"}
            pause = Control(verbs.get(match.phase, "Pause"), self.toggle_pause, "Space", start)
            return [pause, *[Control("Skip this round", self.restart, "R")] * match.may_restart]
        if match.session.match_winner is None:
            meaning = "Restart" if self.settings.is_classic else "Next round"
            return [Control(meaning, self.restart, "R", start)]
        if not self.view.results_seen:
            return [Control("Results", self._toggle_results, "R Space", start)]
        onward = "Next rival" if rung_after(self.settings.rung, match.session) else "Rematch"
        other = "Results" if self.view.podium.isHidden() else "See the arena"
        return [
            Control(onward, self._play_on, "R", start),
            Control(other, self._toggle_results, "Space"),
        ]

    def _play_on(self) -> None:
        if self.view.results_are_new:
            return
        if higher := rung_after(self.settings.rung, self.match.session):
            self._climb_to(higher)
        else:
            self.restart()

    def _toggle_results(self) -> None:
        if self.view.podium.isHidden():
            self.view.show_results(self.match, self.settings)
            self.ticker.resume()
        else:
            self.view.podium.hide()
        self._follow_match()

    def _continue_control(self) -> Control:
        """After a crash, a turn that comes too late must not bring up another match."""
        meaning = "Kept matches" if self.match.phase is Phase.READY else "Other matches"
        if self.match.phase is not Phase.OVER:
            return Control(meaning, self._choose_kept, "C", PadButton.RIGHT_SHOULDER)
        steers = any("C" in keys_of(self.bindings, player).values() for player in self.match.people)
        return Control(meaning, self._choose_kept, "Shift+C" if steers else "C")

    def open_setup(self, *, at_bots: bool = False) -> None:
        from gizmocade.desktop.lightbike.setup.screen import SetupScreen

        ways_on = self.open_ladder, self._show_network
        self.arcade.push(menu := SetupScreen(self.arcade, self.settings, self._adopt, *ways_on))
        if at_bots:
            menu.choose(menu.bot_rows[0])

    def open_bots(self) -> None:
        self.open_setup(at_bots=True)

    def open_network(self) -> None:
        self._show_network(SettingsDraft(self.arcade.store, self.settings))

    def _show_network(self, draft: SettingsDraft) -> None:
        from gizmocade.desktop.lightbike.online.network_menu import NetworkMenu  # loads aioquic

        self.arcade.push(NetworkMenu(self.arcade, draft))

    def open_ladder(self) -> None:
        from gizmocade.desktop.lightbike.play.ladder_menu import LadderMenu

        self.arcade.push(LadderMenu(self.arcade, self._climb_to))

    def _climb_to(self, rung: int) -> None:
        self._change_match(rung_settings(rung, self.settings))

    def _adopt(self, settings: Settings) -> None:
        if settings.is_same_match(self.settings):
            self._keeper.settings = settings
            settings.apply_to(self.match)
        else:
            self._change_match(settings)

    def _change_match(self, settings: Settings) -> None:
        self.keep()
        match = settings.new_match()
        match.last_round = self.match.last_round
        self.match.close()
        self._begin(settings, match)

    def _choose_kept(self) -> None:
        """Only a match that the banner has described is continued without a list."""
        from gizmocade.desktop.lightbike.play.kept_menu import KeptMenu

        keeper = self._keeper
        self._keeper.make_room()  # another copy may have played on since
        if len(keeper.others) == 1 and self.match.phase is Phase.READY and not keeper.dropped:
            self._continue(keeper.others[0])
        elif keeper.others or keeper.dropped:
            self.arcade.push(KeptMenu(self.arcade, keeper, self._continue))
        if self.is_on_top:
            self.shown()

    def _continue(self, kept: Kept) -> None:
        record = kept.record
        try:
            settings, match = record.open()
        except GizmocadeError as error:
            self.arcade.store.set_aside(kept.slot, str(error))
            return
        if record.map_is_file and not is_file(source := record.choices.map_source):
            self.arcade.notify(messages.MAP_GONE.format(printable(source)))
        self.match.close()
        self._begin(settings, match, kept)

    def _begin(self, settings: Settings, match: Match, kept: Kept | None = None) -> None:
        self.match = match
        self._keeper.follow(settings, match, kept)
        self._warmup = warm_up(KERNELS) if any(map(level_named, settings.seats)) else None
        if self._warmup:
            self._warmup.finished.connect(self._prepare_pilots)
        self.view.show_warmup(self._warmup)
        self._seat_riders()
        self._prepare_pilots()

    def _prepare_pilots(self) -> None:
        if not self.match.prepared and (self._warmup is None or self._warmup.ready):
            self.match.prepare()
            self._follow_match()

    def _tick(self) -> None:
        match = self.match
        before = match.phase, match.may_restart, match.count
        self.view.follow(match.tick())
        changed = (match.phase, match.may_restart, match.count) != before
        if changed and self._keeper.changes_room:
            self._keeper.make_room()
        elif changed or self._keeper.is_due:
            self._keeper.save(wait=False)
        is_won = match.session.match_winner is not None
        if changed:
            if is_won:
                self._keeper.enter_result()
            self._follow_match()
        if is_won and not self.view.results_seen:
            if self.view.results_are_due:
                self._toggle_results()
        elif self.view.at_rest:
            self.ticker.pause()

    def _seat_riders(self) -> None:
        self.view.seat_riders(self.match, self.settings, self.bindings)
        self._follow_match()

    def _follow_match(self) -> None:
        """Bring the clock, the score, the banner and the hints into line with the match."""
        match, view = self.match, self.view
        if match.phase is Phase.RIDING:
            self._keeper.just_gone.clear()
            self.arcade.speaker.prepare()
            if match.round.ticks == 0:
                self.arcade.speaker.play(style.START, 0.6)
            self.ticker.resume()
        elif match.phase is Phase.COUNTING:
            self.arcade.speaker.prepare()
            self.arcade.speaker.play(style.COUNT, 0.5)
            self.ticker.resume()
        elif match.phase is Phase.STARTING and match.prepared:  # each tick looks for answers
            self.ticker.resume()
        elif match.phase is not Phase.OVER:  # there the ticker runs on until the burst has faded
            self.ticker.pause()
        view.show_standing(match, self._keeper)
        self._show_keys()
