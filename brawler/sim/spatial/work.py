"""Work is counted, never timed, so that an overloaded match plays the same on every machine."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

ALLOWANCE = 60_000
"""For one system or one search, in a tick. A unit is about a look at one shape in a list."""

Item = TypeVar("Item")


class Work:
    """Only differences count. They must follow from the state alone, and never from a cache."""

    __slots__ = ("done",)

    def __init__(self) -> None:
        self.done = 0

    def affordable(self, items: Iterable[Item], each: int = 20) -> Iterator[Item]:
        """Stops early, once what was done with them has used up an allowance."""
        limit = self.done + ALLOWANCE
        for item in items:
            if self.done > limit:
                return
            self.done += each
            yield item
