"""The winner keeps a pad, and the others go to the back of the queue."""

from collections.abc import Sequence

from msgspec import Struct, field


class WinnerStays(Struct):
    queue: list[str]
    wins: dict[str, int] = field(default_factory=dict)
    holder: str | None = None
    streak: int = 0

    @property
    def champion(self) -> None:
        """It goes on for as long as people like."""

    def keep_only(self, names: Sequence[str]) -> None:
        """Newcomers join the back. One who leaves and returns finds their wins."""
        staying = [name for name in self.queue if name in names]
        self.queue = [*staying, *(name for name in names if name not in staying)]

    def next_up(self, pads: int) -> list[str]:
        return self.queue[:pads] if min(pads, len(self.queue)) > 1 else []

    def take_result(self, played: Sequence[str], winner: str | None) -> None:
        """A draw is played again."""
        if winner is None:
            return
        self.wins[winner] = self.wins.get(winner, 0) + 1
        self.holder, self.streak = winner, 1 + self.streak * (winner == self.holder)
        waiting = [name for name in self.queue if name not in played]
        losers = [name for name in self.queue if name in played and name != winner]
        # The one who has been on for longest goes last.
        self.queue = [winner, *waiting, *reversed(losers)]
