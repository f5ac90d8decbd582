"""The main menu."""

from brawler.app.lobby.party import Seat
from brawler.app.screens.screen import BACKWARD, Screen
from brawler.app.session import Route, Session
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx.layout import WIDTH
from brawler.view.hud.nameplates import draw_marker
from brawler.view.sprites.skeleton import SpriteKey


class MainMenuScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._menu = Menu(
            [
                MenuItem("Fight", session.go_to_fight),
                MenuItem("Village", self._village),
                MenuItem("Dojo", lambda: session.go(Route.DOJO)),
                MenuItem("How to play", lambda: session.open(Route.HOW_TO_PLAY)),
                MenuItem("Options", lambda: session.open(Route.OPTIONS)),
                MenuItem("Controls", lambda: session.open(Route.CONTROLS)),
                MenuItem("Replays", lambda: session.open(Route.REPLAYS)),
                MenuItem("Profiles", lambda: session.open(Route.PROFILES)),
                MenuItem("Quit", session.quit),
            ],
            pitch=46,
        )

    def welcome(self, device: Device) -> Seat | None:
        first, second = self.session.devices.keyboards
        if device is second and [seat.device for seat in self.party.people] == [first]:
            return None  # Enter is the second keyboard's South, but a lone player means "confirm".
        return self.join(device)

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.session.go(Route.TITLE)
        else:
            self._menu.press(press.button)

    def _village(self) -> None:
        if self.session.profile_store.run:
            self.session.open(Route.VILLAGE)
        else:
            self.session.go_to_village(resuming=False)

    def tick(self) -> None:
        self.session.attract_mode.tick()

    def draw(self, blend: float) -> None:
        renderer, people = self.renderer, self.party.people
        self.session.attract_mode.draw(blend, 0.45)
        renderer.keyed_sprite(SpriteKey("ui/logo", size=0.56), complex(WIDTH / 2, 132))
        self._menu.draw(renderer, complex(WIDTH / 2, 268), self.age)
        for place, seat in enumerate(people):
            at = complex(36 + place * 44, 644)
            draw_marker(renderer, seat.number, self.session.player_styles[seat.number], at, 1.4)
        self.draw_prompts((Button.SOUTH, "Choose, or join"), (Button.EAST, "Back"))
