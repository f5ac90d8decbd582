"""An illustrated manual."""

from brawler.app.screens.dialog import Dialog
from brawler.app.screens.menus.help_pages import Entry, pages_of
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_glyph, glyph_width
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT

_COLUMNS, _PITCH = 3, 418
_TURNS = {
    Button.LEFT: -1,
    Button.LEFT_SHOULDER: -1,
    Button.RIGHT: 1,
    Button.RIGHT_SHOULDER: 1,
    Button.SOUTH: 1,
}
_PICTURE = 96


class HowToPlayScreen(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pages, self._index = list(pages_of(session.rules)), 0

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.session.close()
        self._index = (self._index + _TURNS.get(press.button, 0)) % len(self._pages)

    def draw(self, blend: float) -> None:
        page = self._pages[self._index]
        self.draw_dialog(f"How to play: {page.title}")
        self.renderer.text(
            f"{self._index + 1} / {len(self._pages)}", complex(WIDTH - 70, 56), 22, colours.SOFT
        )
        pitch = 188 if len(page.entries) <= _COLUMNS**2 else 141
        for place, entry in enumerate(page.entries):
            row, column = divmod(place, _COLUMNS)
            self._draw_entry(
                entry, Box(18 + column * _PITCH, 102 + row * pitch, _PITCH - 10, pitch - 10), place
            )
        self.draw_prompts((Button.SOUTH, "Next page"), (Button.EAST, "Back"))

    def _draw_entry(self, entry: Entry, box: Box, place: int) -> None:
        renderer = self.renderer
        renderer.panel(box, colours.NIGHT, colours.PANEL, 14)
        frame = Box(box.left + 8, box.top + 8, 124, box.height - 16)
        renderer.panel(frame, colours.mix(colours.PANEL, colours.MUTED, 0.4))
        if entry.look.startswith("fighters/"):
            renderer.canvas.set_clip(renderer.rect(frame))
            self._draw_fighter(entry, frame.centre + 44j, place)
            renderer.canvas.set_clip(None)
        else:
            draw_icon(
                renderer, entry.look, frame.centre, _PICTURE, pose=entry.pose, seconds=self.age
            )
        left = box.corner + 144 + 27j
        if entry.control and (glyph := self.session.last_device.glyph_of(entry.control)):
            draw_glyph(renderer, glyph, left)
            left += glyph_width(renderer, glyph) + 8
        renderer.text(
            entry.title,
            left,
            23,
            colours.GOLD,
            align=LEFT,
            width=box.left + box.width - left.real - 10,
        )
        renderer.paragraph(
            entry.text, Box(box.left + 144, box.top + 48, box.width - 154, box.height - 52), 17
        )

    def _draw_fighter(self, entry: Entry, feet: complex, place: int) -> None:
        renderer, key = self.renderer, self.renderer.library.key
        tint, phase = renderer.palette[place % len(renderer.palette)].colour, self.age * 1.2 % 1
        feet -= 20 if entry.props else 6
        renderer.ellipse(feet, 26, colours.INK, 0.3, 0.4)
        renderer.keyed_sprite(
            key(entry.look, entry.pose, phase, self.age, tint=tint, size=1.3), feet
        )
        for look, start, flight in entry.props:
            ink = colours.SOFT if look.endswith("puff") else tint
            prop = key(look, "idle", phase, self.age, tint=ink, size=1.1)
            renderer.keyed_sprite(prop, feet + start + flight * phase)
