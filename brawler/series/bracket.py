"""A knockout, one against one."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from brawler.protocol.rng import Rng


class Bracket(Struct):
    columns: list[list[str | None]]
    """The draw, then the winners of each stage. None is a bye in the first, and else unplayed."""

    @classmethod
    def draw(cls, names: Sequence[str], rng: Rng) -> Self:
        """Of two names or more. Any byes are spread over the halves, and all in the first stage."""
        order = list(names)
        rng.shuffle(order)
        stages = (len(order) - 1).bit_length()
        pairs = 2 ** (stages - 1)
        spread = sorted(range(pairs), key=lambda pair: f"{pair:0{stages}b}"[::-1])
        byes = spread[: 2 * pairs - len(order)]
        first: list[str | None] = []
        for pair in range(pairs):
            first += [order.pop(), None if pair in byes else order.pop()]
        later: list[list[str | None]] = [[None] * (pairs >> stage) for stage in range(stages)]
        for pair in byes:
            later[0][pair] = first[2 * pair]
        return cls([first, *later])

    @property
    def champion(self) -> str | None:
        return self.columns[-1][0]

    @property
    def next_place(self) -> tuple[int, int] | None:
        """The column and row that the next bout's winner goes to."""
        places = (
            (stage, row)
            for stage, column in enumerate(self.columns)
            for row, name in enumerate(column)
            if stage and name is None
        )
        return next(places, None)

    def next_up(self, pads: int) -> list[str]:
        if (place := self.next_place) is None or pads < 2:
            return []
        stage, row = place
        return [name for name in self.columns[stage - 1][2 * row : 2 * row + 2] if name]

    def take_result(self, played: Sequence[str], winner: str | None) -> None:
        """A draw is played again."""
        if place := self.next_place:
            self.columns[place[0]][place[1]] = winner

    def is_beaten(self, stage: int, row: int) -> bool:
        """Whether the name at that place lost its bout there."""
        above = self.columns[stage + 1][row // 2] if stage + 1 < len(self.columns) else None
        return above not in (None, self.columns[stage][row])
