"""A mode's counters and bars, under the cards."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from brawler.protocol.frame import Frame
from brawler.protocol.hud import Bar, Counter
from brawler.protocol.units import TICK_RATE
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.make_way import PlaceChooser
from brawler.view.hud.top_bar import CLOCK
from brawler.view.recipes.hud import BarStyle, StripCounter, label_of
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.skeleton import SpriteKey

_PANEL, _WIDE_PANEL = Box(0, 0, 250, 28), Box(0, 0, 330, 28)
_COLUMNS, _WIDE_COLUMN = (10, 270), WIDTH / 2 + 90
"""They leave the middle of the wall clear, where an arena may have a gate."""
_ROW, _MOST_WIDE = 30j, 3
_SHORTEST_LABEL, _LONGEST_LABEL = 52, 112
_STEPS = 120
"""Bars move in steps, so that their panels can be kept."""
_PATIENCE = 0.5


class Strip:
    """It is laid out again only when what it shows has changed."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._styles = renderer, renderer.recipes.hud
        self._plain_counter, self._plain_bar = StripCounter(), BarStyle()
        self._details: object = None
        self._panels: list[tuple[Sprite, tuple[Box, Box]]] = []
        self._emblem: Sprite | None = None
        self._choosers = defaultdict[Box, PlaceChooser](lambda: PlaceChooser(_PATIENCE))

    def draw(self, frame: Frame, top: float, bodies: Sequence[Box]) -> None:
        """A panel that one of the `bodies` keeps from its place goes to the foot of the stage."""
        counters, bars, now = frame.hud.counters, frame.hud.bars, frame.tick / TICK_RATE
        if (details := (counters, bars, top)) != self._details:
            self._details, self._emblem = details, next(iter(self._emblems(counters)), None)
            self._panels = [
                (panel, (box, box._replace(top=HEIGHT - box.height - (box.top - top) - 2)))
                for panel, box in self._lay_out(counters, bars, top + 2)
            ]
        for panel, places in self._panels:
            box, opacity = self._choosers[places[0]].choose(places, bodies, now)
            self._renderer.sprite(panel, box.corner, opacity)
        if self._emblem and not math.isfinite(frame.clock):
            self._renderer.sprite(self._emblem, CLOCK)

    def _lay_out(
        self, counters: Sequence[Counter], bars: Sequence[Bar], top: float
    ) -> Iterator[tuple[Sprite, Box]]:
        panels, wide = self._counter_panels(counters), list[Sprite]()
        for bar in bars:
            style = self._styles.bars.get(bar.id, self._plain_bar)
            if not style.wide:
                panels.append(self._bar_panel(_PANEL, bar, style))
            elif len(wide) < _MOST_WIDE:
                wide.append(self._bar_panel(_WIDE_PANEL, bar, style))
        for place, panel in enumerate(panels):
            row, column = divmod(place, len(_COLUMNS))
            yield panel, _PANEL.moved(complex(_COLUMNS[column], top) + row * _ROW)
        left = _WIDE_COLUMN if panels else (WIDTH - _WIDE_PANEL.width) / 2
        for row, panel in enumerate(wide):
            yield panel, _WIDE_PANEL.moved(complex(left, top) + row * _ROW)

    def _counter_panels(self, counters: Sequence[Counter]) -> list[Sprite]:
        groups: list[tuple[StripCounter, list[str]]] = []
        for counter in counters:
            style = self._styles.counters.get(counter.id, self._plain_counter)
            if not (style.joins and groups):
                groups.append((style, []))
            groups[-1][1].append(style.words(counter))
        return [
            self._renderer.cached_panel(_PANEL, _draw_counter, style, "  ·  ".join(words))
            for style, words in groups
        ]

    def _bar_panel(self, box: Box, bar: Bar, style: BarStyle) -> Sprite:
        label = bar.name or style.text or label_of(bar.id)
        # The thin bar often creeps, and would be painted again in every tick.
        second = None if bar.second is None else int(bar.second * _STEPS / 4) * 4
        fill = math.ceil(bar.fill * _STEPS)
        return self._renderer.cached_panel(box, _draw_bar, style, label, fill, second)

    def _emblems(self, counters: Sequence[Counter]) -> list[Sprite]:
        styles = (self._styles.counters.get(each.id, self._plain_counter) for each in counters)
        return [
            self._renderer.library.sprite(SpriteKey(style.icon, size=1.8))
            for style in styles
            if style.emblem and style.icon
        ]


def _draw_counter(renderer: Renderer, style: StripCounter, words: str) -> None:
    renderer.panel(_PANEL, colours.INK, radius=14, opacity=0.85)
    if style.icon:
        renderer.keyed_sprite(SpriteKey(style.icon), 18 + 14j)
    left = 38 if style.icon else 12
    renderer.text(words, left + 14j, 18, style.colour, align=LEFT, width=_PANEL.width - left - 8)


def _draw_bar(
    renderer: Renderer, style: BarStyle, label: str, fill: int, second: int | None
) -> None:
    panel = _WIDE_PANEL if style.wide else _PANEL
    renderer.panel(panel, colours.INK, radius=14, opacity=0.85)
    renderer.text(label, 12 + 14j, 16, style.text_colour, align=LEFT, width=_LONGEST_LABEL)
    room = _LONGEST_LABEL if style.wide else max(_SHORTEST_LABEL, renderer.text_width(label, 16))
    left = 18 + min(room, _LONGEST_LABEL)
    width = panel.width - left - 12
    colour = colours.health_colour(fill / _STEPS) if style.colour == "health" else style.colour
    bars = [(Box(left, 8, width, 12), fill, colour)]
    if second is not None:
        thin = Box(left, 18, width, 6), second, style.second_colour
        bars = [(Box(left, 5, width, 11), fill, colour), thin]
    for box, steps, ink in bars:
        renderer.bar(box, 1, colours.PANEL)
        renderer.bar(box, max(0, steps) / _STEPS, ink)
