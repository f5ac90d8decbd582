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
from brawler.modes.village.save_game import fitted_save
from brawler.storage.profiles.records import SavedRun
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box


class ContinueScreen(Dialog):
    def __init__(self, session: Session, slot: SaveSlot, run: SavedRun) -> None:
        super().__init__(session)
        dawn, self._unknown = fitted_save(session.rules, village_rules(session.rules), run.dawn)
        self._slot, self._run = slot, run._replace(dawn=dawn)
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
            known = profiles.get(profile) if profile else None
            name = known.name if known else "Bot" if bot else "Guest"
            look = kind.look if (kind := rules.classes.get(hero.class_id)) else ""
            renderer.panel(box, colours.NIGHT, colour)
            draw_icon(renderer, f"fighters/{look}", box.centre - 26j, 60, tint=colour)
            renderer.text(name, box.centre + 24j, 19, width=126)
            figures = f"Lv{village_rules(rules).growth.level(hero.experience)}  ·  {hero.gold} gold"
            renderer.text(figures, box.centre + 48j, 14, colours.GOLD, width=126)
        self._menu.draw(renderer, complex(middle, 530), self.age)
        renderer.text(self._warning(), complex(middle, 640), 19, colours.SOFT, width=1220)
        self.draw_prompts((Button.SOUTH, "Choose"), (Button.EAST, "Back"))

    def _warning(self) -> str:
        if self._menu.index:
            return "It replaces the saved run. Profiles keep their levels."
        if self._unknown:
            return f"It goes on without what these rules lack: {', '.join(self._unknown[:5])}."
        if self.lobby.profile_store.waiting_runs:
            return "Another saved run is waiting. It comes back when this one is lost."
        return ""

    def _resume(self) -> None:
        if self._unknown:
            self.lobby.profile_store.keep_copy("rules")
        self._slot.resume(self._run)
        self.navigator.go(routes.Select())

    def _start_afresh(self) -> None:
        self._slot.start_afresh()
        self.navigator.go(routes.Select())
