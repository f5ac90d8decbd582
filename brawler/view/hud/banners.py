"""The big words over the arena: the countdown, and turns in the match."""

from collections.abc import Sequence

from brawler.protocol.events.base import Event, cue_names
from brawler.protocol.events.match import MatchEnded
from brawler.protocol.hud import Counter
from brawler.view.gfx.layout import CENTRE, WIDTH, Box, ease_out
from brawler.view.hud.make_way import PlaceChooser
from brawler.view.recipes.hud import Banner, fill_in
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey

_BRUSHED_BELOW = 90
"""Words smaller than this lie on a stroke of ink."""
_BRUSH_WIDTH, _BRUSH_HEIGHT = 780, 130
_DROP, _PATIENCE = 16, 0.1
_ROWS = -190j, 230j, -100j, 130j, 300j, 0j
"""From the middle of the stage, the best first."""


class Banners:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._banners = renderer, renderer.recipes.hud.banners
        self._kinds = {name.partition(".")[0] for name in self._banners}
        self._shown, self._text, self._since = Banner(text="", lasts=0), "", 0.0
        self._chooser = PlaceChooser(_PATIENCE)

    def announce(self, event: Event, counters: Sequence[Counter], now: float) -> None:
        """`counters` are the strip's, by which a mode may have its own words for a shared event."""
        if event.kind not in self._kinds:
            return
        names = [*(f"{event.kind}.{counter.id}" for counter in counters), *cue_names(event)]
        if isinstance(event, MatchEnded) and not event.winners:
            names.insert(0, f"{event.kind}.draw")
        banner = next((self._banners[name] for name in names if name in self._banners), None)
        is_free = now >= self._since + self._shown.lasts
        if banner and (is_free or banner.priority >= self._shown.priority):
            self._shown, self._since = banner, now + banner.delay
            self._text = fill_in(banner.text, event, counters)
            self._chooser = PlaceChooser(_PATIENCE)

    def draw(self, now: float, bodies: Sequence[Box]) -> None:
        renderer, banner, age = self._renderer, self._shown, now - self._since
        if not 0 <= age < banner.lasts:
            return
        width, height = renderer.text_width(self._text, banner.size) + 90, banner.size * 1.45
        brush = 0.0
        if banner.size < _BRUSHED_BELOW:
            brush = round(
                min(WIDTH / _BRUSH_WIDTH, max(width / _BRUSH_WIDTH, banner.size / 100)), 2
            )
            width, height = brush * _BRUSH_WIDTH, max(height, brush * _BRUSH_HEIGHT)
        opacity = min(1, age * 12 + 0.2, (banner.lasts - age) * 6)
        at = CENTRE + (_ROWS[0] if brush else -60j)
        if not banner.over_bodies:
            box, clear = self._chooser.choose(_places(width, height + _DROP), bodies, now)
            at, opacity = box.centre + _DROP / 2 * 1j, min(opacity, clear)
        if brush:
            renderer.keyed_sprite(SpriteKey("ui/brush", size=brush), at, opacity * 0.85)
        at -= _DROP * 1j * (1 - ease_out(age * 5))
        renderer.text(self._text, at, banner.size, banner.colour, opacity=opacity)


def _places(width: float, height: float) -> list[Box]:
    """Down the middle, and then down either side."""
    aside = max(0, (WIDTH - width) / 2 - 10)
    return [Box.around(CENTRE + x + y, width, height) for x in (0, -aside, aside) for y in _ROWS]
