"""A scripted player on a virtual pad. Its stick never rests, which is the worst case to predict."""

import cmath

from brawler.bench.virtual_pad import Button, VirtualPad
from brawler.protocol.frame import Frame
from brawler.protocol.units import unit

_REACH = 2.2


class Thumbs:
    def __init__(self, pad: VirtualPad, temper: int) -> None:
        self._pad, self._count = pad, temper * 37
        self._down: Button | None = None

    def tap(self, button: Button, every: int = 20) -> None:
        """Called in every frame, it presses in some."""
        self._count += 1
        self._pad.stick("left", 0, 0)
        self._hold(button if self._count % every < 3 else None)

    def rest(self) -> None:
        self._pad.stick("left", 0, 0)
        self._hold(None)

    def fight(self, frame: Frame, seat: int) -> None:
        """It weaves toward the nearest rival, cuts when close, and otherwise throws and dashes."""
        self._count += 1
        cards = {card.entity: card.seat for card in frame.cards if not card.out}
        places = {cards[view.id]: view.at for view in frame.entities if view.id in cards}
        me = places.pop(seat, 0j)
        way = min((at - me for at in places.values()), key=abs, default=1 + 0j)
        stick = unit(way, 1) * cmath.rect(1, 0.6 * cmath.sin(self._count / 17).real)
        self._pad.stick("left", stick.real, stick.imag)
        far: Button = "a" if self._count // 24 % 5 == 0 else "b"
        self._hold(("x" if abs(way) < _REACH else far) if self._count % 24 < 5 else None)

    def _hold(self, button: Button | None) -> None:
        if self._down and button != self._down:
            self._pad.release(self._down)
        if button:
            self._pad.press(button)
        self._down = button
