"""The main menu."""

from collections.abc import Callable
from functools import partial

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.navigation import Route
from brawler.app.phones.invitation import draw_phone_invitation
from brawler.app.screens.screen import BACKWARD, Screen
from brawler.app.session import Session
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx.layout import WIDTH
from brawler.view.hud.nameplates import draw_marker
from brawler.view.sprites.skeleton import SpriteKey

_QUIT = "quit the game"


class MainMenuScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.party.under_way = False
        self._question: Menu | None = None
        modes = [item for mode in session.modes for item in mode.main_menu_items()]
        self._menu = Menu(
            [
                MenuItem("Fight", self._fight),
                *(MenuItem(it.label, partial(self._choose_mode, it)) for it in modes),
                MenuItem("Dojo", partial(self._on_one_sofa, self.navigator.go, routes.Training())),
                MenuItem("How to play", lambda: self.navigator.open(routes.HowToPlay())),
                MenuItem("Options", lambda: self.navigator.open(routes.Options())),
                MenuItem("Controls", lambda: self.navigator.open(routes.Controls())),
                MenuItem("Replays", lambda: self.navigator.open(routes.ReplayBrowser())),
                MenuItem("Profiles", lambda: self.navigator.open(routes.Profiles())),
                MenuItem("Hats", lambda: self.navigator.open(routes.Hats())),
                MenuItem(
                    "Tournament", partial(self._on_one_sofa, self.navigator.open, routes.Entries())
                ),
                MenuItem(
                    "Workshop", partial(self._on_one_sofa, self.navigator.go, routes.Workshop())
                ),
                MenuItem("Online", lambda: self.navigator.open(routes.OnlineRoom())),
                MenuItem("Quit", self._quit),
            ],
            pitch=46,
            columns=2,
        )

    def welcome(self, device: Device) -> Seat | None:
        first, second = self.controllers.devices.keyboards
        if device is second and [seat.device for seat in self.party.people] == [first]:
            return None  # Enter is the second keyboard's South, but a lone player means "confirm".
        return self.lobby.join(device)

    def press(self, press: Press) -> None:
        if press.button not in BACKWARD:
            (self._question or self._menu).press(press.button)
        elif self._question:
            self._stay()
        else:
            self.navigator.go(routes.Title())

    def _quit(self) -> None:
        """It asks first if that would end a series or a tournament."""
        game = self.session.tournament.game
        if self.session.host_only.refuses(_QUIT):
            return
        if self.session.evening.unfinished or (game and not game.champion):
            answers = MenuItem("No, stay", self._stay), MenuItem("Yes, quit", self._really_quit)
            self._question = Menu(answers)
        else:
            self.navigator.quit()

    def _really_quit(self) -> None:
        if not self.session.host_only.refuses(_QUIT):
            self.navigator.quit()

    def _stay(self) -> None:
        self._question = None

    def _fight(self) -> None:
        if not self.session.online.is_guest:
            self.lobby.end_visit()
        self.navigator.go(routes.Select())

    def _choose_mode(self, item: MenuItem) -> None:
        if not self.session.online.refuses_guest("choose what is played. Take Fight to join in"):
            item.choose()

    def _on_one_sofa(self, navigate: Callable[[Route], None], route: Route) -> None:
        if self.session.online.room:
            self.session.toasts.say("That is for one sofa. Leave the room first, under Online.")
        else:
            navigate(route)

    def tick(self) -> None:
        self.session.attract_mode.tick()

    def draw(self, blend: float) -> None:
        renderer, people = self.renderer, self.party.players
        self.session.attract_mode.draw(blend, 0.45)
        renderer.keyed_sprite(SpriteKey("ui/logo", size=0.7), complex(WIDTH / 2, 150))
        self._menu.draw(renderer, complex(WIDTH / 2, 316), self.age)
        player_styles = self.lobby.player_styles(renderer.palette)
        for place, seat in enumerate(people):
            at = complex(36 + place * 44, 644)
            draw_marker(renderer, seat.number, player_styles[seat.number], at, 1.4)
        draw_phone_invitation(renderer, self.session.phones)
        if self._question:
            self._question.draw_popup(renderer, "Quit? The scores will be lost")
        self.draw_prompts((Button.SOUTH, "Choose, or join"), (Button.EAST, "Back"))
