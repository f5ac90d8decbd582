"""A limit on how often something may happen."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float


class TokenBucket:
    def __init__(self, rate: Rate, clock: Callable[[], float] | None = None) -> None:
        self._clock = clock or monotonic
        self._rate, self._tokens, self._then = rate, rate.burst, self._clock()

    @property
    def is_empty(self) -> bool:
        return self.take(0) and self._tokens < 1

    def take(self, count: float = 1) -> bool:
        """False, and nothing is taken, if that is more than the rate allows."""
        now, (per_second, burst) = self._clock(), self._rate
        self._tokens, self._then = min(burst, self._tokens + (now - self._then) * per_second), now
        if self._tokens < count:
            return False
        self._tokens -= count
        return True
