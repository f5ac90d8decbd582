"""Character select: everyone chooses at once."""

import math
from collections.abc import Iterable

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.online.seat_rows import is_here
from brawler.app.phones.sheets import Choice
from brawler.app.screens.screen import FORWARD, Screen
from brawler.app.screens.select.cursors import NEW, Cursors
from brawler.app.screens.select.menu import SelectMenu
from brawler.app.screens.select.mouse import SelectMouse
from brawler.app.screens.select.sheet import RANDOM, class_sheet
from brawler.app.screens.select.sign_ins import SignIns
from brawler.app.screens.select.sparring import Sparring
from brawler.app.screens.select.view import SelectView
from brawler.app.session import Session
from brawler.app.sources.match_view import MatchView
from brawler.input.bindings import STEPS, Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.match.source import RunningMatch
from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx.spots import Spot

_HOLD_TO_BEGIN, _HOLD_TO_HURRY, _HOLD_TO_INSIST = 0.6, 2.0, 3.0
_ECHO = 0.2
"""How long a press from a pad's second copy may still arrive."""


class SelectScreen(Screen):
    is_busy, start_does, room_badge_top = True, "Fight!", None

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursors = Cursors(self.party, self.lobby.profile_store, session.wardrobe)
        self._menus: dict[Seat, SelectMenu] = {}
        self._sparring = Sparring(session)
        self._view = SelectView(session, self._cursors, self._sparring)
        self._mouse = SelectMouse(self, self._cursors)
        self.sign_ins = SignIns(session)
        self._readied: set[Seat] = set()
        """Those whose last press readied them. Holding it begins the match."""
        self._twin_removed = -math.inf
        self._twins: tuple[Seat, Seat] | None = None
        self.lobby.open_select()

    def welcome(self, device: Device) -> Seat | None:
        if seat := self.lobby.join(device):
            seat.ready = False
        else:
            self.session.toasts.say(f"All {MOST_SEATS} seats are taken.")
        return seat

    def receive(self, press: Press) -> None:
        """In the ring, the buttons fight. The prompts stay with those who are choosing."""
        seat = self.party.seat_of(press.device)
        fights = seat in self._sparring.seats and not press.by_mouse
        if not fights or press.button in (Button.START, Button.ESCAPE):
            super().receive(press)

    def press(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if seat in self.sign_ins.panels:
            self.sign_ins.panels[seat].press(button)
        else:
            self._press(seat, press)

    def leave(self) -> None:
        self.sign_ins.cancel()

    def _press(self, seat: Seat | None, press: Press) -> None:
        if (button := press.button) is Button.ESCAPE:
            self._escape()
        elif button is Button.BACK:
            self.open_rules()
        elif button is Button.LEFT_SHOULDER and (seat is None or self._cursors.is_home(seat)):
            self.open_phones()
        elif seat is None:
            if press.by_mouse:
                self._host(button)
        elif button is Button.EAST:
            self._back(seat)
        elif button is Button.NORTH:
            self.add_bot()
        elif button is Button.WEST:
            if spare := self.spare_seats:
                pointed_at = not (self._twins or self._cursors.is_home(seat))
                self.remove(self._cursors.of(seat)[0] if pointed_at else spare[-1])
        elif seat in self._menus and button in (*STEPS, Button.SOUTH):
            self._menus[seat].press(button)
        elif button in FORWARD:
            self._forward(seat, press)
        else:
            self._steer(seat, button)

    def match_for(self, seat: Seat) -> MatchView[RunningMatch] | None:
        return self._sparring.view if seat in self._sparring.seats else None

    def sheet_for(self, seat: Seat) -> Choice | None:
        return None if seat in self.sign_ins.panels else class_sheet(self.session.rules, seat)

    def choose(self, seat: Seat, offer: str) -> None:
        if not seat.ready and (offer == RANDOM or offer in self.session.rules.classes):
            seat.class_id = offer or None
            self._cursors.send_home(seat)
            self.session.audio.play("menu.change")

    def tick(self) -> None:
        self._twins = self.party.twins(self.controllers.duplicate_pads)
        people = self.party.people
        self.sign_ins.tick()
        self._menus = {
            seat: menu
            for seat, menu in self._menus.items()
            if seat in people and seat.ready and self._cursors.is_home(seat)
        }
        self._sparring.tick(self._cards_in_use())
        if not self._sparring.is_on:
            self.session.attract_mode.tick()
        on_fight = [seat for seat, menu in self._menus.items() if menu.is_on_fight]
        hurried = max(self._held(Button.START, people), self._held(Button.SOUTH, on_fight))
        if hurried >= _HOLD_TO_HURRY:
            for seat in people if self.session.online.is_guest else self.party:
                seat.ready = True
        # Someone who keeps unreadying cannot hold the others back.
        if hurried >= _HOLD_TO_INSIST or self._held(Button.SOUTH, self._readied) >= _HOLD_TO_BEGIN:
            self.begin()

    def draw(self, blend: float) -> None:
        if self._sparring.is_on:
            self._sparring.draw(blend)
        else:
            self.session.attract_mode.draw(blend, 0.82)
        self._view.draw(self._menus, self._twins, self.age)
        self._mouse.mark(self._view.roster, self._menus)
        self.sign_ins.draw()
        if offer := self._view.phone_offer:
            self.renderer.mark(Spot(offer, click=self.open_phones))

    @property
    def spare_seats(self) -> list[Seat]:
        """Those that anyone may remove, with the likeliest last: a pad's second copy."""
        twin = [seat for seat in (self._twins or ())[1:] if seat in self.party.people]
        return [*dict.fromkeys(self.party.bots + self.party.absent), *twin]

    @property
    def _erases(self) -> str:
        mode = self.session.modes.of(self.session.rules.mode)
        return "" if self.session.online.is_guest else mode.erases()

    def begin(self) -> None:
        people = self.party.players
        ready = people and all(seat.ready for seat in people) and not self.session.online.is_guest
        if ready and not (self.session.starter.objection() or self.navigator.waiting):
            if self._erases and self.session.host_only.refuses(f"replace {self._erases}"):
                return
            for seat in self.party.absent:
                self.party.leave(seat)
            self.navigator.go(routes.NextMatch())

    def open_rules(self) -> None:
        if not self.session.online.refuses_guest("change the rules"):
            self.navigator.open(routes.MatchRules())

    def open_phones(self) -> None:
        self.navigator.open(routes.Phones())

    def add_bot(self) -> None:
        if not self.session.online.refuses_guest("add a bot"):
            self.lobby.add_bot("normal")

    def edit_bot(self, player: Seat, bot: Seat) -> None:
        if not self.session.online.refuses_guest("change a bot"):
            del self._menus[player]
            self._cursors.send_to(player, bot)

    def remove(self, seat: Seat) -> None:
        if seat.device:
            seat.device.muted, self._twins, self._twin_removed = True, None, self.age
            self.party.leave(seat)
        elif not is_here(seat) and self.session.online.refuses_guest("remove that seat"):
            return
        elif self.age > self._twin_removed + _ECHO:
            self.party.leave(seat)

    def _host(self, button: Button) -> None:
        """Someone at the mouse needs no seat to run the party."""
        if button is Button.NORTH:
            self.add_bot()
        elif button is Button.WEST and self.spare_seats:
            self.remove(self.spare_seats[-1])
        elif button is Button.START:
            self.begin()

    def _held(self, button: Button, seats: Iterable[Seat]) -> float:
        """In the ring South also dashes, so there it counts only at a standstill."""
        running = [it for it in self._sparring.seats if it.device and it.device.move]
        skipped = running if button is Button.SOUTH else []
        if self._erases:
            skipped = [*skipped, *filter(self.party.is_on_a_phone, self.party)]
        devices = (seat.device for seat in seats if seat.device and seat not in skipped)
        return min(self.age, max((device.held_for(button) for device in devices), default=0))

    def _steer(self, seat: Seat, button: Button) -> None:
        if button in (Button.UP, Button.DOWN) and seat.ready and self._cursors.is_home(seat):
            self._menus[seat] = SelectMenu(seat, self)
            self._readied.discard(seat)
        elif button in STEPS and self._view.may_spar(seat):
            self._sparring.enter(seat)
        else:
            self._cursors.press(seat, button, self.session.rules)

    def _cards_in_use(self) -> set[int]:
        """Only those who are in the ring can do without theirs, and the bots that nobody edits."""
        outside = [seat for seat in self.party.people if seat not in self._sparring.seats]
        return {it.number for seat in outside for it in (seat, self._cursors.of(seat)[0])}

    def _forward(self, seat: Seat, press: Press) -> None:
        if (wish := self._cursors.wishes.get(seat)) == NEW:
            self.navigator.open(routes.NameEntry(press.device))
        elif wish:
            if not self.sign_ins.begin(seat):
                return
        else:
            enter = press.device.source_of(press.button) == "return"
            if press.button is Button.START or (enter and len(self.party.people) == 1):
                self.begin()
            seat.ready = True
            self._menus.pop(seat, None)
            self._readied.add(seat)
        self._cursors.send_home(seat)

    def _escape(self) -> None:
        keyboards = self.controllers.devices.keyboards
        if ready := [seat for seat in self.party.people if seat.device in keyboards and seat.ready]:
            ready[-1].ready = ready[-1] in self._menus
            self._menus.pop(ready[-1], None)
        else:
            self.navigator.go(routes.MainMenu())

    def _back(self, seat: Seat) -> None:
        if seat in self._menus:
            del self._menus[seat]
        elif not self._cursors.is_home(seat):
            self._cursors.send_home(seat)
        elif seat.ready:
            seat.ready = False
        elif len(self.party.people) > 1:
            self.party.leave(seat)
        else:
            self.navigator.go(routes.MainMenu())
