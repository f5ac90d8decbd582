"""Who meets whom, in which seats and where, so that no class has an easier draw."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple

from brawler.datafile.problem import printable
from brawler.match.user_bots import UserBot, with_user_bots
from brawler.match.validation import validate_choices, validate_setup
from brawler.protocol.portable_math import total
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.rules.maps.arena_draw import suited_arenas
from brawler.rules.match import GENERATED, RANDOM
from brawler.rules.root import Rules

_TRIES = 60

_Fixture = tuple[Sequence[str], int]
"""A class for each seat, and how far along the list of arenas they meet."""


class League(NamedTuple):
    """`meetings` is how often every two classes meet: in a crowd, about that often."""

    mode: str
    arena: str | None
    players: int
    skill: str
    meetings: int
    seed: int
    bots: tuple[UserBot, ...] = ()


def fixtures(rules: Rules, league: League, classes: Sequence[str]) -> list[MatchSetup]:
    """Raises SetupError if any could not be played."""
    _validate(rules, league)
    arenas, rng = _arenas(rules, league), Rng.seeded(f"league {league.seed}")
    if league.players == 2:
        draw = _duels(classes, league.meetings)
    else:
        rng.shuffle(arenas)  # A short run does not reach them all.
        draw = _crowds(classes, league, rng)
    setups = [
        MatchSetup(
            seats=tuple(
                SeatSetup(seat=seat, class_id=name, skill=league.skill)
                for seat, name in enumerate(line_up)
            ),
            seed=league.seed + number,
            mode=league.mode,
            arena=arenas[venue % len(arenas)],
        )
        for number, (line_up, venue) in enumerate(draw)
    ]
    for setup in setups:
        validate_setup(rules, with_user_bots(setup, league.bots))
    return setups


def _validate(rules: Rules, league: League) -> None:
    if league.arena == GENERATED not in rules.arenas:
        raise SetupError("Balance needs one arena. `brawler arena generate` writes one.")
    validate_choices(rules, league.mode, league.arena)
    mode = rules.modes[league.mode]
    if mode.cooperative:
        cause = "puts everyone on one side, so no class beats another. Try `brawler simulate`."
    elif league.players not in mode.seats:
        cause = f"is for {_in_words(mode.seats)} players, not {league.players}."
    elif mode.has_own_maps and league.arena not in (None, RANDOM):
        cause = "is always played on its own map, so no arena can be named."
    else:
        return
    raise SetupError(printable(f"{mode.name} {cause}"))


def _in_words(counts: range) -> str:
    if counts.step == 1 and len(counts) > 2:
        return f"{counts[0]} to {counts[-1]}"
    return " or ".join(map(str, counts))


def _arenas(rules: Rules, league: League) -> list[str | None]:
    if rules.modes[league.mode].has_own_maps:
        return [None]
    if league.arena in (None, RANDOM):
        # With none possible, the setups are refused with the cause.
        return [*suited_arenas(rules, league.mode, league.players)] or [None]
    return [league.arena]


def _duels(classes: Sequence[str], meetings: int) -> Iterator[_Fixture]:
    """Seats swap from one match to the next, and the arena changes with every second one."""
    for number, pair in enumerate(combinations_with_replacement(classes, 2)):
        for turn in range(meetings):
            yield pair[::-1] if turn % 2 else pair, number + turn // 2


def _crowds(classes: Sequence[str], league: League, rng: Rng) -> Iterator[_Fixture]:
    """In laps. In each, every class takes every seat once, in one arena.

    The classes stand in a ring, and a pattern of places moves once round it. Two classes then meet
    as often as the pattern has their gap, so each lap takes the pattern that evens out the gaps.
    """
    count, players = len(classes), league.players
    if not count:
        return
    rivals = players * (players - 1)
    met: Counter[int] = Counter()
    for lap in range(math.ceil(league.meetings * max(1, count - 1) / rivals)):
        patterns = [_pattern(count, players, rng) for _ in range(_TRIES)]
        pattern = min(patterns, key=lambda it: _unevenness(met + _gaps(it, count)))
        met += _gaps(pattern, count)
        for turn in range(count):
            yield [classes[(place + turn) % count] for place in pattern], lap


def _pattern(count: int, players: int, rng: Rng) -> list[int]:
    """With fewer classes than seats, each has as many seats as another, or one more."""
    places = list(range(count))
    rng.shuffle(places)
    pattern = [places[seat % count] for seat in range(players)]
    rng.shuffle(pattern)
    return pattern


def _gaps(pattern: Sequence[int], count: int) -> Counter[int]:
    return Counter((one - other) % count for one, other in permutations(pattern, 2) if one != other)


def _unevenness(met: Counter[int]) -> float:
    return total(times * times for times in met.values())
