"""The seeded matches that are measured."""

from collections.abc import Iterator

from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.maps.arena_draw import possible_arenas
from brawler.rules.root import Rules

Readings = dict[str, float | str | None]

TICKS = 20 * TICK_RATE
"""Of each match. With three lives, nobody is out for most of that."""


def bots(rules: Rules, count: int, first: int = 0) -> tuple[SeatSetup, ...]:
    classes = list(rules.classes)
    return tuple(
        SeatSetup(seat=seat, class_id=classes[(first + seat) % len(classes)], skill="normal")
        for seat in range(count)
    )


def one_in_each_arena(rules: Rules, count: int) -> Iterator[Match]:
    for seed, arena in enumerate(possible_arenas(rules, "survival")):
        yield Match(rules, MatchSetup(seats=bots(rules, count, seed), seed=seed, arena=arena))
