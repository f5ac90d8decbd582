"""The big words over the arena: the countdown, and turns in the match."""

from collections.abc import Sequence

from brawler.protocol.events import Event, MatchEnded, cue_names
from brawler.protocol.hud import Counter
from brawler.view.gfx.layout import CENTRE, ease_out
from brawler.view.recipes.hud import Banner, fill_in
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey

_OUT_OF_THE_WAY = 90
"""Words smaller than this come during the fight, and must not hide it."""


class Banners:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._banners = renderer, renderer.recipes.hud.banners
        self._kinds = {name.partition(".")[0] for name in self._banners}
        self._shown, self._text, self._since = Banner(text="", lasts=0), "", 0.0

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

    def draw(self, now: float) -> None:
        renderer, banner, age = self._renderer, self._shown, now - self._since
        if not 0 <= age < banner.lasts:
            return
        opacity = min(1, age * 12 + 0.2, (banner.lasts - age) * 6)
        at = CENTRE - (190j if banner.size < _OUT_OF_THE_WAY else 60j)
        if banner.size < _OUT_OF_THE_WAY:
            brush_at = at - 160 * (1 - ease_out(age * 6))
            renderer.keyed_sprite(SpriteKey("ui/brush"), brush_at, opacity * 0.85)
        at -= 50j * (1 - ease_out(age * 5))
        renderer.text(self._text, at, banner.size, banner.colour, opacity=opacity)
