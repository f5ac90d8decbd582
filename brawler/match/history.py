"""Any recent moment of a match, exactly: the snapshot before it, played on from the input log."""

from collections import deque

from brawler.match.match import Match
from brawler.protocol.units import ticks

REACH = 5.0
"""The seconds that it can always go back."""


class History:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._snapshots = deque([match.snapshot()], maxlen=3)

    def note(self) -> None:
        """Called after each tick."""
        due = self._match.tick - self._snapshots[-1].tick >= ticks(REACH)
        if due and self._match.result is None:
            self._snapshots.append(self._match.snapshot())

    def at(self, tick: int) -> Match:
        """An independent match as it stood before this tick, or as far back as is known."""
        earlier = [snapshot for snapshot in self._snapshots if snapshot.tick <= tick]
        twin = (earlier or [self._snapshots[0]])[-1].snapshot()
        twin.follow(self._match.log, tick)
        return twin
