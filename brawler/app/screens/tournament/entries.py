"""Who is in a tournament, and of which kind."""

from functools import partial

from brawler.app import routes
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.series.tournament import MOST_NAMES
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box

_SLOT, _PER_COLUMN = Box(716, 150, 240, 48), 8


class EntriesScreen(FormDialog):
    title, patience = "Tournament", 10.0
    box = Box(70, 114, 590, 500)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tournament = tournament = session.tournament
        self._typed = list(tournament.names)
        """So that a name which is switched off keeps its row."""
        self._question: Menu | None = None
        self.lobby.end_visit()
        if tournament.game and tournament.game.champion:
            tournament.end()

    def rows(self) -> list[Row]:
        tournament, open_ = self._tournament, self.navigator.open
        kind = "Knockout" if tournament.is_knockout else "Winner stays"
        about = (
            "One against one, until one is left."
            if tournament.is_knockout
            else "Every pad plays. The winner keeps theirs, and the rest pass theirs on."
        )
        rows = [
            Row("Go on" if tournament.game else "Begin", choose=self._go, about=self._lack or ""),
            Row("End this tournament", choose=self._ask)
            if tournament.game
            else Row("Kind", kind, self._switch_kind, about=about),
            Row("Match rules", choose=partial(open_, routes.MatchRules())),
        ]
        if tournament.bracket:
            return rows
        typing = routes.NameEntry(self.controllers.last_device, self._add)
        profiles = (profile.name for profile in self.lobby.profile_store.profiles.values())
        return [
            *rows,
            Row("Type a name", choose=partial(open_, typing), about="It needs no profile."),
            *map(self._name_row, dict.fromkeys((*profiles, *self._typed))),
        ]

    def press(self, press: Press) -> None:
        if self._question and press.button in BACKWARD:
            self._question = None
        elif self._question:
            self._question.press(press.button)
        elif press.button in BACKWARD:
            self.navigator.go(routes.MainMenu())
        elif press.button is Button.START:
            self._go()
        else:
            self.form.press(press.button)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, names = self.renderer, self._tournament.names
        pads = len(self.party.people)
        count = f"{len(names)} of {MOST_NAMES} names, on {pads} pad{'s' * (pads != 1)}"
        renderer.text(count, _SLOT.corner + 246 - 24j, 22, colours.GOLD)
        for place in range(MOST_NAMES):
            box = _SLOT.moved(complex(place // _PER_COLUMN * 252, place % _PER_COLUMN * 57))
            is_taken = place < len(names)
            renderer.panel(box, colours.PANEL if is_taken else colours.NIGHT, colours.PANEL, 14)
            if is_taken:
                renderer.text(names[place], box.centre, 22, width=box.width - 24)
        if self._question:
            self._question.draw_popup(renderer, "End it? Its results go")

    @property
    def _lack(self) -> str | None:
        if len(self._tournament.names) < 2:
            return "Enter two names or more."
        if len(self.party.people) < 2:
            return "It takes two pads or keyboards. Press a button on another."
        return None

    def _name_row(self, name: str) -> Row:
        return Row(name, on_off(name in self._tournament.names), lambda _: self._switch(name))

    def _switch(self, name: str) -> None:
        names = self._tournament.names
        if name not in names and len(names) == MOST_NAMES:
            self.session.toasts.say(f"{MOST_NAMES} names is the most.")
        self._tournament.switch(name)

    def _add(self, name: str) -> None:
        profile = self.lobby.profile_store.named(name)
        known = (each for each in self._typed if each.casefold() == name.casefold())
        name = profile.name if profile else next(known, name)
        self._typed.append(name)
        if name in self._tournament.names:
            self.session.toasts.say(f"{name} is in already.")
        else:
            self._switch(name)

    def _switch_kind(self, _: int) -> None:
        self._tournament.is_knockout = not self._tournament.is_knockout

    def _go(self) -> None:
        if lack := self._lack:
            self.session.toasts.say(lack)
            return
        if not self._tournament.game:
            self._tournament.begin()
        self.navigator.go(routes.Board())

    def _ask(self) -> None:
        keep, end = partial(self._answer, ends=False), partial(self._answer, ends=True)
        self._question = Menu([MenuItem("No, keep it", keep), MenuItem("Yes, end it", end)])

    def _answer(self, *, ends: bool) -> None:
        self._question = None
        if ends:
            self._tournament.end()
