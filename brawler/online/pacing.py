"""Keeps a guest's clock in step with the host's, and says how early its inputs must leave."""

import math
from collections import deque
from statistics import median

DELAY, _LONGEST_DELAY = 2, 8
"""The ticks from a press to the one that it is for."""
WINDOW, WINDOW_AMONG_HORDES = 8, 3
"""How late an input may be, and so how far a rollback goes. A horde's ticks cost more."""
_JITTER = 1.5
_CLOSE_ENOUGH, _GAIN, _SLOWEST, _FASTEST = 0.8, 0.03, 0.6, 1.25
_LONGEST_LEAD = 40


class Pacing:
    def __init__(self, window: int) -> None:
        self.window = window
        self.trip = 0.0
        """To the host and back, in ticks."""
        self.host_tick = 0
        self._leads = deque[float](maxlen=15)

    def hear_host(self, host_tick: int, own_tick: int) -> None:
        if host_tick > self.host_tick:
            self.host_tick = host_tick
            self._leads.append(own_tick - host_tick - self.trip / 2 - 0.5)

    def start_again(self) -> None:
        """After a jump, or with another host."""
        self._leads.clear()

    @property
    def lead(self) -> float:
        """How many ticks this sofa is ahead of the host."""
        return median(self._leads) if self._leads else 0

    @property
    def speed(self) -> float:
        lead = self.lead
        return 1 if abs(lead) < _CLOSE_ENOUGH else max(_SLOWEST, min(_FASTEST, 1 - lead * _GAIN))

    @property
    def delay(self) -> int:
        """Only a line that would miss the window has more than the least."""
        return max(DELAY, min(_LONGEST_DELAY, math.ceil(self.trip / 2 + _JITTER - self.window)))

    @property
    def most_unconfirmed(self) -> int:
        """The host may wait a window for a turn, and a lost one takes a round trip to ask for."""
        return min(_LONGEST_LEAD, WINDOW + 6 + math.ceil(self.trip * 1.5))
