"""Turns uneven frames into whole ticks."""

from brawler.protocol.units import TICK_RATE

_MOST_CATCH_UP = 6
"""After a stall, the ticks beyond these are dropped."""


class TickClock:
    def __init__(self) -> None:
        self.blend = 0.0
        """How far time has gone toward the next tick."""

    def ticks_due(self, seconds: float) -> int:
        due, self.blend = divmod(self.blend + seconds * TICK_RATE + 1e-9, 1)
        return min(int(due), _MOST_CATCH_UP)
