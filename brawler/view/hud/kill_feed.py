"""The kill feed, at an edge of the stage."""

from collections.abc import Sequence
from dataclasses import dataclass

from brawler.protocol.events.match import Died
from brawler.view.gfx.colours import INK
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.death_words import (
    Sentence,
    draw_sentence,
    sentence_of,
    sentence_width,
    style_of,
)
from brawler.view.hud.make_way import PlaceChooser, opacity_among
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_STAYS, _MOST_LINES = 3.5, 4
_LINE = Box(-48, -15, 96, 30)
_PITCH, _MARGIN = 32, 6
_PATIENCE, _ICON_SIZE = 0.3, 0.85
_TEXT = 16


@dataclass
class _Line:
    since: float
    death: Died
    victim: int
    painted: tuple[Sprite, Sprite, Box] | None = None
    """Its badge, its words, and what those take up."""


class KillFeed:
    def __init__(self, player_styles: Sequence[PlayerStyle]) -> None:
        self._player_styles = player_styles
        self._lines: list[_Line] = []
        self._chooser = PlaceChooser(_PATIENCE)

    def add(self, death: Died, now: float) -> None:
        if death.who.seat is not None:
            if not self._lines:
                self._chooser = PlaceChooser(_PATIENCE)
            self._lines = [*self._lines[1 - _MOST_LINES :], _Line(now, death, death.who.seat)]

    def draw(self, renderer: Renderer, now: float, top: float, bodies: Sequence[Box]) -> None:
        """It keeps to the top corner, unless any of the `bodies` is there.

        Where there is no room for its words, the badges stand alone.
        """
        self._lines = [line for line in self._lines if now - line.since < _STAYS]
        if not self._lines:
            return
        for line in self._lines:
            line.painted = line.painted or self._paint(renderer, line)
        painted = [(line.since, *line.painted) for line in reversed(self._lines) if line.painted]
        narrow, height = _LINE.width + _MARGIN, len(painted) * _PITCH
        wide = narrow + max(place.width for *_, place in painted)
        tops = top + _MARGIN, HEIGHT - _MARGIN - height, HEIGHT / 2 - _PITCH
        places = [
            *(Box(WIDTH - wide, each, wide, height) for each in tops[:2]),
            *(Box((WIDTH - wide) * each / 4, tops[1], wide, height) for each in (0, 2, 1, 3)),
            *(Box(WIDTH - narrow, each, narrow, height) for each in tops),
        ]
        box, opacity = self._chooser.choose(places, bodies, now)
        side = 1 if box.left else -1
        edge = box.centre.real + side * (box.width / 2 - _MARGIN - _LINE.width / 2)
        for row, (since, badge, words, place) in enumerate(painted):
            age = now - since
            slide = side * narrow * (1 - ease_out(age * 5))
            at = complex(edge + slide, box.top - _LINE.top + row * _PITCH)
            beside = at - side * ((_LINE.width + place.width) / 2 + 2)
            shown = min(opacity, (_STAYS - age) * 3)
            renderer.sprite(words, beside, min(shown, opacity_among(place.moved(beside), bodies)))
            renderer.sprite(badge, at, shown)

    def _paint(self, renderer: Renderer, line: _Line) -> tuple[Sprite, Sprite, Box]:
        styles, deaths, death = tuple(self._player_styles), renderer.recipes.hud.deaths, line.death
        sentence, icon = sentence_of(death, deaths, styles), style_of(death, deaths).icon
        width = round(sentence_width(renderer, sentence, _TEXT)) + 24
        place = Box.around(0j, width, 26)
        badge = renderer.cached_panel(_LINE, _badge, styles, death.by_seat, line.victim, icon)
        return badge, renderer.cached_panel(place, _words, place, sentence), place


def _words(renderer: Renderer, box: Box, sentence: Sentence) -> None:
    renderer.panel(box, INK, radius=13, opacity=0.75)
    draw_sentence(renderer, sentence, complex(box.left + 10), _TEXT)


def _badge(
    renderer: Renderer,
    player_styles: tuple[PlayerStyle, ...],
    killer: int | None,
    victim: int,
    icon: str | None,
) -> None:
    renderer.panel(_LINE, INK, radius=15, opacity=0.75)
    if killer is None:
        renderer.keyed_sprite(
            SpriteKey("ui/fell", tags=("mishap",)), -30 + 0j if icon else -14 + 0j
        )
    else:
        draw_marker(renderer, killer, player_styles[killer], -30 + 0j)
    if icon:
        renderer.keyed_sprite(SpriteKey(icon, size=_ICON_SIZE), 0j)
    elif killer is not None:
        renderer.keyed_sprite(SpriteKey("ui/fell", tags=("blade",)), 0j)
    draw_marker(renderer, victim, player_styles[victim], 30 + 0j)
