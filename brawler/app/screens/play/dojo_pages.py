"""The pages of the dojo's menu that lay out all of one kind, to be tried."""

from collections.abc import Callable
from functools import partial

from brawler.app.play.drill import Drill
from brawler.app.play.training import Dojo
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.tile_grid import Sections
from brawler.protocol.command import Give, SpawnThing
from brawler.protocol.setup import SetupError
from brawler.rules.maps.arena_draw import possible_arenas

FREE_PRACTICE = "Free practice"


class DojoPages:
    """`back` returns to the menu."""

    def __init__(self, session: Session, dojo: Dojo, back: Callable[[], None]) -> None:
        self._session, self._dojo, self._back = session, dojo, back

    def classes(self, seat: int) -> Sections:
        def become(name: str) -> None:
            self._dojo.change_class(seat, name)
            self._back()

        rows = [
            Row(it.name, "", None, partial(become, name), it.passive, icon=f"fighters/{it.look}")
            for name, it in self._session.rules.classes.items()
        ]
        return {"Classes": rows}

    def powerups(self) -> Sections:
        rules = self._session.rules
        return {
            "Take a powerup": [
                Row(it.name, "", None, partial(self.take, name), it.about, icon=f"icons/{it.icon}")
                for name, it in rules.powerups.items()
            ],
            "Let a hazard loose": [
                Row(
                    it.name,
                    choose=partial(self._let_loose, name),
                    about=it.about,
                    icon=f"things/{it.look}",
                )
                for name, it in rules.hazards.items()
                if it.enabled and (it.touch or it.trap) and not it.lifetime
            ],
        }

    def mutators(self) -> Sections:
        on = self._dojo.mutators
        rows = [
            Row(
                it.name,
                on_off(name in on),
                partial(self._switch, name),
                about=it.about,
                icon=f"icons/{it.icon}",
            )
            for name, it in self._session.rules.mutators.items()
        ]
        all_off = Row("Switch all off", choose=partial(self._turn_on, ()))
        return {f"{len(set(on))} on, only in the dojo": [all_off, *rows]}

    def modes(self) -> Sections:
        free = Row(
            FREE_PRACTICE, choose=partial(self.play, None), about="Nobody wins, and wounds close."
        )
        rows = [
            Row(it.name, choose=partial(self.play, name), about=it.about)
            for name, it in self._session.rules.modes.items()
            if not it.cooperative
        ]
        return {"Modes": [free, *rows]}

    def arenas(self) -> Sections:
        rules, drill = self._session.rules, self._dojo.drill
        if drill.mode is None or drill.mode not in rules.modes:
            names = [name for name, it in rules.arenas.items() if not it.only]
        else:
            names = (
                [] if rules.modes[drill.mode].has_own_maps else possible_arenas(rules, drill.mode)
            )
        rows = [
            Row(it.name, choose=partial(self._go_to, drill._replace(arena=name)), about=it.about)
            for name, it in rules.arenas.items()
            if name in names
        ]
        return {"Arenas": rows} if rows else {}

    def play(self, mode: str | None) -> None:
        self._go_to(self._dojo.drill._replace(mode=mode, arena=None))

    def take(self, powerup: str) -> None:
        self._dojo.powerup = powerup
        self._dojo.match.send(Give(self._dojo.chooser, powerup))
        self._session.navigator.close()

    def _let_loose(self, hazard: str) -> None:
        self._dojo.match.send(SpawnThing(self._dojo.chooser, hazard))
        self._session.navigator.close()

    def _switch(self, name: str, _step: int) -> None:
        on = self._dojo.mutators
        self._turn_on(tuple(it for it in on if it != name) if name in on else (*on, name))

    def _turn_on(self, mutators: tuple[str, ...]) -> None:
        self._restart(self._dojo.drill._replace(mutators=mutators))

    def _go_to(self, drill: Drill) -> None:
        if self._restart(drill):
            self._session.navigator.close()

    def _restart(self, drill: Drill) -> bool:
        try:
            self._dojo.restart(self._session.rules, drill)
        except SetupError as error:
            self._session.toasts.say(str(error))
            return False
        return True
