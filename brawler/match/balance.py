"""Every pairing of classes, and what its duels add up to."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from brawler.match.headless import MatchStats
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.arena_draw import suited_arenas
from brawler.rules.root import Rules

_Z = 1.96


class Rate(NamedTuple):
    """A draw is half a win."""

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


class Duel(NamedTuple):
    """`score` is the first seat's: 1, a half or 0."""

    classes: tuple[str, ...]
    score: float
    seconds: float
    closed_in: bool


def fixtures(
    rules: Rules, classes: Sequence[str], matches: int, seed: int, skill: str
) -> list[MatchSetup]:
    """Seats swap from one match to the next, and the arena changes with every second one."""
    arenas = suited_arenas(rules, "survival", 2)
    return [
        MatchSetup(
            seats=tuple(
                SeatSetup(seat=seat, class_id=pair[(seat + turn) % 2], skill=skill)
                for seat in (0, 1)
            ),
            seed=seed + number * matches + turn,
            mode="survival",
            arena=arenas[(number + turn // 2) % len(arenas)],
        )
        for number, pair in enumerate(combinations_with_replacement(classes, 2))
        for turn in range(matches)
    ]


class BalanceRun:
    def __init__(
        self, rules: Rules, classes: Sequence[str], all_stats: Iterable[MatchStats]
    ) -> None:
        self.names = {name: rules.classes[name].name for name in classes}
        self.duels = [
            Duel(
                tuple(standing.class_id for standing in stats.result.standings),
                1 - stats.result.winners[0] if stats.result.winners else 0.5,
                stats.result.ticks / TICK_RATE - rules.match.countdown,
                "closing_began" in stats.events,
            )
            for stats in all_stats
        ]

    def against(self, one: str, *others: str) -> Rate:
        """With no others named, against all of them. Mirror matches never count."""
        scores = [
            1 - duel.score if seat else duel.score
            for duel in self.duels
            for seat in (0, 1)
            if duel.classes[seat] == one != duel.classes[1 - seat]
            and (not others or duel.classes[1 - seat] in others)
        ]
        return Rate(sum(scores), len(scores))

    @property
    def first_seat(self) -> Rate:
        """Over all mirror matches."""
        scores = [duel.score for duel in self.duels if len(set(duel.classes)) == 1]
        return Rate(sum(scores), len(scores))

    @property
    def ended_in_time(self) -> Rate:
        return Rate(sum(not duel.closed_in for duel in self.duels), len(self.duels))
