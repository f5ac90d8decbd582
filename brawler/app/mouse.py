"""The mouse in menus. It presses a keyboard's menu buttons, so a screen needs to know no more."""

import pygame

from brawler.app.screen_stack import ScreenStack
from brawler.app.session import Session
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import Vec
from brawler.view.gfx.layout import Box
from brawler.view.gfx.spots import Spot

_NOWHERE = Spot(Box(0, 0, 0, 0))


class Mouse:
    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session, self._stack = session, stack
        self._at: Vec = 0j

    def move(self, at: Vec) -> None:
        self._at = at
        if self._is_heeded and (hover := self._spot.hover):
            hover()

    def click(self, at: Vec, button: int) -> None:
        self.move(at)
        if not self._is_heeded:
            return
        if button == pygame.BUTTON_RIGHT:
            is_seated = self._session.lobby.party.mouse_seat is not None
            self._press(Button.EAST if is_seated else Button.ESCAPE)
        elif button == pygame.BUTTON_LEFT:
            spot = self._spot
            if spot.click:
                self._session.host_only.presser = None
                spot.click()
                self._session.audio.play("menu.change")
            if spot.button:
                self._press(Button(spot.button))

    def turn_wheel(self, notches: int) -> None:
        """Away from the hand is up."""
        if notches and self._is_heeded:
            is_sideways = self._spot.sideways
            ways = (Button.RIGHT, Button.LEFT) if is_sideways else (Button.DOWN, Button.UP)
            self._press(ways[notches > 0])

    @property
    def _is_heeded(self) -> bool:
        return self._stack.top.takes_mouse and not self._session.navigator.waiting

    @property
    def _spot(self) -> Spot:
        point, spots = Box.around(self._at, 0, 0), reversed(self._session.renderer.spots)
        return next((spot for spot in spots if spot.box.contains(point)), _NOWHERE)

    def _press(self, button: Button) -> None:
        session = self._session
        seat = session.lobby.party.mouse_seat
        device = (seat and seat.device) or session.controllers.devices.keyboards[0]
        self._stack.top.receive(Press(device, button, by_mouse=True))
