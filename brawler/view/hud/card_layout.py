"""Where the cards stand in the top bar, and where everything stands on a card."""

from typing import NamedTuple

from brawler.protocol.units import Vec
from brawler.view.gfx.layout import WIDTH, Box

CLOCK_WIDTH = 70
PORTRAIT = 24 + 26j
_MARGIN, _GAP = 3, 1


class CardLayout(NamedTuple):
    """From the card's left edge, and the top of the stage."""

    width: float
    name: Box
    health: Box
    spirit: Box
    tally: Box
    """For lives, score or gold."""
    stars: Vec
    dash: Vec
    block: Vec
    slot: Vec
    slot_radius: float


_ROOMY = CardLayout(
    width=196,
    name=Box(49, 0, 112, 14),
    health=Box(51, 15, 102, 8),
    spirit=Box(51, 25, 100, 4),
    tally=Box(50, 29, 42, 16),
    stars=100 + 37j,
    dash=128 + 37j,
    block=146 + 37j,
    slot=173 + 26j,
    slot_radius=15,
)
_TIGHT = CardLayout(
    width=149,
    name=Box(46, 0, 80, 14),
    health=Box(49, 15, 66, 8),
    spirit=Box(49, 25, 64, 4),
    tally=Box(46, 29, 36, 16),
    stars=88 + 37j,
    dash=113 + 37j,
    block=129 + 37j,
    slot=129.5 + 18.5j,
    slot_radius=10.5,
)


def lay_out_cards(count: int) -> tuple[CardLayout, list[float]]:
    """And each card's left edge. They fill inward from both ends, and leave the middle open."""
    on_left = (count + 1) // 2
    room = (WIDTH - CLOCK_WIDTH) / 2 - _MARGIN
    layout = _ROOMY if on_left * (_ROOMY.width + _GAP) <= room else _TIGHT
    pitch = layout.width + _GAP
    return layout, [
        _MARGIN + place * pitch if place < on_left else WIDTH - _MARGIN - (count - place) * pitch
        for place in range(count)
    ]
