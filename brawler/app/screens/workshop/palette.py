"""Chooses the editor's brush."""

from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Session
from brawler.app.widgets.form import Row
from brawler.app.widgets.tile_grid import TileGrid
from brawler.app.workshop.brushes import Brush, palette
from brawler.app.workshop.editing import Editing
from brawler.app.workshop.swatch import draw_swatch


class PaletteScreen(FormDialog):
    title, patience = "Brushes", 10.0

    def __init__(self, session: Session, editing: Editing) -> None:
        super().__init__(session)
        self._editing, sections = editing, palette(session.rules)
        self._sections = {heading: list(map(self._row_of, it)) for heading, it in sections.items()}
        self.form = TileGrid(lambda: self._sections)
        brushes = [brush for each in sections.values() for brush in each]
        self.form.index = brushes.index(editing.brush) if editing.brush in brushes else 0

    def rows(self) -> list[Row]:
        return [row for rows in self._sections.values() for row in rows]

    def _row_of(self, brush: Brush) -> Row:
        swatch = partial(
            draw_swatch, self.session.rules, self._editing.sketch.arena, brush.id or ""
        )
        return Row(
            brush.name,
            choose=partial(self._take, brush),
            about=brush.about,
            picture=None if brush.icon else swatch,
            icon=brush.icon,
        )

    def _take(self, brush: Brush) -> None:
        self._editing.take_brush(brush._replace())
        self.navigator.close()
