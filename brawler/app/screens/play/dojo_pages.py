"""The pages of the dojo's menu that lay out all of one kind, to be tried."""

from collections.abc import Callable
from functools import partial

from brawler.app.play.training import Dojo
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.tile_grid import Sections
from brawler.protocol.command import Give, SpawnThing
from brawler.protocol.setup import SetupError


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
        all_off = Row("Switch all off", choose=partial(self._restart, mutators=()))
        return {f"{len(set(on))} on, only in the dojo": [all_off, *rows]}

    def arenas(self) -> Sections:
        def move_to(name: str) -> None:
            self._restart(arena=name)
            self._session.navigator.close()

        rows = [
            Row(it.name, choose=partial(move_to, name), about=it.about)
            for name, it in self._session.rules.arenas.items()
            if not it.only
        ]
        return {"Arenas": rows}

    def take(self, powerup: str) -> None:
        self._dojo.powerup = powerup
        self._dojo.match.send(Give(self._dojo.chooser, powerup))
        self._session.navigator.close()

    def _let_loose(self, hazard: str) -> None:
        self._dojo.match.send(SpawnThing(self._dojo.chooser, hazard))
        self._session.navigator.close()

    def _switch(self, name: str, _step: int) -> None:
        on = self._dojo.mutators
        self._restart(mutators=tuple(it for it in on if it != name) if name in on else (*on, name))

    def _restart(self, arena: str | None = None, mutators: tuple[str, ...] | None = None) -> None:
        try:
            self._dojo.restart(self._session.rules, arena, mutators)
        except SetupError as error:
            self._session.toasts.say(str(error))
