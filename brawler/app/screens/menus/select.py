"""Character select: everyone chooses at once."""

import math

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.lobby.rounds import forget_rounds
from brawler.app.screens.menus.rules_summary import summary
from brawler.app.screens.menus.select_cursors import Cursors
from brawler.app.screens.screen import FORWARD, Screen
from brawler.app.session import Session
from brawler.app.widgets.prompts import all_hints, draw_hints
from brawler.app.widgets.roster import draw_roster
from brawler.app.widgets.seat_card import draw_empty_card, draw_seat_card
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH
from brawler.view.renderer import LEFT, RIGHT

_HOLD_TO_BEGIN, _HOLD_TO_HURRY = 0.6, 2.0
_WIDEST_STATUS = 630
_ECHO = 0.2
"""How long a press from a pad's second copy may still arrive."""


class SelectScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursors = Cursors(self.party, self.lobby.profile_store)
        self._twin_removed = -math.inf
        self._twins: tuple[Seat, Seat] | None = None
        forget_rounds(self.lobby)
        self.lobby.open_select()

    def welcome(self, device: Device) -> Seat | None:
        if seat := self.lobby.join(device):
            seat.ready = False
        else:
            self.session.toasts.say(f"All {MOST_SEATS} seats are taken.")
        return seat

    def press(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if button is Button.ESCAPE:
            self._escape()
        elif button is Button.BACK:
            self.navigator.open(routes.MatchRules())
        elif seat is None:
            return
        elif button in FORWARD and self._cursors.wants_new_profile(seat):
            self._cursors.send_home(seat)
            self.navigator.open(routes.NameEntry(press.device))
        elif button in FORWARD:
            lone_enter = press.device.source_of(button) == "return" and len(self.party.people) == 1
            if button is Button.START or lone_enter:
                self._begin()
            seat.ready = True
            self._cursors.send_home(seat)
        elif button is Button.EAST:
            self._back(seat)
        elif button is Button.NORTH:
            self.lobby.add_bot("normal")
        elif button is Button.WEST:
            self._remove(seat)
        else:
            self._cursors.press(seat, button, self.session.rules)

    def tick(self) -> None:
        self.session.attract_mode.tick()
        self._twins = self.party.twins(self.controllers.duplicate_pads)
        if self._held(Button.START) >= _HOLD_TO_HURRY:
            for seat in self.party:
                seat.ready = True
        if self._held(Button.SOUTH) >= _HOLD_TO_BEGIN:
            self._begin()

    def draw(self, blend: float) -> None:
        session, renderer = self.session, self.renderer
        player_styles = self.lobby.player_styles(renderer.palette)
        session.attract_mode.draw(blend, 0.82)
        draw_roster(renderer, session.rules, self.party, player_styles)
        free_keyboards = [
            it for it in self.controllers.devices.keyboards if not self.party.seat_of(it)
        ]
        for number in range(MOST_SEATS):
            corner = complex(14 + number % 4 * 316, 118 + number // 4 * 246)
            if seat := self.party.numbered(number):
                cursors = {
                    field: player_styles[player.number].colour
                    for field, player in self._cursors.on(seat).items()
                }
                style, who = player_styles[number], self._who(seat)
                draw_seat_card(renderer, session.rules, seat, style, corner, cursors, self.age, who)
            else:
                draw_empty_card(renderer, corner, free_keyboards)
        draw_hints(renderer, all_hints(self.controllers.last_device), complex(WIDTH / 2, 623))
        self._draw_summary_and_status()
        self.draw_prompts(
            (Button.SOUTH, "Ready"),
            (Button.EAST, "Back"),
            (Button.NORTH, "Add bot"),
            (Button.WEST, f"Remove {self._twins[1].name}" if self._twins else "Remove bot"),
            (Button.RIGHT_SHOULDER, "Edit bots"),
            (Button.BACK, "Rules"),
            (Button.START, "Fight!"),
        )

    def _draw_summary_and_status(self) -> None:
        """They share a line, and the summary has whatever room the status leaves."""
        renderer, status = self.renderer, self._status()
        room = WIDTH - 66 - min(_WIDEST_STATUS, renderer.text_width(status, 20))
        rules = summary(self.lobby, self.session.preferences.overrides)
        renderer.text(rules, 18 + 657j, 17, colours.SOFT, align=LEFT, width=room)
        renderer.text(
            status, WIDTH - 18 + 657j, 20, colours.GOLD, align=RIGHT, width=_WIDEST_STATUS
        )

    def _who(self, seat: Seat) -> str:
        if seat.skill:
            return f"{self.session.rules.bots[seat.skill].name} bot"
        if self._cursors.wants_new_profile(seat):
            return "New…"
        if profile := self.lobby.profile_store.profiles.get(seat.profile or 0):
            return profile.name
        keyboards = self.controllers.devices.keyboards
        return (
            f"Guest, K{keyboards.index(seat.device) + 1}" if seat.device in keyboards else "Guest"
        )

    def _held(self, button: Button) -> float:
        devices = (seat.device for seat in self.party.people if seat.device)
        return min(self.age, max((device.held_for(button) for device in devices), default=0))

    def _escape(self) -> None:
        keyboards = self.controllers.devices.keyboards
        if ready := [seat for seat in self.party.people if seat.device in keyboards and seat.ready]:
            ready[-1].ready = False
        else:
            self.navigator.go(routes.MainMenu())

    def _back(self, seat: Seat) -> None:
        if self._cursors.of(seat)[0] is not seat:
            self._cursors.send_home(seat)
        elif seat.ready:
            seat.ready = False
        elif len(self.party.people) > 1:
            self.party.leave(seat)
        else:
            self.navigator.go(routes.MainMenu())

    def _remove(self, seat: Seat) -> None:
        """A pad's second copy, or else the bot under the cursor, or else the last bot."""
        card = self._cursors.of(seat)[0]
        if self._twins and (twin := self._twins[1]).device and twin in self.party.people:
            twin.device.muted, self._twins, self._twin_removed = True, None, self.age
            self.party.leave(twin)
        elif self.age > self._twin_removed + _ECHO and (spare := self.party.bots + self.party.lost):
            self.party.leave(spare[-1] if card is seat else card)

    def _begin(self) -> None:
        if self._hindrance() is None and not self.navigator.waiting:
            for seat in self.party.lost:
                self.party.leave(seat)
            self.navigator.go(routes.NextMatch())

    def _hindrance(self) -> str | None:
        if not self.party.people:
            return "Press a button to join"
        if refusal := self.session.starter.objection():
            return refusal
        if waiting := [seat.name for seat in self.party.people if not seat.ready]:
            hurry = ". Hold Start to hurry them" if len(waiting) < len(self.party.people) else ""
            return f"Waiting for {', '.join(waiting)}{hurry}"
        return None

    def _status(self) -> str:
        if self._twins:
            one, other = self._twins
            return f"{one.name} and {other.name} move as one. Is that one pad, twice?"
        if hindrance := self._hindrance():
            return hindrance
        if note := self.session.modes.of(self.lobby.rules.mode).ready_note():
            return f"Ready! {note}"
        if bots := self.lobby.bots_needed:
            return f"Ready! Alone, you will face {bots} easy bot{'s' * (bots > 1)}"
        return "Everyone is ready!"
