"""The match is held, by choice or because a pad has gone."""

import math
from collections.abc import Callable
from functools import partial

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.phones.invitation import draw_phone_invitation
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.play.seat_panels import SeatPanels
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.hold_ring import draw_hold_ring
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.app.widgets.mutator_plate import badges_of, draw_mutator_plate
from brawler.app.widgets.prompts import all_hints, draw_hints
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box

_DEAF_FOR = 0.2
"""So that two people who press Start together do not pause and at once resume."""
_HOLD_TO_ABANDON = 1.0
"""In company, because someone who mashes would come upon any number of presses."""


class PauseScreen(Dialog):
    patience, phone_note, start_does = 10.0, "Paused", "Resume"

    def __init__(
        self, session: Session, live: LiveMatch, back_to: tuple[str, Route] | None
    ) -> None:
        super().__init__(session)
        usual = "Restart the round" if session.evening.unfinished else "Rematch"
        self._mode = session.modes.of_match(live.source)
        restart = self._mode.restart_label(live.source) or usual
        own = self._mode.pause_items(live)
        self._live, self._panels = live, SeatPanels(session)
        self._title = self._usual_title = "The fight goes on" if live.source.is_online else "Paused"
        self._way_out: Callable[[], Route] = routes.MainMenu
        self._confirming: Press | None = None
        host_only = [
            MenuItem(restart, partial(self._ask, "start again", session.starter.rematch_route)),
            MenuItem("Character select", partial(self._ask, "choose again", routes.Select)),
        ]
        quit_ = MenuItem("Quit", partial(self._ask, "quit", routes.MainMenu))
        room = MenuItem("Online", lambda: self.navigator.open(routes.OnlineRoom()))
        is_guest = session.online.is_guest
        items = [
            MenuItem("Resume", self._resume),
            *own,
            MenuItem("Controls", lambda: self.navigator.open(routes.Controls())),
            MenuItem("Options", lambda: self.navigator.open(routes.Options())),
            MenuItem("How to play", lambda: self.navigator.open(routes.HowToPlay())),
            MenuItem("Phones", lambda: self.navigator.open(routes.Phones())),
            *[room] * live.source.is_online,
            *(() if is_guest else host_only),
            MenuItem("Change or leave", self._open_panel),
            MenuItem("Leave the room", self._ask_to_leave) if is_guest else quit_,
        ]
        self._menu = self._choices = Menu(items, pitch=405 // max(9, len(items)))
        if back_to:
            label, route = back_to
            way_back = MenuItem(label, partial(self._ask, "go back", lambda: route))
            self._menu.items = [*self._menu.items[:5], way_back]

    def seats_out(self) -> set[int]:
        return {card.seat for card in self._live.scene.frame.cards if card.out}

    def press(self, press: Press) -> None:
        self._confirming = None
        if self.age < _DEAF_FOR or self._panels.press(press):
            return
        if press.button in (*BACKWARD, Button.START):
            (self._resume if self._menu is self._choices else self._stay)()
        elif press.button is Button.SOUTH and self._needs_a_hold and not press.by_mouse:
            self._confirming = press
        else:
            self._menu.press(press.button)

    def press_aside(self, press: Press) -> None:
        self._panels.press(press)

    def tick(self) -> None:
        self._panels.tick()
        if self._held >= _HOLD_TO_ABANDON:
            self._abandon()

    @property
    def _needs_a_hold(self) -> bool:
        on_yes = self._menu is not self._choices and self._menu.index == 1
        return on_yes and len(self.party.people) > 1

    @property
    def _held(self) -> float:
        return self._confirming.device.held_for(Button.SOUTH) if self._confirming else 0

    def draw(self, blend: float) -> None:
        renderer, middle = self.renderer, WIDTH / 2
        self.draw_dialog(self._title, 0.74)
        owner = self.session.menu_owner.seat(self.patience)
        if lost := [seat.name for seat in self.party.lost]:
            renderer.text(f"No pad for {', '.join(lost)}", complex(middle, 126), 26, colours.GOLD)
            advice = "Press the bottom button on any free pad, or resume with a bot in that seat."
            if all(map(self.party.is_on_a_phone, self.party.lost)):
                advice = (
                    "Wake the phone and open its page again, or resume with a bot in that seat."
                )
            renderer.text(advice, complex(middle, 156), 18)
        elif twins := self.party.twins(self.controllers.duplicate_pads):
            advice = (
                f"{twins[0].name} and {twins[1].name} move as one. Character select can remove one."
            )
            renderer.text(advice, complex(middle, 140), 20, colours.GOLD)
        elif owner and len(self.party.people) > 1:
            left = math.ceil(self.session.menu_owner.seconds_left(self.patience))
            words = f"{self.lobby.name_of(owner)} has the menu. It is anyone's in {left} s."
            renderer.text(words, complex(middle, 140), 20, colours.SOFT)
        self._menu.draw(renderer, complex(middle, 200), self.age)
        if self._needs_a_hold:
            draw_hold_ring(renderer, complex(middle + 216, 254), self._held / _HOLD_TO_ABANDON, 16)
        renderer.panel(Box.around(complex(middle, 620), 1040, 46), colours.NIGHT, colours.PANEL, 23)
        draw_hints(renderer, all_hints(self.addressed), complex(middle, 620))
        match = self._live.source
        draw_mutator_plate(renderer, badges_of(match.rules.mutators, match.setup.mutators), 660)
        draw_phone_invitation(renderer, self.session.phones)
        self._panels.draw()
        choose = "Hold to confirm" if self._needs_a_hold else "Choose"
        others = owner and len(self.party.people) > 1
        back = "Back. Others: hold to change or leave" if others else "Back"
        self.draw_prompts((Button.SOUTH, choose), (Button.EAST, back))

    def _resume(self) -> None:
        self.lobby.cover_absent()
        self.navigator.close()

    def _open_panel(self) -> None:
        if seat := self.party.seat_of(self.controllers.last_device):
            self._panels.open(seat)

    def _ask(self, deed: str, way_out: Callable[[], Route]) -> None:
        lost = "match"
        if self.session.evening.unfinished:
            lost = "series" if way_out is routes.MainMenu else "round"
        cost = self._mode.cost_of_leaving(self._live.source) or f"This {lost} will be lost"
        self._title, self._way_out = f"{deed.capitalize()}? {cost}", way_out
        stay, go = MenuItem("No, stay", self._stay), MenuItem(f"Yes, {deed}", self._abandon)
        self._menu = Menu([stay, go])

    def _ask_to_leave(self) -> None:
        self._ask("leave", routes.MainMenu)
        self._title = "Leave? The others play on"

    def leave(self) -> None:
        for seat in self.party.people:
            seat.busy = False

    def _abandon(self) -> None:
        if self.session.online.is_guest:
            self.session.online.leave()
        if self._way_out is routes.MainMenu and self.session.evening.unfinished:
            self.session.evening.end_series()
        self.navigator.go(self._way_out())

    def _stay(self) -> None:
        self._menu, self._title = self._choices, self._usual_title
