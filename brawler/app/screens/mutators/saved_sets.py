"""The sets of mutators that players have named and saved."""

from functools import partial

from brawler.app import routes
from brawler.app.screens.mutators.switching import names_of, switch_to
from brawler.app.screens.playlists.asking import AskingForm
from brawler.app.widgets.form import Row
from brawler.app.widgets.icon import draw_icon
from brawler.datafile.problem import printable
from brawler.protocol.units import Vec
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

_MOST_ICONS, _ICON = 9, 32


class MutatorSetsScreen(AskingForm):
    title = "Your sets"
    box = Box(290, 104, 700, 520)

    def rows(self) -> list[Row]:
        on = self.lobby.mutators
        about = names_of(self.session, on) or "Switch some mutators on first."
        save = Row("Save those that are on…", choose=self._name_one, about=about)
        return [save, *(self._row(*it) for it in self._sets.items())]

    @property
    def _sets(self) -> dict[str, tuple[str, ...]]:
        return self.session.preferences.settings.mutator_sets

    def _row(self, name: str, mutators: tuple[str, ...]) -> Row:
        answers = {
            "Switch it on": partial(self._take, mutators),
            "Delete it": partial(self._confirm_deleting, name),
        }
        return Row(
            printable(name),
            choose=partial(self.ask, printable(name), answers),
            about=names_of(self.session, mutators),
            picture=partial(self._draw_icons, mutators),
        )

    def _draw_icons(self, mutators: tuple[str, ...], renderer: Renderer, middle: Vec) -> None:
        known = self.session.rules.mutators
        icons = [known[name].icon for name in mutators if name in known][:_MOST_ICONS]
        for place, icon in enumerate(icons):
            at = middle + (place - (len(icons) - 1) / 2) * (_ICON + 4)
            draw_icon(renderer, f"icons/{icon}", at, _ICON)

    def _name_one(self) -> None:
        if self.lobby.mutators:
            self.navigator.open(routes.NameEntry(self.controllers.last_device, self._named))
        else:
            self.session.toasts.say("No mutator is on, so there is nothing to save.")

    def _named(self, name: str) -> None:
        if name in self._sets:
            replace = partial(self._save, name)
            self.ask(
                f"There is a set called {name}", {"Keep it": lambda: None, "Replace it": replace}
            )
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        if name in self._sets and self.session.host_only.refuses("replace a set"):
            return
        chosen = tuple(dict.fromkeys(self.lobby.mutators))
        self.session.preferences.set_option("mutator_sets", self._sets | {name: chosen})
        self.form.index = list(self._sets).index(name) + 1

    def _take(self, mutators: tuple[str, ...]) -> None:
        switch_to(self.session, mutators)
        self.navigator.close()

    def _confirm_deleting(self, name: str) -> None:
        delete = partial(self._delete, name)
        self.ask(f"Delete {printable(name)}?", {"Keep it": lambda: None, "Delete it": delete})

    def _delete(self, name: str) -> None:
        if self.session.host_only.refuses("delete a set"):
            return
        kept = {other: it for other, it in self._sets.items() if other != name}
        self.session.preferences.set_option("mutator_sets", kept)
