"""More guests than pads: who is entered, what they play, and who holds which pad."""

from collections.abc import Sequence

from msgspec import Struct, field

from brawler.protocol.rng import Rng
from brawler.series.bracket import Bracket
from brawler.series.winner_stays import WinnerStays

MOST_NAMES = 16


class Tournament(Struct):
    rng: Rng
    is_knockout: bool = False
    names: list[str] = field(default_factory=list)
    bracket: Bracket | None = None
    line: WinnerStays | None = None
    holders: dict[int, str] = field(default_factory=dict)
    """By seat, who last played on its pad."""
    classes: dict[str, str] = field(default_factory=dict)
    """By name."""

    @property
    def game(self) -> Bracket | WinnerStays | None:
        return self.bracket or self.line

    def switch(self, name: str) -> None:
        """Enters a name, if there is room, or withdraws it. A bracket that is drawn stays so."""
        if name in self.names:
            self.names.remove(name)
        elif len(self.names) < MOST_NAMES:
            self.names.append(name)
        if self.line:
            self.line.keep_only(self.names)

    def begin(self) -> None:
        self.end()
        if self.is_knockout:
            self.bracket = Bracket.draw(self.names, self.rng)
        else:
            self.line = WinnerStays(list(self.names))

    def end(self) -> None:
        self.bracket, self.line, self.holders = None, None, {}

    def next_bout(self, seats: Sequence[int]) -> dict[int, str]:
        """By seat, of those that have a pad. Whoever holds one already keeps it."""
        up = self.game.next_up(len(seats)) if self.game else []
        kept = {seat: name for seat, name in self.holders.items() if seat in seats and name in up}
        free = [seat for seat in seats if seat not in kept]
        coming = [name for name in up if name not in kept.values()]
        return dict(sorted([*kept.items(), *zip(free, coming, strict=False)]))

    def take_result(self, bout: dict[int, str], winners: Sequence[int]) -> None:
        others = {seat: name for seat, name in self.holders.items() if name not in bout.values()}
        self.holders = others | bout
        if self.game:
            winner = bout.get(winners[0]) if len(winners) == 1 else None
            self.game.take_result(list(bout.values()), winner)
