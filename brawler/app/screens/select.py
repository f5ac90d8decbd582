"""Character select: everyone chooses at once."""

from brawler.app.lineup import LONE_PLAYER_BOTS
from brawler.app.party import Seat
from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Route, Session
from brawler.app.widgets.prompts import draw_hints
from brawler.app.widgets.roster import draw_roster
from brawler.app.widgets.seat_card import draw_seat_card
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.units import MOST_SEATS
from brawler.view import colours
from brawler.view.stage import WIDTH, Box

_HOLD_TO_BEGIN = 0.6
_STEPS = {Button.LEFT: -1, Button.RIGHT: 1}


class SelectScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        for seat in self.party.people:
            seat.ready = False
        for _ in range(session.bots_owed):
            self.party.add_bot(session.skill_or_first("normal"))
        session.bots_owed = 0

    def welcome(self, device: Device) -> Seat | None:
        if seat := self.join(device):
            seat.ready = False
        return seat

    def press(self, press: Press) -> None:
        seat, button = self.party.seat_of(press.device), press.button
        if button is Button.ESCAPE:
            typists = [
                seat for seat in self.party.people if seat.device in self.session.devices.keyboards
            ]
            if ready := [seat for seat in typists if seat.ready]:
                ready[-1].ready = False
            else:
                self.session.go(Route.MENU)
        elif seat:
            self._seated_press(seat, button)

    def _seated_press(self, seat: Seat, button: Button) -> None:
        if button in FORWARD:
            device = seat.device
            enter = device and device.source_of(button) == "return" and len(self.party.people) == 1
            if self._all_ready and (button is Button.START or enter):
                self._begin()
            seat.ready = True
        elif button in BACKWARD:
            self._back(seat)
        elif button in _STEPS and not seat.ready:
            choices = [*self.session.rules.classes, None]
            seat.class_id = choices[(choices.index(seat.class_id) + _STEPS[button]) % len(choices)]
        elif button is Button.NORTH:
            self.party.add_bot(self.session.skill_or_first("normal"))
        elif button is Button.WEST and self.party.bots:
            self.party.leave(self.party.bots[-1])

    def _back(self, seat: Seat) -> None:
        if seat.ready:
            seat.ready = False
        elif len(self.party.people) > 1:
            self.party.leave(seat)
        else:
            self.session.go(Route.MENU)

    def _begin(self) -> None:
        for seat in self.party.lost:
            self.party.leave(seat)
        self.session.go(Route.MATCH)

    @property
    def _all_ready(self) -> bool:
        people = self.party.people
        return bool(people) and all(seat.ready for seat in people)

    def tick(self) -> None:
        self.session.backdrop.tick()
        held = [seat.device.held_for(Button.SOUTH) for seat in self.party.people if seat.device]
        if self._all_ready and min(max(held), self.age) >= _HOLD_TO_BEGIN:
            self._begin()

    def draw(self, blend: float) -> None:
        painter, rules = self.painter, self.session.rules
        self.session.backdrop.draw(blend, 0.82)
        draw_roster(painter, rules, self.party, painter.recipes.players)
        for number in range(MOST_SEATS):
            box = Box(14 + number % 4 * 316, 122 + number // 4 * 256, 304, 244)
            if seat := self.party.numbered(number):
                draw_seat_card(painter, rules, seat, painter.recipes.players[number], box, self.age)
            else:
                self._draw_empty(box)
        painter.text(self._status(), complex(WIDTH / 2, 650), 22, colours.GOLD)
        self.draw_prompts(
            (Button.SOUTH, "Ready"),
            (Button.EAST, "Back"),
            (Button.NORTH, "Add a bot"),
            (Button.WEST, "Remove a bot"),
            (Button.START, "Fight!"),
        )

    def _draw_empty(self, box: Box) -> None:
        free = [
            device for device in self.session.devices.keyboards if not self.party.seat_of(device)
        ]
        self.painter.panel(box, colours.NIGHT, colours.PANEL, 14, 0.7)
        self.painter.text("Join in", box.centre - 22j, 24, colours.MUTED)
        sources = ["south", *(keyboard.source_of(Button.SOUTH) for keyboard in free)]
        draw_hints(self.painter, [(sources, "")], box.centre + 6 + 18j)

    def _status(self) -> str:
        if waiting := [f"P{seat.number + 1}" for seat in self.party.people if not seat.ready]:
            return f"Waiting for {', '.join(waiting)}"
        if not self.party.people:
            return "Press a button to join"
        if len(self.party) == 1:
            return f"Ready! Alone, you will face {LONE_PLAYER_BOTS} easy bots"
        return "Everyone is ready!"
