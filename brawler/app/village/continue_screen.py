"""Goes on with the saved run, or begins a new one."""

from brawler.app import routes
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.village.saved_run import SaveSlot
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.village.rules import village_rules
from brawler.modes.village.save_game import validate_save
from brawler.protocol.setup import SetupError
from brawler.storage.profiles import SavedRun
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box


class ContinueScreen(Dialog):
    def __init__(self, session: Session, slot: SaveSlot, run: SavedRun) -> None:
        super().__init__(session)
        self._slot, self._run = slot, run
        self._menu = Menu(
            [
                MenuItem(f"Go on from day {self._run.dawn.wave}", self._resume),
                MenuItem("New run", self._start_afresh),
            ]
        )

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.navigator.close()
        else:
            self._menu.press(press.button)

    def draw(self, blend: float) -> None:
        renderer, middle, heroes = self.renderer, WIDTH / 2, self._run.dawn.heroes
        rules, profiles = self.session.rules, self.lobby.profile_store.profiles
        self.draw_dialog("The village")
        for look, across in (("hut", -170), ("arrow_tower", 170), ("village_shrine", 0)):
            renderer.keyed_sprite(
                renderer.library.key(f"things/{look}", size=1.3), middle + across + 262j
            )
        for place, hero in enumerate(heroes):
            box = Box.around(middle + (place - (len(heroes) - 1) / 2) * 148 + 400j, 138, 132)
            colour, (profile, bot) = (
                renderer.palette[hero.seat].colour,
                self._run.sitters[hero.seat],
            )
            name = profiles[profile].name if profile in profiles else "Bot" if bot else "Guest"
            look = kind.look if (kind := rules.classes.get(hero.class_id)) else ""
            renderer.panel(box, colours.NIGHT, colour)
            draw_icon(renderer, f"fighters/{look}", box.centre - 26j, 60, tint=colour)
            renderer.text(name, box.centre + 24j, 19, width=126)
            figures = f"Lv{village_rules(rules).growth.level(hero.experience)}  ·  {hero.gold} gold"
            renderer.text(figures, box.centre + 48j, 14, colours.GOLD, width=126)
        self._menu.draw(renderer, complex(middle, 530), self.age)
        if self._menu.index:
            warning = "It replaces the saved run. Profiles keep their levels."
            renderer.text(warning, complex(middle, 640), 19, colours.SOFT)
        self.draw_prompts((Button.SOUTH, "Choose"), (Button.EAST, "Back"))

    def _resume(self) -> None:
        try:
            validate_save(self.session.rules, village_rules(self.session.rules), self._run.dawn)
        except SetupError as error:
            self.session.toasts.say(f"The saved run does not fit these rules. {error}", 8)
        else:
            self._slot.resume(self._run)
            self.navigator.go(routes.Select())

    def _start_afresh(self) -> None:
        self._slot.start_afresh()
        self.navigator.go(routes.Select())
