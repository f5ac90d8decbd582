"""The kill feed, in the arena's top right corner."""

from collections.abc import Sequence

from brawler.protocol.events import Died
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import INK
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_STAYS, _MOST_LINES = 3.5, 4
_LINE = Box(-48, -15, 96, 30)
_PITCH, _OVER_A_FIGHTER = 32, 0.25


class KillFeed:
    def __init__(self, player_styles: Sequence[PlayerStyle]) -> None:
        self._player_styles = player_styles
        self._lines: list[tuple[float, int | None, int]] = []

    def add(self, death: Died, now: float) -> None:
        if death.who.seat is not None:
            self._lines = [*self._lines[1 - _MOST_LINES :], (now, death.by_seat, death.who.seat)]

    def draw(self, renderer: Renderer, now: float, fighters: Sequence[Vec], top: float) -> None:
        """It grows faint as any of the `fighters` comes under it."""
        self._lines = [line for line in self._lines if now - line[0] < _STAYS]
        if not self._lines:
            return
        left, bottom = WIDTH - _LINE.width - 20, top + len(self._lines) * _PITCH + 70
        clearance = min((max(left - at.real, at.imag - bottom) for at in fighters), default=WIDTH)
        strength = max(_OVER_A_FIGHTER, _OVER_A_FIGHTER + clearance / 40)
        for row, (since, killer, victim) in enumerate(reversed(self._lines)):
            age = now - since
            at = complex(WIDTH + 50 - 104 * ease_out(age * 5), top + 20 + row * _PITCH)
            line = renderer.cached_panel(_LINE, _line, tuple(self._player_styles), killer, victim)
            renderer.sprite(line, at, min(strength, (_STAYS - age) * 3))


def _line(
    renderer: Renderer, player_styles: tuple[PlayerStyle, ...], killer: int | None, victim: int
) -> None:
    renderer.panel(_LINE, INK, radius=15, opacity=0.75)
    if killer is None:
        renderer.keyed_sprite(SpriteKey("ui/fell", tags=("mishap",)), -14 + 0j)
    else:
        draw_marker(renderer, killer, player_styles[killer], -30 + 0j)
        renderer.keyed_sprite(SpriteKey("ui/fell", tags=("blade",)), 0j)
    draw_marker(renderer, victim, player_styles[victim], 30 + 0j)
