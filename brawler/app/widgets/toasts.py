"""Short notices, over whatever screen is open."""

from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.renderer import MIDDLE, Renderer

_MOST_SHOWN = 3
_WIDEST, _TEXT = 1100, 18


class Toasts:
    def __init__(self) -> None:
        self.showing: dict[str, tuple[float, float]] = {}
        """Each text, with its age and how long it stays."""

    def say(self, text: str, seconds: float = 3) -> None:
        self.showing.setdefault(text, (0.0, seconds))

    def pass_time(self, seconds: float) -> None:
        for text, (age, stays) in list(self.showing.items())[:_MOST_SHOWN]:
            # A long frame, such as the first, must not use one up unseen.
            self.showing[text] = age + min(seconds, 0.1), stays
            if age > stays:
                del self.showing[text]

    def draw(self, renderer: Renderer) -> None:
        top = 92.0
        for text, (age, stays) in list(self.showing.items())[:_MOST_SHOWN]:
            width = renderer.text_width(text, _TEXT) + 4
            height = _TEXT * 1.25 * (1 if width <= _WIDEST else 2) + 0.5
            slide = 16 * (1 - ease_out(min(age, stays - age) * 6))
            box = Box(
                (WIDTH - min(width, _WIDEST)) / 2, top + 8 - slide, min(width, _WIDEST), height
            )
            renderer.panel(
                Box.around(box.centre, box.width + 36, height + 16), colours.NIGHT, colours.GOLD
            )
            renderer.paragraph(text, box, _TEXT, align=MIDDLE)
            top += height + 26
