"""A whole series between bots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from brawler.match.headless import MatchStats, play_out
from brawler.match.user_bots import UserBot
from brawler.protocol.setup import MatchSetup
from brawler.rules.root import Rules
from brawler.series.draft import Draft
from brawler.series.series import Series
from brawler.sim.match_rules import mutators_for


class SeriesStats(NamedTuple):
    series: Series
    rounds: list[MatchStats]
    points: list[dict[int, int]]
    """After each round, by seat."""


def first_setup(rules: Rules, playlist_id: str | None, base: MatchSetup) -> MatchSetup:
    """Without a playlist, the `base` itself."""
    if playlist_id is None:
        return base
    return Series.begin(rules, playlist_id, base.seed).next_setup(rules, _base(rules, base, 0))


def play_series(
    rules: Rules, playlist_id: str, base: MatchSetup, bots: Sequence[UserBot] = ()
) -> SeriesStats:
    """Each round takes the next seed."""
    series, rounds = Series.begin(rules, playlist_id, base.seed), []
    points = []
    while not series.is_over:
        setup = series.next_setup(rules, _base(rules, base, series.played))
        rounds.append(play_out(rules, setup, bots=bots))
        series.take_result(rules, rounds[-1].result)
        points.append({seat: it.points for seat, it in series.scores.entrants.items()})
        Draft.deal(rules, series).hand_out(series.scores)
    return SeriesStats(series, rounds, points)


def _base(rules: Rules, base: MatchSetup, number: int) -> MatchSetup:
    mutators = mutators_for(rules, replace(base, mode=base.mode or "survival"))
    return replace(base, seed=base.seed + number, mutators=mutators)
