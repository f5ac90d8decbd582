"""The match itself, from the countdown to a little after the last blow."""

import sys
from collections.abc import Collection, Sequence

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.lobby.rounds import count_round, count_win
from brawler.app.people.feats import FeatCounter
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.tips import Tips
from brawler.app.replays.recording import AFTERMATH
from brawler.app.screens.play.match_base import PlayScreen
from brawler.app.screens.play.round_card import card_of, draw_goal, draw_round_card
from brawler.app.session import Session
from brawler.input.bindings import Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.match.user_bots import UserBots
from brawler.online.online_match import OnlineMatch
from brawler.protocol.command import SetController
from brawler.protocol.events.base import Event
from brawler.protocol.events.match import ClosingBegan, Died, MatchEnded
from brawler.protocol.setup import Result
from brawler.protocol.units import TICK_RATE, ticks
from brawler.rules.match import UNCHOSEN
from brawler.view.gfx.layout import Box

_SLOW_MOTION = 0.25


class FightScreen(PlayScreen):
    tune: str | None = None
    aftermath, slow_ticks = AFTERMATH, 18
    """The seconds that are played after the final blow, and how many of their ticks are slow."""
    earns_hats = True
    is_a_round = True
    """Whether its result counts toward hats too."""

    def __init__(self, session: Session, live: LiveMatch) -> None:
        party = session.lobby.party
        super().__init__(session, live, [*party.people, *party][0].number)
        self.tune = self.tune or self.next_battle_tune()
        self._tips = Tips(live, self.playing, session.modes.of(live.source.mode_rules).tips)
        self.feats = FeatCounter(session.wardrobe.hats if self.earns_hats else {})
        self.shows_tips, self._ended_in_death = True, False
        self.plays_on = live.source.is_online
        self._steering: Collection[int] = ()
        seated = (party.numbered(it.seat) for it in live.source.setup.seats if not it.skill)
        self._user_bots = UserBots((it.user_bot for it in seated if it and it.user_bot), self._tell)
        match = live.source
        is_plain = match.mode_rules.cooperative or match.mode == UNCHOSEN["mode"]
        self.card = card_of(live) if match.setup.mutators or not is_plain else None
        self._repeats_goal = not is_plain
        self._bodies: list[Box] = []
        """Where the fighters began, so that the card stays where it is."""

    @property
    def speed(self) -> float:
        match = self.live.source
        final_blow = (
            result := match.result
        ) is not None and match.tick < result.ticks + self.slow_ticks
        return super().speed * (_SLOW_MOTION if final_blow else 1)

    def next_battle_tune(self) -> str | None:
        theme = self.live.scene.frame.arena.theme
        return self.session.audio.next_battle_tune(theme, self.live.source.setup.seed)

    @property
    def playing(self) -> list[Seat]:
        """The people who have a fighter in this match. The others wait for the next."""
        seats = {card.seat for card in self.live.source.frame().cards}
        return [seat for seat in self.party.people if seat.number in seats]

    @property
    def has_kill_cam(self) -> bool:
        return self.session.preferences.settings.kill_cam and self.live.recording is not None

    def seats_out(self) -> set[int]:
        return {card.seat for card in self.live.scene.frame.cards if card.out}

    def greeting(self, seat: Seat, device: Device) -> str:
        if seat in self.playing:
            return super().greeting(seat, device)
        return f"{device.name} is now {seat.name}, and plays from the next round."

    def meet_stranger(self, device: Device) -> None:
        self.session.toasts.say(
            f"{device.name} needs setting up. Pause, then press its button again."
        )

    def press(self, press: Press) -> None:
        seated = self.party.seat_of(press.device) is not None
        starts = press.control is Control.START and seated and not self.live.scene.frame.countdown
        if starts or press.button is Button.ESCAPE:
            self.pause()

    def lose_focus(self) -> None:
        if not self.plays_on:
            self.pause()

    def tick(self) -> None:
        match = self.live.source
        seats = {card.seat: self.party.numbered(card.seat) for card in match.frame().cards}
        stranded = any(seat and seat.lost and not seat.skill for seat in seats.values())
        if (stranded and not self.plays_on and self.pause()) or not self.may_tick():
            return
        commands = self._user_bots.commands(match.perceive)
        for number, seat in seats.items():
            if not self.session.online.is_guest:
                self._choose_controller(number, seat)
            if seat and seat.device and not self.is_covered:
                commands[number] = self.command_of(seat, seat.device)
        if isinstance(match, OnlineMatch):
            self.live.taunts.wanted += match.exchange.take_taunts()
        self._steering = [number for number, seat in seats.items() if seat and seat.device]
        self.play(commands)
        if (result := match.result) and match.tick > result.ticks + ticks(self.aftermath):
            self.finish(result)

    def on_events(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, ClosingBegan):
                self.session.audio.raise_tension()
            elif isinstance(event, MatchEnded):
                self.session.audio.tune = None
                self._ended_in_death = any(isinstance(each, Died) for each in events)
        self._tips.tick(self.playing if self.shows_tips else ())
        self._count_feats(events, self._steering)

    def finish(self, result: Result) -> None:
        if not self.live.source.mode_rules.cooperative:
            count_round(self.lobby, result)
            count_win(self.lobby, result.winners)
        kill_cam = self._ended_in_death and self.has_kill_cam
        self.navigator.go(routes.KillCam(self.live) if kill_cam else routes.Results(self.live))

    def leave(self) -> None:
        self.live.end_recording()
        self.session.wardrobe.settle(self.feats)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        self._tips.draw(self.renderer)
        scene, countdown = self.live.scene, self.live.source.rules.match.countdown
        if self.card and (left := scene.frame.countdown):
            self._bodies = self._bodies or scene.bodies
            draw_round_card(
                self.renderer, self.card, self._bodies, self._tips.taken, self.age, left
            )
        elif self.card and self._repeats_goal:
            fought = scene.frame.tick / TICK_RATE - countdown
            draw_goal(self.renderer, self.card, scene.bodies, fought)

    def pause_route(self) -> routes.Pause:
        return routes.Pause(self.live)

    def _choose_controller(self, number: int, seat: Seat | None) -> None:
        """A bot sees out the round for someone who has left, or whose sofa has fallen silent."""
        match = self.live.source
        now, is_silent = (
            match.skill_of(number),
            isinstance(match, OnlineMatch) and match.is_silent(number),
        )
        skill = seat.skill if seat and not is_silent else now or self.lobby.skill_or_first("normal")
        skill = None if seat and seat.user_bot and not now else skill
        if skill != now:
            match.send(SetController(number, skill))

    def _tell(self, fault: str) -> None:
        print(fault, file=sys.stderr)
        self.session.toasts.say(fault, 12)

    def _count_feats(self, events: Sequence[Event], people: Collection[int]) -> None:
        """They are saved and announced only when the fighting is over."""
        match = self.live.source
        self.feats.hear(events, self.live.settled_frame, people)
        if any(isinstance(event, MatchEnded) for event in events) and match.result:
            played = people if self.is_a_round else ()
            self.feats.take_result(match.result, played, mode=match.mode, arena=match.arena)
            self.session.wardrobe.settle(self.feats)

    def pause(self) -> bool:
        """False once the match is decided, when there is nothing left to pause."""
        if self.live.source.result is None:
            self.navigator.open(self.pause_route())
        return self.live.source.result is None
