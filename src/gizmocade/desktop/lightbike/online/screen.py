"""The screen on which a match on the network is ridden or watched."""

from collections.abc import Sequence
from functools import partial

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.text import printable
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.arena_screen import ArenaScreen
from gizmocade.desktop.lightbike.dialogs import offer_to_save
from gizmocade.desktop.lightbike.online import status
from gizmocade.desktop.lightbike.online.actions import admission_controls, offer_to_save_all
from gizmocade.desktop.lightbike.online.game import HostedGame, JoinedGame, OnlineGame
from gizmocade.desktop.lightbike.online.guest_menu import GuestMenu
from gizmocade.desktop.lightbike.render import style
from gizmocade.desktop.lightbike.render.match_view import keys_of
from gizmocade.desktop.lightbike.render.round_view import Rider
from gizmocade.desktop.shell.screen import HelpKeys
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.net.guest.guest_round import GuestRound
from gizmocade.lightbike.rules import Event
from gizmocade.lightbike.session.bindings import PAD_ACTIONS
from gizmocade.lightbike.session.replay import Replay

STAY = "Stay"


class OnlineScreen(ArenaScreen):
    """Nothing pauses it, since the others ride on. Closing it leaves the match."""

    help_text = help_texts.ONLINE

    def __init__(self, arcade: Window, game: OnlineGame, ridden: GuestRound) -> None:
        super().__init__(arcade, "Light Bike on the network", ridden.rollback.shown)
        self._game, self._ridden = game, ridden
        self._stage: object = None
        self._link: object = None
        self._seat_riders()
        game.changed.connect(self._follow_game)
        game.ticked.connect(self._show_tick)
        game.frame.connect(self.view.draw_frame)

    def controls(self) -> list[Control]:
        game, ridden, arcade, pad = self._game, self._ridden, self.arcade, PadButton
        controls = admission_controls(game)
        if isinstance(game, HostedGame) and game.may_restart:
            meaning = "Next round" if ridden.over else "Skip this round"
            if ridden.session.match_winner is not None:
                meaning = "Rematch" if self.view.results_seen else "Results"
            controls.append(Control(meaning, partial(self._go_on, game), "R", pad.START))
        if isinstance(game, JoinedGame) and game.guest.ending:
            controls.append(Control("Join again", game.join_again, "R", pad.START))
        if self.view.results_seen:
            other = "Results" if self.view.podium.isHidden() else "See the arena"
            controls.append(Control(other, self._toggle_results, "Space"))
        if game.replays and (ridden.over or game.guest.ending):
            save_all = partial(offer_to_save_all, arcade, game)
            controls += self._replay_controls(game.replays[-1])
            controls.append(Control("Save all", save_all, "Ctrl+Shift+S"))
        if isinstance(game, HostedGame) and game.has_company and ridden.over:
            controls.append(
                Control("Guests", lambda: arcade.push(GuestMenu(arcade, game)), "Ctrl+G")
            )
        leaving = "Lobby" if isinstance(game, HostedGame) else "Leave"
        return [*controls, Control(leaving, self._leave, "Esc Ctrl+W", pad.BACK)]

    def help_keys(self) -> HelpKeys:
        return self._steering_keys({seat: n for n, seat in enumerate(self._ridden.riders.people)})

    def is_urgent(self, key: Key) -> bool:
        is_riding = self._game.is_riding and self._ridden.riders.people
        return bool(is_riding and self.bindings.input_of(key.position))

    def key_down(self, key: Key) -> bool:
        """People take the sets of keys in order. One alone can use any of them."""
        people, given = self._ridden.riders.people, self.bindings.input_of(key.position)
        if not (given and self._game.is_riding) or self.control_for(key):
            return super().key_down(key)
        owner, action = given
        if (person := 0 if len(people) == 1 else owner) < len(people):
            self._ridden.steer(people[person], action)
        return True

    def pad_down(self, press: PadPress) -> bool:
        people = self._ridden.riders.people
        if not super().pad_down(press) and press.pad < len(people) and press.button in PAD_ACTIONS:
            self._ridden.steer(people[press.pad], PAD_ACTIONS[press.button])
        return True

    def keys_relabelled(self) -> None:
        self._seat_riders()

    def closed(self) -> None:
        game = self._game
        game.changed.disconnect(self._follow_game)
        game.ticked.disconnect(self._show_tick)
        game.frame.disconnect(self.view.draw_frame)
        if game.guest.round:
            game.leave_match()

    def _save(self, replay: Replay) -> None:
        place = len(self._game.replays) - 1  # another round may end while the dialog is open
        if offer_to_save(self.arcade, replay):
            self._game.unsaved.discard(place)

    def _go_on(self, game: HostedGame) -> None:
        """Nobody who is hammering R between rounds misses the results."""
        if self._ridden.session.match_winner is not None and not self.view.results_seen:
            self._toggle_results()
        elif not self.view.results_are_new:
            game.next_round()

    def _leave(self) -> None:
        game, question = self._game, ""
        if isinstance(game, JoinedGame) and not game.guest.ending:
            question = "Leave this match? If you join it again, you get your seat and score back."
        elif isinstance(game, HostedGame) and game.has_company:
            question = "Go back to the lobby? That ends this match for everyone."
        is_won = self._ridden.session.match_winner is not None
        if is_won or not question or ask(self.arcade, question, ("Yes", STAY)) != STAY:
            self.arcade.back()

    def _toggle_results(self) -> None:
        if self.view.podium.isHidden():
            self._show_podium()
        else:
            self.view.podium.hide()
        self._show_standing()

    def _show_podium(self) -> None:
        ridden = self._ridden
        way_on = "" if self._game.guest.ending else status.way_on(self._game, ridden)
        self.view.show_podium(ridden.session, status.titles_of(ridden), way_on)

    def _show_tick(self, events: Sequence[Event]) -> None:
        if self._game.guest.round is not self._ridden:
            return
        view, shown = self.view, self._ridden.rollback.shown
        if shown is not view.arena.scene.game:
            view.arena.scene.correct(shown)
        view.follow(events)
        is_won = self._ridden.session.match_winner is not None
        if is_won and view.results_are_due and not view.results_seen:
            self._toggle_results()

    def _seat_riders(self) -> None:
        ridden = self._ridden
        keys = {seat: keys_of(self.bindings, n) for n, seat in enumerate(ridden.riders.people)}
        names = enumerate(status.titles_of(ridden))
        riders = [Rider(name, keys.get(seat, {}), is_named=True) for seat, name in names]
        self.view.seat(ridden.rollback.shown, riders)
        self._describe_riders()
        self._show_standing()

    def _follow_game(self) -> None:
        """A change of pings alone repaints no more than the cards."""
        game, ridden = self._game, self._game.guest.round
        if ridden is None:
            return
        if ridden is not self._ridden:
            self._ridden = ridden
            self._seat_riders()
        self._describe_riders()
        stage = ridden, ridden.count, ridden.is_under_way, ridden.over
        link = game.guest.ending, game.guest.host_is_quiet, game.asker, game.may_restart
        words = status.way_on(game, ridden), isinstance(game, HostedGame) and game.has_company
        if stage != self._stage:
            self._mark_stage(ridden)
        if (stage, (link, words)) != (self._stage, self._link):
            self._stage, self._link = stage, (link, words)
            self._show_standing()

    def _mark_stage(self, ridden: GuestRound) -> None:
        speaker = self.arcade.speaker
        speaker.prepare()
        if ridden.count:
            speaker.play(style.COUNT, 0.5)
        elif ridden.is_under_way:
            speaker.play(style.START, 0.6)
        elif ridden.over:
            for seat, pilot in ridden.riders.pilots.items():
                if pilot.fault:
                    self.arcade.notify(f"{COLORS[seat]}’s bot forfeited: {printable(pilot.fault)}")

    def _describe_riders(self) -> None:
        self.view.show_note(status.match_note(self._game))
        members, seats = self._game.members, self._ridden.start.seats
        for card, color, seat in zip(self.view.cards, COLORS, seats, strict=False):
            link = status.link_words(members.get(seat.member), computer=seat.computer)
            if link == status.DROPPED:
                card.describe(link.upper(), alarming=True)
            elif not self._ridden.is_under_way:  # spare the round's frames
                card.describe(f"{color}, {link}")

    def _show_standing(self) -> None:
        view, ridden, game = self.view, self._ridden, self._game
        view.show_score(ridden.session)
        if not view.podium.isHidden():
            self._show_podium()
        is_waiting = not (ridden.is_under_way or ridden.over or game.guest.ending)
        has_news = view.podium.isHidden() or game.guest.ending
        view.arena.count = ridden.count if is_waiting else 0
        banner = status.banner_of(game, ridden) if has_news else None
        view.arena.announce(banner, view.tags if is_waiting else ())
        self._show_keys()
