"""Those who trail each pick a charm, all at once."""

import math

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.navigation import Route
from brawler.app.phones.sheets import Choice, Offer
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.screen import FORWARD
from brawler.app.screens.series import flow
from brawler.app.screens.series.draft_rows import DraftRow, draw_rows
from brawler.app.screens.series.interval import IntervalScreen
from brawler.app.session import Session
from brawler.app.widgets.shortcuts import Shortcut
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE
from brawler.series.draft import Draft
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH

_STEPS = {Button.LEFT: -1, Button.RIGHT: 1}
_DEAF = 0.5
"""Seconds in which a press is still the scoreboard's."""
_BOTS_THINK, _LAST_LOOK, _LAST_CALL = 0.8, 1.0, 3


class DraftScreen(IntervalScreen):
    """It ends a moment after the last pick. When time runs out, what is pointed at is taken."""

    tune = None
    breaks_by_mouse = (Button.EAST,)

    def __init__(self, session: Session, live: LiveMatch, draft: Draft) -> None:
        super().__init__(session, live, flow.DRAFT, routes.CharmDraft(live, draft))
        self._draft, self._hands = draft, draft.hands
        self._held = {seat: self.series.scores.entrants[seat].charms for seat in self._hands}
        self._settled_for, session.evening.draft = 0, draft

    def following(self) -> Route:
        return flow.next_round(self.session)

    def leave(self) -> None:
        """By any way, so that a break costs nobody a charm."""
        for seat, hand in self._draft.hands.items():
            self.session.trace.write("charms_drafted", seat=seat, charms=hand.taken)
        self._draft.hand_out(self.series.scores)
        self.session.evening.draft = None

    def take(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if seat is None or self.age < _DEAF or seat.number not in self._hands:
            return
        if button in _STEPS:
            self._draft.move(seat.number, _STEPS[button])
            self.session.audio.play("menu.change")
        elif button in FORWARD and not self._hands[seat.number].confirmed:
            self._confirm(seat.number)

    def sheet_for(self, seat: Seat) -> Choice | None:
        if (hand := self._hands.get(seat.number)) is None:
            return None
        charms = self.session.rules.charms
        offers = [
            Offer(name, charm.name, charm.about, f"icons/{charm.icon}")
            for name in hand.offer
            if (charm := charms.get(name))
        ]
        confirm = "" if hand.confirmed else "Take"
        return Choice(
            "Take a charm" if confirm else "Taken", offers, hand.offer[hand.pick], confirm
        )

    def choose(self, seat: Seat, offer: str) -> None:
        if (hand := self._hands.get(seat.number)) and offer in hand.offer:
            self._draft.move(seat.number, hand.offer.index(offer) - hand.pick)
            self.session.audio.play("menu.change")

    def tick(self) -> None:
        people = {seat.number for seat in self.party.players}
        for number, hand in self._hands.items():
            if number not in people and not hand.confirmed and self.age > _BOTS_THINK:
                self._confirm(number)
        self._settled_for = self._settled_for + 1 if self._draft.is_settled else 0
        super().tick()
        is_wanted = self.holds.share(Button.SOUTH) or self.panels.ask_for_time
        if self._settled_for > _LAST_LOOK * TICK_RATE and not is_wanted:
            self.navigator.go(self.following())

    def draw(self, blend: float) -> None:
        renderer, rules = self.renderer, self.session.rules
        styles = self.lobby.player_styles(renderer.palette)
        self.draw_behind()
        renderer.dim(0.84)
        renderer.text("Those who trail take a charm", complex(WIDTH / 2, 38), 40, colours.GOLD)
        if not self._draft.is_settled:
            ink = colours.DANGER if self.seconds_left <= _LAST_CALL else colours.PAPER
            renderer.text(str(math.ceil(self.seconds_left)), complex(WIDTH - 60, 38), 48, ink)
        looks = {card.seat: f"fighters/{card.look}" for card in self.live.scene.frame.cards}
        rows = [
            DraftRow(seat, styles[seat], looks.get(seat), hand, self._held[seat])
            for seat, hand in self._hands.items()
        ]
        draw_rows(renderer, rules.charms, rows, self._click)
        looking = [(way, "Look") for way in _STEPS]
        self.draw_foot(*looking, (Button.SOUTH, "Take"))

    def _shortcuts(self) -> list[Shortcut]:
        """Those are the scoreboard's."""
        return []

    def _click(self, number: int, place: int) -> None:
        """A mouse with a seat picks for that seat alone. The host's picks for any person."""
        own, seat = self.party.mouse_seat, self.party.numbered(number)
        if seat in self.party.people and own in (None, seat):
            self._draft.move(number, place - self._hands[number].pick)
            self._confirm(number)

    def _confirm(self, number: int) -> None:
        self._draft.confirm(number)
        self.session.audio.play("menu.confirm")
