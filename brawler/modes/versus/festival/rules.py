"""Festival's keys in modes.yaml."""

from typing import Annotated

from brawler.datafile.schema import Id, Range, one_of
from brawler.rules.field_types import Fraction, Interval, Moment, Radius, Seconds, Statuses
from brawler.rules.modes import TIME, Option, TargetRules

Score = Annotated[int, Range(0, 99, "points")]


class FestivalRules(TargetRules):
    target: Annotated[int, Range(1, 999, "points")]
    kill: Score
    """For cutting down a player."""
    pose: Score
    """For standing in a ring at the drum."""
    blunder: Score
    """Lost for cutting down a dancer."""
    unmasked: Seconds
    shame: Statuses
    """For whoever is unmasked."""
    costume: Annotated[Id, one_of("fighter")]
    """The champion that everyone plays."""
    dancers: Annotated[int, Range(1, 24)]
    dancers_a_player: Annotated[int, Range(0, 3)]
    """More, for each player."""
    arrival: Seconds
    """Between two dancers who come to fill the crowd. If it thins, cutting at random pays."""
    drum_every: Interval
    warning: Moment
    stillness: Moment
    """How long the dancers hold their pose."""
    rings: Annotated[int, Range(1, 6)]
    radius: Radius
    devout: Fraction
    """The dancers who make for a ring."""
    clumsy: Fraction
    """Those who are late to stop, so that a late player is not certain to be one."""

    options = (Option("target", "Points to win", (5, 8, 10, 15, 20)), TIME)
    landmarks = ("centre",)
