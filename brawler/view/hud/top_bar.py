"""What floats along the top of the stage: a card for each seat, and the clock."""

import math
from collections.abc import Sequence

from brawler.protocol.frame import Frame
from brawler.protocol.units import Vec, on_the_clock
from brawler.view.draw_list import Blit
from brawler.view.gfx import colours
from brawler.view.gfx.layout import BAR_HEIGHT, WIDTH, Box
from brawler.view.hud.card_counters import TAB_PITCH
from brawler.view.hud.card_layout import CLOCK_WIDTH, lay_out_cards
from brawler.view.hud.card_meters import Placed
from brawler.view.hud.make_way import opacity_among
from brawler.view.hud.player_card import PlayerCard
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle

CLOCK = complex(WIDTH, BAR_HEIGHT) / 2
_LOW_CLOCK = 10


class TopBar:
    def __init__(self, renderer: Renderer, player_styles: Sequence[PlayerStyle]) -> None:
        self._renderer, self._player_styles = renderer, player_styles
        self._cards: list[PlayerCard] = []
        self._kept: dict[PlayerCard, tuple[list[Placed], Vec, list[Blit]]] = {}
        self.bottom: float = BAR_HEIGHT
        """Where the cards end, with any tabs that hang from them."""

    def draw(self, frame: Frame, now: float, bodies: Sequence[Box] = ()) -> None:
        """Tabs hang over the arena, and give way to the `bodies`."""
        renderer = self._renderer
        if len(self._cards) != len(frame.cards):
            self._kept.clear()
            layout, lefts = lay_out_cards(len(frame.cards))
            self._cards = [PlayerCard(renderer, layout, left) for left in lefts]
        blits, rows = [], 0
        for card, hud in zip(self._cards, frame.cards, strict=True):
            placed = card.sprites(hud, self._player_styles[hud.seat], now)
            kept = self._kept.get(card)
            if not kept or kept[0] is not placed or kept[1] != renderer.shift:
                kept = self._kept[card] = placed, renderer.shift, renderer.in_pixels(placed)
            blits += kept[2]
            for tab, box in card.tabs:
                renderer.sprite(tab, box.corner, opacity_among(box, bodies))
                rows = max(rows, len(card.tabs))
        renderer.blit_all(blits)
        self.bottom = BAR_HEIGHT + rows * TAB_PITCH
        if math.isfinite(frame.clock):
            seconds = math.ceil(frame.clock)
            colour = colours.DANGER if seconds <= _LOW_CLOCK else colours.PAPER
            renderer.text(on_the_clock(seconds), CLOCK, 28, colour, width=CLOCK_WIDTH - 4)
