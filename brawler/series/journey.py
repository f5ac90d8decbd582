"""A journey is played in legs, each a match: a visit to a region, or the defence of a village."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from brawler.match.headless import MatchStats, play_out
from brawler.modes.heroes.rules import VILLAGE
from brawler.protocol.journey import JourneySave
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import ticks
from brawler.rules.root import Rules

LONGEST = 4 * 3600
"""The seconds after which bots are taken to be lost."""


class JourneyStats(NamedTuple):
    """`whole` adds up the `legs`. Its winners are everyone, if they came to the ending."""

    whole: MatchStats
    legs: list[MatchStats]


def leg_setup(base: MatchSetup, save: JourneySave) -> MatchSetup:
    """`base` is a setup of the journey's own mode."""
    if not save.defending:
        return replace(base, journey=save)
    seats = tuple(replace(seat, patches=(*seat.patches, *save.powers)) for seat in base.seats)
    return replace(base, journey=save, mode=VILLAGE, seats=seats)


def play_journey(rules: Rules, base: MatchSetup) -> JourneyStats:
    """Between bots, to the ending. Each leg takes a seed of its own."""
    save, legs = base.journey or JourneySave(), list[MatchStats]()
    while not legs or not (save.ending or save.ticks >= ticks(LONGEST)):
        setup = replace(leg_setup(base, save), seed=base.seed * 1000 + len(legs))
        legs.append(play_out(rules, setup, ticks(LONGEST) - save.ticks))
        if (onward := legs[-1].result.onward) is None:
            break
        save = onward
    return JourneyStats(_added_up(base, legs, won=save.ending), legs)


def _added_up(base: MatchSetup, legs: list[MatchStats], *, won: bool) -> MatchStats:
    results = [leg.result for leg in legs]
    standings = tuple(
        rows[-1]._replace(
            kills=sum(row.kills for row in rows),
            deaths=sum(row.deaths for row in rows),
            damage=sum(row.damage for row in rows),
        )
        for rows in zip(*(result.standings for result in results if result.standings), strict=True)
    )
    result = results[-1]._replace(
        ticks=sum(result.ticks for result in results),
        winners=tuple(row.seat for row in standings) if won else (),
        standings=standings,
        defeat=not won,
        waves=None,
    )
    return legs[-1]._replace(
        seed=base.seed,
        result=result,
        mode=legs[0].mode,
        events=sum((leg.events for leg in legs), Counter()),
        topics=sum((leg.topics for leg in legs), Counter()),
        deaths_by=sum((leg.deaths_by for leg in legs), Counter()),
    )
