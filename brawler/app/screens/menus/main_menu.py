"""The main menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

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
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.sprites.skeleton import SpriteKey

_QUIT = "quit the game"
_TOP, _ABOUT, _PITCH = complex(WIDTH / 2, 304), complex(WIDTH / 2, 642), 47


class _Line(NamedTuple):
    """It does one thing, or opens its `items`."""

    label: str
    choose: Callable[[], object] | None = None
    about: str = ""
    items: Sequence[MenuItem] = ()


class MainMenuScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.party.under_way = False
        self._question: Menu | None = None
        self._lines = self._all_lines()
        self._top = Menu(
            [MenuItem(it.label, it.choose or partial(self._open, it)) for it in self._lines], _PITCH
        )
        self._group: Menu | None = None

    def _all_lines(self) -> list[_Line]:
        go, open_, alone = self.navigator.go, self.navigator.open, self._on_one_sofa
        modes = (item for mode in self.session.modes for item in mode.main_menu_items())
        learning = [
            MenuItem(
                "How to play",
                partial(open_, routes.HowToPlay()),
                "The moves, classes, modes and items.",
            ),
            MenuItem(
                "Dojo",
                partial(alone, go, routes.Training()),
                "A short lesson, and room to practise.",
            ),
        ]
        extras = [
            MenuItem(
                "Tournament",
                partial(alone, open_, routes.Entries()),
                "More friends than pads? Take turns.",
            ),
            MenuItem(
                "Workshop",
                partial(alone, go, routes.Workshop()),
                "Paint an arena, or switch on a mod.",
            ),
            MenuItem(
                "Replays",
                partial(open_, routes.ReplayBrowser()),
                "Watch a match again, or make a GIF.",
            ),
            MenuItem(
                "Profiles", partial(open_, routes.Profiles()), "Names, and what each has won."
            ),
            MenuItem("Hats", partial(open_, routes.Hats()), "What there is to earn, and how."),
        ]
        settings = [
            MenuItem("Options", partial(open_, routes.Options()), "Screen, sound and comfort."),
            MenuItem("Controls", partial(open_, routes.Controls()), "Buttons, rumble and phones."),
        ]
        return [
            _Line("Fight", self._fight, "Against friends or bots."),
            _Line(
                "Co-op", items=[it._replace(choose=partial(self._choose_mode, it)) for it in modes]
            ),
            _Line("Online", partial(open_, routes.OnlineRoom()), "Host a room, or join one."),
            _Line("Learn", items=learning),
            _Line("Extras", items=extras),
            _Line("Settings", items=settings),
            _Line("Quit", self._quit),
        ]

    def welcome(self, device: Device) -> Seat | None:
        first, second = self.controllers.devices.keyboards
        if device is second and [seat.device for seat in self.party.people] == [first]:
            return None  # Enter is the second keyboard's South, but a lone player means "confirm".
        return self.lobby.join(device)

    def press(self, press: Press) -> None:
        if press.button not in BACKWARD:
            (self._question or self._group or self._top).press(press.button)
        elif self._question:
            self._stay()
        elif self._group:
            self._group = None
        else:
            self.navigator.go(routes.Title())

    def _open(self, line: _Line) -> None:
        self._group = Menu(line.items, _PITCH)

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
        line = self._lines[self._top.index]
        if self._group:
            renderer.text(line.label, _TOP, 32, colours.GOLD)
            self._group.draw(renderer, _TOP + (_PITCH + 6) * 1j, 1)
            about = line.items[self._group.index].about
        else:
            self._top.draw(renderer, _TOP, self.age)
            about = line.about or "  ·  ".join(item.label for item in line.items)
        if about:
            room = renderer.text_width(about, 20) + 36
            renderer.panel(Box.around(_ABOUT, room, 32), colours.INK, radius=16, opacity=0.85)
            renderer.text(about, _ABOUT, 20)
        player_styles = self.lobby.player_styles(renderer.palette)
        for place, seat in enumerate(people):
            at = complex(36 + place * 44, 644)
            draw_marker(renderer, seat.number, player_styles[seat.number], at, 1.4)
        draw_phone_invitation(renderer, self.session.phones)
        if self._question:
            self._question.draw_popup(renderer, "Quit? The scores will be lost")
        self.draw_prompts((Button.SOUTH, "Choose, or join"), (Button.EAST, "Back"))
