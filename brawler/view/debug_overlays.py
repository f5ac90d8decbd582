"""The debug overlays."""

from collections import Counter
from collections.abc import Collection, Sequence

import pygame

from brawler.protocol.debug import Xray
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, HUD_HEIGHT, WIDTH, Box
from brawler.view.renderer import LEFT, Painter
from brawler.view.scene import Scene

_INKS = {
    "colliders": colours.GOOD,
    "hitboxes": colours.DANGER,
    "sight": colours.SPIRIT,
    "shadows": "#c9a0ff",
    "paths": colours.GOLD,
}
_GRAPH = Box(WIDTH - 490, HEIGHT - 150, 480, 140)
_FULL_GRAPH = 16_667
"""Microseconds: one frame at 60 Hz."""


def draw_xray(painter: Painter, scene: Scene, xray: Xray, shown: Collection[str]) -> None:
    for name, lines in xray.overlays.items():
        for line in lines if name in shown else ():
            points = [painter.pixel(scene.on_stage(point)) for point in line]
            pygame.draw.lines(painter.canvas, _INKS[name], False, points, 2)
    for at, figures in xray.stats if "stats" in shown else ():
        for row, text in enumerate(figures):
            painter.text(text, scene.on_stage(at) + (26 + row * 15) * 1j, 13)


def draw_graph(painter: Painter, frames: Sequence[Counter[str]]) -> None:
    """A column for each frame, with the costliest parts in colours of their own."""
    painter.panel(_GRAPH, colours.INK, colours.PANEL)
    costliest = sum(frames, Counter[str]()).most_common(len(_INKS))
    inks = dict(zip((name for name, _ in costliest), _INKS.values(), strict=False))
    for column, parts in enumerate(frames):
        top = floor = _GRAPH.top + _GRAPH.height - 8
        for name, micros in parts.items():
            top = max(_GRAPH.top + 6, floor - micros / _FULL_GRAPH * (_GRAPH.height - 14))
            painter.fill(
                Box(_GRAPH.left + 8 + column * 2, top, 2, floor - top),
                inks.get(name, colours.MUTED),
            )
            floor = top
    for row, (name, micros) in enumerate(costliest):
        at = _GRAPH.corner + complex(258, 20 + row * 25)
        painter.text(
            f"{micros / len(frames) / 1000:.2f} ms  {name}",
            at,
            16,
            inks[name],
            align=LEFT,
            width=214,
        )


def draw_list(painter: Painter, lines: Sequence[str]) -> None:
    painter.panel(Box(8, HUD_HEIGHT + 6, 272, len(lines) * 21 + 8), colours.INK, opacity=0.8)
    for row, line in enumerate(lines):
        painter.text(line, complex(18, HUD_HEIGHT + 20 + row * 21), 15, align=LEFT)
