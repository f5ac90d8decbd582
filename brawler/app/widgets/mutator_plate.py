"""Names the mutators of a match, on a plate at the foot of the screen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from brawler.app.widgets.icon import draw_icon
from brawler.rules.composing.patches import Mutator
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT, Renderer

_HEIGHT, _ICON, _SIZE, _GAP = 32, 26, 18, 7
_WIDEST = WIDTH - 80


class Badge(NamedTuple):
    icon: str
    name: str


def badges_of(known: Mapping[str, Mutator], names: Iterable[str] | None) -> tuple[Badge, ...]:
    mutators = [known[name] for name in dict.fromkeys(names or ()) if name in known]
    return tuple(Badge(it.icon, it.name) for it in mutators)


def draw_mutator_plate(
    renderer: Renderer, badges: Sequence[Badge], middle: float, opacity: float = 1
) -> None:
    """Too many to name show just their icons."""
    if sum(_width(renderer, it) for it in badges) > _WIDEST:
        badges = [Badge(it.icon, "") for it in badges[: _WIDEST // (_ICON + _GAP)]]
    if badges:
        width = sum(_width(renderer, it) for it in badges) + _GAP
        box = Box.around(complex(WIDTH / 2, middle), width, _HEIGHT)
        renderer.sprite(renderer.cached_panel(box, _paint, box, tuple(badges)), 0j, opacity)


def _width(renderer: Renderer, badge: Badge) -> float:
    return _ICON + _GAP + (renderer.text_width(badge.name, _SIZE) + 2 * _GAP if badge.name else 0)


def _paint(renderer: Renderer, box: Box, badges: Sequence[Badge]) -> None:
    renderer.panel(box, colours.INK, colours.PANEL, _HEIGHT / 2)
    at = box.corner + complex(_GAP, _HEIGHT / 2)
    for badge in badges:
        renderer.ellipse(at + _ICON / 2, _ICON / 2 + 1, colours.MUTED)
        draw_icon(renderer, f"icons/{badge.icon}", at + _ICON / 2, _ICON)
        renderer.text(badge.name, at + _ICON + _GAP, _SIZE, colours.SPIRIT, align=LEFT)
        at += _width(renderer, badge)
