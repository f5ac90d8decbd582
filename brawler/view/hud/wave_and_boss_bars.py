"""What the modes against foes add to the HUD: the wave, the shrine, bosses, and omens at gates."""

import math
from collections.abc import Iterable

from brawler.protocol.frame import Boss, Frame
from brawler.protocol.units import Vec, unit
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, HUD_HEIGHT, WIDTH, Box
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.skeleton import SpriteKey

_PILL = Box(0, 0, 250, 28)
_BOSS = Box(0, 0, 330, 28)
_STEPS = 120
_FIRE = "#f59a2e"


def draw_strip(renderer: Renderer, frame: Frame) -> None:
    """On the arena's top wall, clear of the gate in its middle."""
    top = (HUD_HEIGHT + 5) * 1j
    if siege := frame.siege:
        of = f" of {siege.last_wave}" if siege.wave <= siege.last_wave else ""
        words = (
            f"Day {siege.wave}{of}"
            if siege.by_day
            else f"Night {siege.wave}{of}  ·  {siege.raiders} left"
        )
        if not siege.by_day:  # Where the clock was.
            renderer.keyed_sprite(SpriteKey("ui/moon", size=2), complex(WIDTH / 2, HUD_HEIGHT / 2))
        renderer.sprite(renderer.cached_panel(_PILL, _wave, siege.by_day, words), 10 + top)
        renderer.sprite(
            renderer.cached_panel(_PILL, _shrine, math.ceil(siege.shrine * _STEPS)), 270 + top
        )
    left = WIDTH / 2 + 90 if siege else (WIDTH - _BOSS.width) / 2
    for row, (name, health, fire) in enumerate(frame.bosses[:3]):
        shown = Boss(name, math.ceil(health * _STEPS), fire and int(fire * _STEPS / 4) * 4)
        renderer.sprite(renderer.cached_panel(_BOSS, _boss, shown), left + top + row * 31j)


def draw_omens(renderer: Renderer, gates: Iterable[Vec], now: float) -> None:
    omen = renderer.library.animation("ui/omen").at(0, now)
    for gate in gates:
        way = CENTRE + HUD_HEIGHT / 2 * 1j - gate
        inward = unit(way.real if abs(way.real) > abs(way.imag) else way.imag * 1j, 1)
        arrow = renderer.library.animation("effects/chevron", "idle", inward, size=2).at(0, 0)
        # Each slides out from under the mask.
        steps = (10 + (now + step / 3) % 1 * 80 for step in range(3))
        renderer.sprites(
            [*((arrow, gate + inward * far) for far in steps), (omen, gate + inward * 6)]
        )


def _wave(renderer: Renderer, by_day: bool, words: str) -> None:
    renderer.panel(_PILL, colours.INK, radius=14, opacity=0.85)
    renderer.keyed_sprite(SpriteKey("ui/sun" if by_day else "ui/moon"), 18 + 14j)
    renderer.text(words, 38 + 14j, 18, align=LEFT, width=204)


def _shrine(renderer: Renderer, steps: int) -> None:
    renderer.panel(_PILL, colours.INK, radius=14, opacity=0.85)
    renderer.text("Shrine", 12 + 14j, 16, align=LEFT)
    bar = Box(70, 8, 168, 12)
    renderer.bar(bar, 1, colours.PANEL)
    renderer.bar(bar, steps / _STEPS, colours.health_colour(steps / _STEPS))


def _boss(renderer: Renderer, boss: Boss) -> None:
    """Its figures are in steps."""
    renderer.panel(_BOSS, colours.INK, radius=14, opacity=0.85)
    renderer.text(boss.name, 12 + 14j, 16, colours.GOLD, align=LEFT, width=112)
    bars = [(Box(130, 8, 188, 12), boss.health, colours.DANGER)]
    if boss.fire is not None:
        bars = [(Box(130, 5, 188, 11), *bars[0][1:]), (Box(130, 18, 188, 6), boss.fire, _FIRE)]
    for bar, steps, colour in bars:
        renderer.bar(bar, 1, colours.PANEL)
        renderer.bar(bar, steps / _STEPS, colour)
