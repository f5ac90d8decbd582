"""The logo, over a fight between bots."""

import math

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.phones.invitation import draw_phone_invitation
from brawler.app.screens.screen import FORWARD, Screen
from brawler.app.widgets.prompts import draw_hints, join_glyphs
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.gfx.spots import Spot
from brawler.view.sprites.skeleton import SpriteKey


class TitleScreen(Screen):
    def welcome(self, device: Device) -> Seat | None:
        self.navigator.go(routes.MainMenu())
        return self.lobby.join(device)

    def receive(self, press: Press) -> None:
        """Whoever asks for phones may mean to play on one, so that takes no seat."""
        if press.button is Button.LEFT_SHOULDER and not press.device.muted:
            self.controllers.last_device = press.device
            self._pass_on(press)
        else:
            super().receive(press)

    def press(self, press: Press) -> None:
        if press.button in FORWARD:
            self.navigator.go(routes.MainMenu())
        elif press.button is Button.LEFT_SHOULDER:
            self.navigator.open(routes.Phones())

    def tick(self) -> None:
        self.session.attract_mode.tick()

    def draw(self, blend: float) -> None:
        renderer, middle = self.renderer, WIDTH / 2
        self.session.attract_mode.draw(blend, 0.25)
        renderer.mark(Spot(renderer.screen, Button.SOUTH))
        drop = 28 * (1 - ease_out(self.age * 1.5))
        renderer.keyed_sprite(SpriteKey("ui/logo"), complex(middle, 235 - drop))
        at = complex(middle, 560 + math.sin(self.age * 3) * 3)
        glyphs = join_glyphs(self.controllers.devices)
        renderer.panel(Box.around(at, 400, 54), colours.NIGHT, colours.GOLD, 27)
        draw_hints(renderer, [([], "Press"), (glyphs, "to join")], at, gap=8)
        draw_phone_invitation(renderer, self.session.phones)
        offer = Box.around(complex(middle, 628), 400, 42)
        renderer.panel(offer, colours.NIGHT, colours.PANEL, 21)
        renderer.mark(Spot(offer, Button.LEFT_SHOULDER))
        glyphs = join_glyphs(self.controllers.devices, Button.LEFT_SHOULDER)
        draw_hints(renderer, [(glyphs, "Use phones as gamepads")], offer.centre)
