"""A shrine or a shop. Everyone has a cursor on one board, and it closes when all are done."""

from collections.abc import Collection, Sequence

from brawler.input.bindings import STEPS, WAYS, Button, Control
from brawler.modes.journey.queries import TRAVEL, Stall
from brawler.protocol.command import Buy, Order
from brawler.protocol.units import ticks
from brawler.protocol.village import Offer
from brawler.view.gfx.layout import WIDTH, Box

BOARD = Box(WIDTH / 2 - 510, 138, 1020, 366)
_TILES_ACROSS, _TILE_HEIGHT, _ROADS_ACROSS, _ROAD_HEIGHT, _GAP = 7, 118, 6, 42, 8
_DEAF_FOR, _PATIENCE = 0.25, 10.0
"""Seconds. Once one player is done, anyone who has been idle so long is too."""


class StallMenu:
    def __init__(self) -> None:
        self.stall: Stall | None = None
        self.cursors: dict[int, int] = {}
        """Of those who are not done."""
        self._age, self.done = 0, set[int]()
        self._elsewhere: Collection[int] = ()
        self._stirred: dict[int, int] = {}

    def follow(
        self, stall: Stall | None, people: Collection[int], elsewhere: Collection[int]
    ) -> None:
        """Once a tick. Those `elsewhere` are on other sofas, and not done."""
        self.stall, self._age, self._elsewhere = stall, self._age + 1, elsewhere
        if stall is None:
            self._age, self.done, self.cursors, self._stirred = 0, set(), {}, {}
            return
        here = [seat for seat in people if seat in stall.offers and seat not in self.done]
        self.cursors = {seat: self.cursors.get(seat, 0) for seat in here}

    def is_busy(self, seat: int) -> bool:
        """Someone who has pressed nothing does not hold up the opener."""
        stirred = {self.stall.seat: 0} | self._stirred if self.stall else {}
        is_lately = seat in stirred and self._age - stirred[seat] < ticks(_PATIENCE)
        return is_lately and seat in self.cursors

    def offer_at(self, seat: int) -> Offer | None:
        if self.stall is None or seat not in self.cursors or not self.stall.offers[seat]:
            return None
        offer = self.stall.offers[seat][self.cursors[seat] % len(self.stall.offers[seat])]
        leader = self.stall.seat
        if (
            offer.id.startswith(TRAVEL)
            and seat != leader
            and leader in (*self.cursors, *self._elsewhere)
        ):
            return offer._replace(hindrance=f"P{leader + 1} chooses the road.")
        return offer

    def press(self, seat: int, button: Button) -> tuple[Order | None, str]:
        """With the sound to play."""
        if self.stall is None or self._age < ticks(_DEAF_FOR):
            return None, ""
        self._stirred[seat] = self._age
        if button is Button.EAST:
            self.done.add(seat)
            return None, "menu.back"
        if (offer := self.offer_at(seat)) is None:
            self.done.discard(seat)
        elif button in STEPS:
            boxes = board_of(self.stall.offers[seat])
            self.cursors[seat] = _neighbour(boxes, self.cursors[seat], WAYS[Control(button.value)])
            return None, "menu.step"
        elif button is Button.SOUTH:
            return (None, "menu.back") if offer.hindrance else (Buy(seat, offer.id), "menu.change")
        return None, ""


def board_of(offers: Sequence[Offer]) -> list[Box]:
    """Tiles for skills and wares, and under them a strip for each road. Many are squeezed."""
    roads = sum(offer.id.startswith(TRAVEL) for offer in offers)
    kinds = (len(offers) - roads, _TILES_ACROSS, _TILE_HEIGHT), (roads, _ROADS_ACROSS, _ROAD_HEIGHT)
    needed = sum(-(-count // across) * height for count, across, height in kinds)
    squeeze = min(1, BOARD.height / max(1, needed))
    boxes, top = [], BOARD.top + (BOARD.height - needed * squeeze) / 2
    for count, across, height in kinds:
        width, pitch = BOARD.width / across, height * squeeze
        left = BOARD.left + max(0, across - count) * width / 2
        for place in range(count):
            row, column = divmod(place, across)
            corner = complex(left + column * width + _GAP / 2, top + row * pitch)
            boxes.append(Box(corner.real, corner.imag, width - _GAP, max(4, pitch - _GAP)))
        top += -(-count // across) * pitch
    return boxes


def _neighbour(boxes: Sequence[Box], index: int, way: complex) -> int:
    if not way.imag:
        return (index + int(way.real)) % len(boxes)
    offsets = {place: (box.centre - boxes[index].centre) / way for place, box in enumerate(boxes)}
    ahead = [(round(it.real), abs(it.imag), place) for place, it in offsets.items() if it.real > 1]
    return min(ahead)[2] if ahead else index
