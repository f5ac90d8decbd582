"""The debug overlays."""

from collections import Counter
from collections.abc import Collection, Sequence

from brawler.protocol.debug import DebugView
from brawler.view.gfx import colours
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, WIDTH, Box
from brawler.view.renderer import LEFT, Renderer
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


def draw_debug_view(
    renderer: Renderer, scene: Scene, debug_view: DebugView, shown: Collection[str]
) -> None:
    for name, lines in debug_view.overlays.items():
        for line in lines if name in shown else ():
            renderer.lines(map(scene.on_stage, line), _INKS[name])
    for at, stats in debug_view.stats if "stats" in shown else ():
        for row, text in enumerate(stats):
            renderer.text(text, scene.on_stage(at) + (26 + row * 15) * 1j, 13)


def draw_graph(renderer: Renderer, frames: Sequence[Counter[str]]) -> None:
    """A column for each frame, with the costliest parts in colours of their own."""
    renderer.panel(_GRAPH, colours.INK, colours.PANEL)
    costliest = sum(frames, Counter[str]()).most_common(len(_INKS))
    inks = dict(zip((name for name, _ in costliest), _INKS.values(), strict=False))
    for column, parts in enumerate(frames):
        top = floor = _GRAPH.top + _GRAPH.height - 8
        for name, micros in parts.items():
            top = max(_GRAPH.top + 6, floor - micros / _FULL_GRAPH * (_GRAPH.height - 14))
            renderer.fill(
                Box(_GRAPH.left + 8 + column * 2, top, 2, floor - top),
                inks.get(name, colours.MUTED),
            )
            floor = top
    for row, (name, micros) in enumerate(costliest):
        at = _GRAPH.corner + complex(258, 20 + row * 25)
        renderer.text(
            f"{micros / len(frames) / 1000:.2f} ms  {name}",
            at,
            16,
            inks[name],
            align=LEFT,
            width=214,
        )


def draw_list(renderer: Renderer, lines: Sequence[str]) -> None:
    renderer.panel(Box(8, BAR_HEIGHT + 6, 272, len(lines) * 21 + 8), colours.INK, opacity=0.8)
    for row, line in enumerate(lines):
        renderer.text(line, complex(18, BAR_HEIGHT + 20 + row * 21), 15, align=LEFT)
