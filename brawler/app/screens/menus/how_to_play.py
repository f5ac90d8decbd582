"""An illustrated manual."""

from brawler.app.screens.dialog import Dialog
from brawler.app.screens.menus.help_pages import HelpPage, pages_of
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.arena_preview import preview_of
from brawler.app.widgets.form import stepped
from brawler.app.widgets.help_entry import ARENA_PICTURE, draw_arena_entry, draw_help_entry
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.gfx.svg_raster import Sprite

_COLUMNS, _PITCH = 3, 418
_TURNS = {
    Button.LEFT: -1,
    Button.LEFT_SHOULDER: -1,
    Button.RIGHT: 1,
    Button.RIGHT_SHOULDER: 1,
    Button.SOUTH: 1,
}
_CHAPTER_TURNS = {Button.UP: -1, Button.DOWN: 1}


class HowToPlayScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rules, self._index = session.rules, 0
        self._pages = list(pages_of(self._rules, session.modes, self.renderer.recipes.hud))
        self._pictures: dict[tuple[str, float], Sprite] = {}

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.navigator.close()
        elif way := _CHAPTER_TURNS.get(press.button):
            self._turn_chapter(way)
        else:
            self._turn(_TURNS.get(press.button, 0))

    def _turn(self, way: int) -> None:
        self._index = (self._index + way) % len(self._pages)

    def _turn_chapter(self, way: int) -> None:
        titles = [page.title for page in self._pages]
        self._index = titles.index(stepped([*dict.fromkeys(titles)], titles[self._index], way))

    def _paint_an_arena(self, page: HelpPage) -> None:
        """One in a frame, because each is slow."""
        keys = ((entry.arena, self.renderer.scale) for entry in page.entries if entry.arena)
        if key := next((key for key in keys if key not in self._pictures), None):
            self._pictures[key] = preview_of(self.renderer, self._rules, key[0], ARENA_PICTURE)

    def draw(self, blend: float) -> None:
        page, palette = self._pages[self._index], self.renderer.palette
        self.draw_dialog(f"How to play: {page.title}")
        self.renderer.text(
            f"{self._index + 1} / {len(self._pages)}", complex(WIDTH - 70, 56), 22, colours.SOFT
        )
        self._paint_an_arena(page)
        self.renderer.mark(Spot(self.renderer.screen, Button.SOUTH, sideways=True))
        pitch = 282 if page.entries[0].arena else 188 if len(page.entries) <= _COLUMNS**2 else 141
        for place, entry in enumerate(page.entries):
            row, column = divmod(place, _COLUMNS)
            box = Box(18 + column * _PITCH, 102 + row * pitch, _PITCH - 10, pitch - 10)
            tint = palette[place % len(palette)].colour
            if entry.arena:
                picture = self._pictures.get((entry.arena, self.renderer.scale))
                draw_arena_entry(self.renderer, entry, box, picture)
            else:
                draw_help_entry(self.renderer, entry, box, self.addressed, tint, self.age)
        self.draw_prompts(
            (Button.SOUTH, "Next page"),
            *((way, "Chapter") for way in _CHAPTER_TURNS),
            (Button.EAST, "Back"),
        )
