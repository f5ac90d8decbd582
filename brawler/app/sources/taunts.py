"""Taunts are added to a tick's events on their way out, so that none can change a fight."""

from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import Taunted
from brawler.protocol.frame import Frame
from brawler.protocol.units import ticks

REST = 3.0
"""Seconds from one of a player's taunts to the next."""
_AT_EASE = ("idle", "run", "victory")


class Taunts:
    def __init__(self) -> None:
        self.wanted: list[int] = []
        self._last: dict[int, int] = {}

    def take(self, frame: Frame) -> list[Taunted]:
        """A fighter who is busy, or hidden in the least, stays silent."""
        wanted, self.wanted, taunts = self.wanted, [], []
        fighters = {it.entity: it.seat for it in frame.cards if it.seat in wanted and not it.out}
        for view in frame.entities:
            if (seat := fighters.get(view.id)) is None:
                continue
            is_resting = seat in self._last and 0 <= frame.tick - self._last[seat] < ticks(REST)
            if view.visibility == 1 and view.pose in _AT_EASE and not is_resting:
                self._last[seat] = frame.tick
                taunts.append(Taunted(EntityRef(view.id, seat, view.look, view.at, view.facing)))
        return taunts
