"""Turns uneven frames into whole ticks, and keeps other work out of their way."""

from brawler.protocol.units import TICK_RATE

_MOST_CATCH_UP = 6
"""After a stall, the ticks beyond these are dropped."""
_BUSIEST, _BUSIEST_AT_REST = 0.5, 0.8
"""The share of a frame after which no spare-time work is begun."""


class TickClock:
    def __init__(self) -> None:
        self.blend = 0.0
        """How far time has gone toward the next tick."""
        self._stopped_for = 0.0

    def stop(self, seconds: float) -> None:
        """Holds the picture of the tick that has just been played."""
        self.blend, self._stopped_for = 1.0, seconds

    def ticks_due(self, seconds: float) -> int:
        self._stopped_for, seconds = (
            max(0, self._stopped_for - seconds),
            seconds - self._stopped_for,
        )
        if seconds < 0:
            return 0
        due, self.blend = divmod(self.blend + seconds * TICK_RATE + 1e-9, 1)
        return min(int(due), _MOST_CATCH_UP)


class FrameLimiter:
    """Without vsync, nothing else holds the loop to the display's rate."""

    def __init__(self) -> None:
        self._due = 0.0

    def wait(self, now: float, rate: float) -> float:
        """The seconds until the next frame may begin. A late frame earns no extra ones."""
        self._due = max(self._due + 1 / rate, now)
        return self._due - now


def spare_time(worked: float, refresh_rate: float, *, at_rest: bool = False) -> float:
    """The seconds of a frame that other work may have, once tick and picture are done."""
    return (_BUSIEST_AT_REST if at_rest else _BUSIEST) / refresh_rate - worked
