"""Any recent moment of a match, exactly: the snapshot before it, played on from the input log."""

from collections import deque

from brawler.match.match import Match
from brawler.protocol.units import ticks

REACH = 5.0
"""The seconds that it can always go back."""


class RewindBuffer:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._marks = deque([match.save()], maxlen=3)

    def note(self) -> None:
        """Called between ticks, about once a frame."""
        due = self._match.tick - self._marks[-1].tick >= ticks(REACH)
        if due and self._match.result is None:
            self._marks.append(self._match.save())

    def at(self, tick: int) -> Match:
        """An independent match as it stood before this tick, or as far back as is known."""
        earlier = [mark for mark in self._marks if mark.tick <= tick]
        twin = self._match.twin_at((earlier or [self._marks[0]])[-1])
        twin.follow(self._match.log.since(twin.tick), tick)
        return twin
