"""The kill feed, at the right edge of the stage."""

from collections.abc import Sequence

from brawler.protocol.events import Died
from brawler.view.gfx.colours import INK
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.hud.make_way import PlaceChooser
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_STAYS, _MOST_LINES = 3.5, 4
_LINE = Box(-48, -15, 96, 30)
_PITCH, _MARGIN = 32, 6
_PATIENCE, _ICON_SIZE = 0.3, 0.85


class KillFeed:
    def __init__(self, player_styles: Sequence[PlayerStyle]) -> None:
        self._player_styles = player_styles
        self._lines: list[tuple[float, int | None, int, str, str]] = []
        self._chooser = PlaceChooser(_PATIENCE)

    def add(self, death: Died, now: float) -> None:
        if death.who.seat is not None:
            if not self._lines:
                self._chooser = PlaceChooser(_PATIENCE)
            line = now, death.by_seat, death.who.seat, death.cause, death.means
            self._lines = [*self._lines[1 - _MOST_LINES :], line]

    def draw(self, renderer: Renderer, now: float, top: float, bodies: Sequence[Box]) -> None:
        """It keeps to the top corner, unless any of the `bodies` is there."""
        self._lines = [line for line in self._lines if now - line[0] < _STAYS]
        if not self._lines:
            return
        width, height = _LINE.width + _MARGIN, len(self._lines) * _PITCH
        tops = top + _MARGIN, HEIGHT / 2 - _PITCH, HEIGHT - _MARGIN - height
        places = [Box(WIDTH - width, each, width, height) for each in tops]
        box, opacity = self._chooser.choose(places, bodies, now)
        styles, deaths = tuple(self._player_styles), renderer.recipes.hud.deaths
        for row, (since, killer, victim, cause, means) in enumerate(reversed(self._lines)):
            age = now - since
            at = box.corner - _LINE.corner + complex(width * (1 - ease_out(age * 5)), row * _PITCH)
            icon = style.icon if (style := deaths.get(cause) or deaths.get(means)) else None
            line = renderer.cached_panel(_LINE, _line, styles, killer, victim, icon)
            renderer.sprite(line, at, min(opacity, (_STAYS - age) * 3))


def _line(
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
