"""What the matches in an arena, or in several, add up to."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from brawler.match.rating.hazards import hazards_of
from brawler.match.rating.trial import Outcome
from brawler.protocol.means import Means
from brawler.protocol.units import Cell
from brawler.rules.maps.layout import lay_out
from brawler.rules.root import Rules

_UNFAIR = 1.5
_BY_LUCK = 0.05
"""The chance that an arena whose spawns are all fair has one flagged."""


class Played(NamedTuple):
    """`script` is the one that took a seat, and `script_won` whether it won."""

    arena: str
    outcome: Outcome
    script: str | None = None
    script_won: bool = False


class Cause(NamedTuple):
    deaths: int
    credited: int


class Spawn(NamedTuple):
    """`fair` is the wins that an equal share would have given it."""

    at: Cell
    played: int
    wins: int
    fair: float
    flagged: bool


class Figures(NamedTuple):
    """Shares run from 0 to 1, and are None where there is nothing to share out."""

    matches: int
    players: float
    median_seconds: float
    deaths_by: dict[str, int]
    arena_share: float | None
    arena_causes: dict[str, Cause]
    arena_credited: float | None
    catches: dict[str, float]
    """For each match in an arena that features it."""
    from_hiding: float | None
    """Of the kills in arenas that have shadow."""
    hits_per_kill: float | None
    idle: float
    spawns: list[Spawn]
    longest_stuck: float
    stuck_at: Cell | None
    scripts: dict[str, float]


def figures_of(rules: Rules, played: Sequence[Played]) -> Figures:
    """Matches with a script count only toward its own figure."""
    plain = [each for each in played if each.script is None]
    outcomes, arenas = [each.outcome for each in plain], Counter(each.arena for each in plain)
    deaths = [death for outcome in outcomes for death in outcome.deaths]
    by_arena = [death for death in deaths if death.means == Means.ARENA]
    credited = Counter(death.cause for death in by_arena if death.credited)
    shady = [arena for arena in arenas if _has_shadow(rules, arena)]
    stuck = max(outcomes, key=lambda outcome: outcome.stuck)
    return Figures(
        matches=len(outcomes),
        players=statistics.mean(len(outcome.spawns) for outcome in outcomes),
        median_seconds=statistics.median(outcome.seconds for outcome in outcomes),
        deaths_by={means.value: sum(death.means == means for death in deaths) for means in Means},
        arena_share=_mean([death.means == Means.ARENA for death in deaths]),
        arena_causes={
            cause: Cause(count, credited[cause])
            for cause, count in Counter(death.cause for death in by_arena).most_common()
        },
        arena_credited=_mean([death.credited for death in by_arena]),
        catches=_catches(rules, plain, arenas),
        from_hiding=_mean(
            [
                death.from_hiding
                for each in plain
                for death in each.outcome.deaths
                if death.credited and each.arena in shady
            ]
        ),
        hits_per_kill=_mean([death.hits for death in deaths if death.credited]),
        idle=sum(it.idle for it in outcomes) / sum(it.seconds * len(it.spawns) for it in outcomes),
        spawns=spawn_record(outcomes) if len(arenas) == 1 else [],
        longest_stuck=stuck.stuck,
        stuck_at=stuck.stuck_at if len(arenas) == 1 else None,
        scripts={
            script: statistics.fmean(each.script_won for each in played if each.script == script)
            for script in dict.fromkeys(each.script for each in played if each.script)
        },
    )


def spawn_record(outcomes: Sequence[Outcome]) -> list[Spawn]:
    """One is flagged if it wins over 1.5 times its share, and luck can hardly explain that."""
    decided = [outcome for outcome in outcomes if outcome.winners]
    played = Counter(at for outcome in decided for at in outcome.spawns.values())
    wins = Counter(outcome.spawns[seat] for outcome in decided for seat in outcome.winners)
    record = []
    for at, count in sorted(played.items()):
        share = 1 / len(decided[0].spawns)
        unlikely = _at_least(wins[at], count, share) < _BY_LUCK / len(played)
        flagged = unlikely and wins[at] > _UNFAIR * share * count
        record.append(Spawn(at, count, wins[at], share * count, flagged))
    return record


def _at_least(wins: int, played: int, share: float) -> float:
    """The binomial chance of so many wins, or more."""
    chances = [1.0]
    for _ in range(played):
        pairs = zip([*chances, 0.0], [0.0, *chances], strict=True)
        chances = [lost * (1 - share) + won * share for lost, won in pairs]
    return math.fsum(chances[wins:])


def _catches(rules: Rules, played: Sequence[Played], arenas: Counter[str]) -> dict[str, float]:
    caught: Counter[str] = Counter()
    featured: Counter[str] = Counter()
    for arena, matches in arenas.items():
        names = hazards_of(rules, arena)
        featured.update(dict.fromkeys(names.values(), matches))
        for cause, name in names.items():
            caught[name] += sum(it.outcome.catches[cause] for it in played if it.arena == arena)
    return {name: caught[name] / matches for name, matches in sorted(featured.items())}


def _has_shadow(rules: Rules, arena: str) -> bool:
    layout = lay_out(rules.arenas[arena], rules.terrain)
    hiding = {name for name, ground in rules.terrain.grounds.items() if ground.hides}
    shaded = any(rules.things[name].shadow for name, _ in layout.things)
    return shaded or any(not hiding.isdisjoint(row) for row in layout.grounds)


def _mean(values: Sequence[float]) -> float | None:
    return statistics.fmean(values) if values else None
