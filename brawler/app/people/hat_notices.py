"""Says who has earned a hat. It lies where the cards do, and so over no fighter."""

from typing import NamedTuple

from brawler.app.widgets.icon import draw_icon
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle

_STAYS, _MOST_SHOWN = 3.5, 3
_CARD = Box(0, 0, 416, 50)


class HatNotice(NamedTuple):
    who: PlayerStyle
    hat: str


class HatNotices:
    """A few at a time, side by side."""

    def __init__(self) -> None:
        self.waiting: list[HatNotice] = []
        self.showing: list[HatNotice] = []
        self._age = 0.0

    def pass_time(self, seconds: float) -> bool:
        """True as new ones come up."""
        self._age += min(seconds, 0.1)
        if self.showing and self._age < _STAYS:
            return False
        self.showing, self.waiting = self.waiting[:_MOST_SHOWN], self.waiting[_MOST_SHOWN:]
        self._age = 0
        return bool(self.showing)

    def draw(self, renderer: Renderer) -> None:
        top = 2 - 60 * (1 - ease_out(min(self._age, _STAYS - self._age) * 4))
        for place, notice in enumerate(self.showing):
            left = WIDTH / 2 + (place - len(self.showing) / 2) * (_CARD.width + 8) + 4
            renderer.sprite(renderer.cached_panel(_CARD, _draw_card, notice), complex(left, top))


def _draw_card(renderer: Renderer, notice: HatNotice) -> None:
    who, hat, room = notice.who, renderer.recipes.hats[notice.hat], _CARD.width - 74
    renderer.panel(_CARD, colours.mix(colours.NIGHT, who.colour, 0.2), colours.GOLD, 24)
    renderer.ellipse(28 + 25j, 21, colours.PAPER)
    draw_icon(renderer, f"hats/{notice.hat}", 28 + 25j, 36, tint=who.colour)
    heading = f"{who.name} earned a hat: {hat.name}"
    renderer.text(heading, 58 + 16j, 19, colours.GOLD, align=LEFT, width=room)
    renderer.text(hat.feat.about if hat.feat else "", 58 + 35j, 14, align=LEFT, width=room)
