"""Switches and orders the mods, and shows their faults and clashes."""

from functools import partial
from pathlib import Path

from brawler.app.screens.playlists.asking import AskingForm
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.datafile.mods import Mod
from brawler.datafile.problem import printable
from brawler.rules.loading.mod_check import Clash, clashes
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import LEFT

_CARD, _MOST_NOTES = Box(708, 94, 540, 530), 4
_ADDING = "Drop a mod's zip or folder on this window. A mod holds only rules, art and sound."


class ModsScreen(AskingForm):
    title = "Mods"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shelf = session.mods
        self._clashes: tuple[list[Mod], list[Clash]] = [], []

    def rows(self) -> list[Row]:
        about = "South switches it. Left and right move it, and a later mod wins."
        rows = [
            Row(
                printable(mod.name),
                "Set aside" if mod.is_on and mod.problems else on_off(mod.is_on),
                partial(self._move, place),
                partial(self._switch, place),
                about,
            )
            for place, mod in enumerate(self._shelf.mods)
        ]
        return [*rows, Row("Done", choose=self.navigator.close, about=_ADDING)]

    def draw_aside(self) -> None:
        renderer, at, width = self.renderer, _CARD.corner + 22, _CARD.width - 44
        renderer.panel(_CARD, colours.NIGHT, colours.PANEL, 16)
        if self.form.index >= len(self._shelf.mods):
            renderer.text("Adding a mod", at + 36j, 28, colours.GOLD, align=LEFT)
            renderer.paragraph(_ADDING, Box(at.real, at.imag + 70, width, 120), 20)
            return
        mod = self._shelf.mods[self.form.index]
        by = "  ·  ".join(filter(None, (mod.id, mod.manifest.version, mod.manifest.author)))
        renderer.text(printable(mod.name), at + 36j, 28, colours.GOLD, align=LEFT, width=width)
        renderer.text(printable(by), at + 68j, 17, colours.SOFT, align=LEFT, width=width)
        renderer.paragraph(
            printable(mod.manifest.about.strip()), Box(at.real, at.imag + 90, width, 96), 19
        )
        for row, (words, ink) in enumerate(self._notes(mod)[:_MOST_NOTES]):
            renderer.paragraph(
                printable(words), Box(at.real, at.imag + 200 + row * 80, width, 72), 18, ink
            )

    def _notes(self, mod: Mod) -> list[tuple[str, str]]:
        if self._clashes[0] is not self._shelf.mods:
            self._clashes = self._shelf.mods, clashes(self._shelf.in_play)
        notes = [
            (f"{Path(at.file).name}:{at.line}: {cause}", colours.DANGER)
            for at, cause in mod.problems
        ]
        for loser, winner, what in self._clashes[1]:
            if mod in (loser, winner):
                who = f"Overrides {loser.name}" if mod == winner else f"{winner.name} overrides it"
                notes.append((f"{who}: {', '.join(what[:8])}", colours.GOLD))
        return notes

    def _switch(self, place: int) -> None:
        mods = list(self._shelf.mods)
        mods[place] = mods[place]._replace(is_on=not mods[place].is_on)
        self._arrange(mods)

    def _move(self, place: int, step: int) -> None:
        mods = list(self._shelf.mods)
        if 0 <= place + step < len(mods):
            mods[place], mods[place + step] = mods[place + step], mods[place]
            self.form.index += step * self._arrange(mods)

    def _arrange(self, mods: list[Mod]) -> bool:
        if is_allowed := not self.session.host_only.refuses("change the mods"):
            self._shelf.arrange(mods)
        return is_allowed
