"""What many matches between classes add up to."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from brawler.match.headless import MatchStats
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.root import Rules

_Z = 1.96


class Rate(NamedTuple):
    """A draw is a win that every seat shares."""

    wins: float
    played: int

    @property
    def share(self) -> float:
        return self.wins / self.played if self.played else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        count, share = max(1, self.played), self.share
        middle = share + _Z**2 / (2 * count)
        spread = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
        low, high = ((middle + side * spread) / (1 + _Z**2 / count) for side in (-1, 1))
        return max(0.0, low), min(1.0, high)


class Showing(NamedTuple):
    """How one seat fared in one match."""

    class_id: str
    seat: int
    arena: str
    won: float
    place: int
    kills: int
    deaths: int


def win_rate(showings: Sequence[Showing]) -> Rate:
    return Rate(sum(showing.won for showing in showings), len(showings))


class BalanceRun:
    """A mirror match, where every seat has one class, counts for the seats and not the class."""

    def __init__(
        self,
        rules: Rules,
        classes: Sequence[str],
        matches: Iterable[tuple[MatchSetup, MatchStats]],
    ) -> None:
        self.names = {name: rules.classes[name].name for name in classes}
        self.showings: dict[str, list[Showing]] = {name: [] for name in classes}
        self.seats: dict[int, list[Showing]] = defaultdict(list)
        self.seconds: list[float] = []
        self._first_in_mirrors: list[Showing] = []
        self._ahead: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._closed_in = 0
        for setup, stats in matches:
            self.seconds.append(stats.result.ticks / TICK_RATE - rules.match.countdown)
            self._closed_in += "closing_began" in stats.events
            self._count(_showings(setup, stats))

    def won(self, class_id: str) -> Rate:
        """Each seat among the winners has a win."""
        return win_rate(self.showings.get(class_id, ()))

    def ahead(self, one: str, other: str) -> Rate:
        """How often the one took a better place than the other. In a duel, that is to win."""
        scores = self._ahead.get((one, other), ())
        return Rate(sum(scores), len(scores))

    @property
    def everyone(self) -> Rate:
        """What each class would win if all were even."""
        return win_rate([showing for each in self.seats.values() for showing in each])

    @property
    def arenas(self) -> list[str]:
        return sorted({showing.arena for showing in self.seats.get(0, ())})

    @property
    def first_seat(self) -> Rate:
        """Over all mirror matches."""
        return win_rate(self._first_in_mirrors)

    @property
    def ended_in_time(self) -> Rate:
        return Rate(len(self.seconds) - self._closed_in, len(self.seconds))

    def _count(self, showings: Sequence[Showing]) -> None:
        for showing in showings:
            self.seats[showing.seat].append(showing)
        if len({showing.class_id for showing in showings}) == 1:
            self._first_in_mirrors.append(showings[0])
            return
        for showing in showings:
            self.showings[showing.class_id].append(showing)
        for one, other in permutations(showings, 2):
            if one.class_id != other.class_id:
                score = 0.5 if one.place == other.place else float(one.place < other.place)
                self._ahead[one.class_id, other.class_id].append(score)


def _showings(setup: MatchSetup, stats: MatchStats) -> list[Showing]:
    """By the class that each seat began with, since a mode may change it."""
    winners = stats.result.winners
    return [
        Showing(
            seat.class_id,
            seat.seat,
            stats.arena,
            float(seat.seat in winners) if winners else 1 / len(setup.seats),
            standing.place,
            standing.kills,
            standing.deaths,
        )
        for seat, standing in zip(setup.seats, stats.result.standings, strict=False)
    ]
