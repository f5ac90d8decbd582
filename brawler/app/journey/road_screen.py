"""One region of a journey: a match with talks, shrines and shops, and a save at each shrine."""

from collections.abc import Sequence
from typing import cast

from brawler.app.journey import routes
from brawler.app.journey.campaign import Campaign
from brawler.app.journey.road_hud import RoadHud
from brawler.app.journey.stall_menu import StallMenu
from brawler.app.journey.stall_view import draw_stall
from brawler.app.journey.talk_box import TalkBox
from brawler.app.lobby.party import Seat
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.play.fight import FightScreen
from brawler.app.session import Session
from brawler.app.village.hero_seats import HeroSeats
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.modes.journey.events import Leave, ShrineVisited
from brawler.modes.journey.queries import AskMoment, AskSave, Moment, Stall
from brawler.protocol.command import Order
from brawler.protocol.events.base import Event
from brawler.protocol.setup import Result


class RoadScreen(FightScreen):
    is_a_round = False

    def __init__(self, session: Session, live: LiveMatch, campaign: Campaign) -> None:
        self._match, self._campaign = live.source, campaign
        self.moment = self._ask()
        self.tune = self.moment.tune
        super().__init__(session, live)
        self._seats, self.hud = HeroSeats(self.lobby, live), RoadHud(session, live)
        self.talk, self.stall = TalkBox(), StallMenu()

    def greeting(self, seat: Seat, device: Device) -> str:
        return f"{device.name} is now {seat.name}, and joins the journey."

    def tick(self) -> None:
        self._seats.admit_latecomers()
        super().tick()

    def press(self, press: Press) -> None:
        seat = self.party.seat_of(press.device)
        is_held = self.moment.speech or self.moment.stall
        if not (seat and is_held) or press.button in (Button.START, Button.ESCAPE):
            super().press(press)
            return
        press.device.forget_presses()  # Or the press that ends a talk would also dash.
        if self.moment.speech:
            gold = self.moment.gold.get(seat.number, 0)
            self._carry_out(*self.talk.press(seat.number, press.button, gold))
        else:
            self._carry_out(*self.stall.press(seat.number, press.button))

    def on_events(self, events: Sequence[Event]) -> None:
        self.moment = moment = self._ask()
        self.talk.follow(moment.speech, [seat.number for seat in self.party.players])
        self._follow_stall(moment.stall)
        self._seats.hear(events)
        self.hud.tick(events)
        self.shows_tips = not (moment.speech or moment.stall or moment.hints)
        super().on_events(events)
        if result := self._match.result:
            if not result.defeat:
                self.finish(result)
            return
        self.session.audio.tune = moment.tune
        if any(isinstance(event, ShrineVisited) for event in events):
            self._rest()

    def finish(self, result: Result) -> None:
        if result.onward and result.onward.ending:
            self.navigator.go(routes.Ending(self.live, result.onward))
        else:
            self.navigator.go(self.session.starter.rematch_route())

    def leave(self) -> None:
        self._save()
        super().leave()

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, scene, moment = self.renderer, self.live.scene, self.moment
        self.hud.draw(moment, with_history=self._campaign.shows_history)
        if moment.speech:
            seat = self.party.numbered(moment.speech.seat)
            device = (seat and seat.device) or self.controllers.last_device
            self.talk.draw(renderer, device, scene.player_styles, scene.bodies)
        elif moment.stall:
            draw_stall(renderer, self.stall, moment.gold, scene.player_styles)
            self.draw_prompts((Button.SOUTH, "Choose"), (Button.EAST, "Done"))

    def _ask(self) -> Moment:
        return cast(Moment, self._match.ask(AskMoment()))

    def _follow_stall(self, stall: Stall | None) -> None:
        """Once one player is done, it closes as soon as nobody on any sofa is busy."""
        players = self.party.players
        elsewhere = [seat.number for seat in players if seat.remote and not seat.done]
        self.stall.follow(stall, [seat.number for seat in self.playing], elsewhere)
        for seat in self.party.people:
            seat.busy, seat.done = self.stall.is_busy(seat.number), seat.number in self.stall.done
        is_over = any(seat.done for seat in players) and not any(seat.busy for seat in players)
        if stall and is_over and not self.session.online.is_guest:
            self._match.send(Leave(stall.seat))

    def _carry_out(self, order: Order | None, sound: str) -> None:
        if sound:
            self.session.audio.play(sound)
        if order:
            self._match.send(order)

    def _rest(self) -> None:
        """A bot has brought the hero of anyone who left this far. The rest go on without it."""
        self._save()
        self.hud.tell_of_save(is_saved=self._campaign.slot is not None or self.party.is_visiting)
        self.session.wardrobe.settle(self.feats)
        self._seats.change_classes()
        has_left = any(self.party.numbered(it.seat) is None for it in self._match.frame().cards)
        if has_left and self.party.players and self.moment.is_at_peace:
            self.navigator.go(self.session.starter.rematch_route())

    def _save(self) -> None:
        if save := self._match.ask(AskSave()):
            self._campaign.store(save, self._seats)
