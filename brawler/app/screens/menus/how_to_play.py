"""An illustrated manual."""

from brawler.app.screens.dialog import Dialog
from brawler.app.screens.menus.help_pages import pages_of
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.help_entry import draw_help_entry
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box

_COLUMNS, _PITCH = 3, 418
_TURNS = {
    Button.LEFT: -1,
    Button.LEFT_SHOULDER: -1,
    Button.RIGHT: 1,
    Button.RIGHT_SHOULDER: 1,
    Button.SOUTH: 1,
}


class HowToPlayScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pages, self._index = list(pages_of(session.rules, session.modes)), 0

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.navigator.close()
        self._index = (self._index + _TURNS.get(press.button, 0)) % len(self._pages)

    def draw(self, blend: float) -> None:
        page, palette = self._pages[self._index], self.renderer.palette
        self.draw_dialog(f"How to play: {page.title}")
        self.renderer.text(
            f"{self._index + 1} / {len(self._pages)}", complex(WIDTH - 70, 56), 22, colours.SOFT
        )
        pitch = 188 if len(page.entries) <= _COLUMNS**2 else 141
        for place, entry in enumerate(page.entries):
            row, column = divmod(place, _COLUMNS)
            box = Box(18 + column * _PITCH, 102 + row * pitch, _PITCH - 10, pitch - 10)
            tint = palette[place % len(palette)].colour
            draw_help_entry(self.renderer, entry, box, self.controllers.last_device, tint, self.age)
        self.draw_prompts((Button.SOUTH, "Next page"), (Button.EAST, "Back"))
