"""What each seat is known to have sent, and the best guess where it is not."""

from collections.abc import Collection

from brawler.online.packing import STILL, Row, presses_in, with_presses
from brawler.protocol.units import MOST_SEATS

_KEEPS_GOING = 20
"""The ticks for which a seat that has fallen silent goes on as it was."""
_FARTHEST_AHEAD = 120


class Inputs:
    def __init__(self) -> None:
        self.newest = [-1] * MOST_SEATS
        """By seat, the latest tick that it has been heard for."""
        self._known: list[dict[int, bytes]] = [{} for _ in range(MOST_SEATS)]
        self._steady, self._late = [STILL] * MOST_SEATS, [0] * MOST_SEATS
        self._floor = 0
        """The first tick that is not settled."""

    def put(self, tick: int, row: Row, seats: Collection[int]) -> None:
        for seat in seats if tick < self._floor + _FARTHEST_AHEAD else ():
            if tick >= self._floor:
                self._known[seat].setdefault(tick, row[seat])
            if tick > self.newest[seat]:
                self.newest[seat], self._steady[seat] = tick, with_presses(row[seat], 0)
                self._late[seat] |= presses_in(row[seat]) if tick < self._floor else 0

    def guess(self, tick: int) -> Row:
        """Sticks and held buttons stay as they were, and nothing is pressed."""
        return tuple(
            known.get(tick) or (steady if tick - newest <= _KEEPS_GOING else STILL)
            for known, steady, newest in zip(self._known, self._steady, self.newest, strict=True)
        )

    def final(self, tick: int) -> Row:
        """For the host. A press that came too late for its own tick counts in this one."""
        row = zip(self.guess(tick), self._late, strict=True)
        return tuple(with_presses(it, presses_in(it) | late) if late else it for it, late in row)

    def settle(self, until: int) -> None:
        if until > self._floor:
            self._floor, self._late = until, [0] * MOST_SEATS
            for known in self._known:
                for tick in [tick for tick in known if tick < until]:
                    del known[tick]
