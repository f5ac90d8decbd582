"""Hints that follow the fighters about, and lie over none of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from brawler.app.widgets.prompts import Hint, draw_hints, hint_width
from brawler.protocol.units import TICK_RATE
from brawler.view.gfx import colours
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, WIDTH, Box
from brawler.view.hud.make_way import PlaceChooser
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene

_HEIGHT, _PATIENCE = 32, 0.3
_BELOW, _ABOVE, _LEVEL, _ASIDE = 38j, -112j, -26j, 42


class HintsInPlay:
    def __init__(self) -> None:
        self._choosers = defaultdict[int, PlaceChooser](lambda: PlaceChooser(_PATIENCE))

    def draw(
        self, renderer: Renderer, scene: Scene, hints: Mapping[int, Hint], menus: Sequence[Box] = ()
    ) -> None:
        """Each goes under its seat's fighter, or else over it or beside it."""
        in_the_way, now = [*scene.bodies, *menus] if hints else [], scene.frame.tick / TICK_RATE
        for seat, (sources, label) in hints.items():
            if (feet := scene.seen_at(seat)) is None or not any(sources):
                continue
            shape = Box(0, 0, hint_width(renderer, (sources, label)) + 16, _HEIGHT)
            aside = shape.width / 2 + _ASIDE
            ways = _BELOW, _ABOVE, _LEVEL + aside, _LEVEL - aside
            places = [_on_stage(Box.around(feet + way, shape.width, _HEIGHT)) for way in ways]
            box, opacity = self._choosers[seat].choose(places, in_the_way, now)
            if opacity > 0:
                in_the_way.append(box)
                pill = renderer.cached_panel(shape, _draw_pill, shape, tuple(sources), label)
                renderer.sprite(pill, box.corner, opacity)


def _on_stage(box: Box) -> Box:
    left = min(max(box.left, 0), WIDTH - box.width)
    return Box(left, min(max(box.top, BAR_HEIGHT), HEIGHT - box.height), box.width, box.height)


def _draw_pill(renderer: Renderer, box: Box, sources: tuple[str, ...], label: str) -> None:
    renderer.panel(box, colours.INK, radius=box.height, opacity=0.8)
    draw_hints(renderer, [(sources, label)], box.centre)
