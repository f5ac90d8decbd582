"""How a mode's matches go: how long they are, how they end, and whether playing its goal pays."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from brawler.match.match import Match
from brawler.protocol.events.match import Died
from brawler.protocol.means import Means
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import TICK_RATE, ticks
from brawler.rules.root import Rules

BRAWLER = "(brawler)"
"""The skill of the bots that ignore the goal."""


class Outcome(NamedTuple):
    seconds: float
    by_the_clock: bool
    """Its time ran out, or where there is no score, the closing arena dealt the last death."""
    brawlers_won: bool
    is_draw: bool


class ModeFigures(NamedTuple):
    """Shares are from 0 to 1."""

    median_seconds: float
    ended_by_goal: float
    goal_beats_brawl: float | None


def with_brawlers(rules: Rules, skill: str) -> Rules:
    brawler = rules.bots[skill].model_copy(update={"plays_the_goal": False})
    return rules.changed(bots=rules.bots | {BRAWLER: brawler})


def fixture(rules: Rules, mode: str, players: int, skill: str, seed: int) -> MatchSetup:
    """The seed deals the classes."""
    classes = list(rules.classes)
    Rng.seeded(f"cast {mode} {seed}").shuffle(classes)
    seats = (
        SeatSetup(seat=seat, class_id=classes[seat % len(classes)], skill=skill)
        for seat in range(players)
    )
    return MatchSetup(seats=tuple(seats), seed=seed, mode=mode)


def against_brawlers(rules: Rules, setup: MatchSetup) -> MatchSetup:
    """Every other seat only brawls. Where there are two teams, those seats are one of them."""
    in_teams, seats = rules.modes[setup.mode or ""].two_teams, []
    for seat in setup.seats:
        half = (seat.seat + setup.seed) % 2
        team = 1 + seat.seat % 2 if in_teams else None
        seats.append(replace(seat, skill=BRAWLER if half else seat.skill, team=team))
    return replace(setup, seats=tuple(seats))


def play(rules: Rules, setup: MatchSetup) -> Outcome:
    match, last_means = Match(rules, setup), ""
    while (result := match.result) is None:
        last_means = next((it.means for it in match.step() if isinstance(it, Died)), last_means)
    brawlers = {seat.seat for seat in setup.seats if seat.skill == BRAWLER}
    seconds = (result.ticks - ticks(match.rules.match.countdown)) / TICK_RATE
    has_score = result.standings[0].score is not None
    by_the_clock = match.frame().clock == 0 if has_score else last_means == Means.CLOSING
    return Outcome(
        seconds, by_the_clock, not brawlers.isdisjoint(result.winners), not result.winners
    )


def figures_of(usual: Sequence[Outcome], mixed: Sequence[Outcome]) -> ModeFigures:
    won = [not (each.brawlers_won or each.is_draw) for each in mixed]
    return ModeFigures(
        median(each.seconds for each in usual),
        [each.by_the_clock for each in usual].count(False) / len(usual),
        won.count(True) / len(won) if won else None,
    )
