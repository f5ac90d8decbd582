"""Iai's keys in modes.yaml."""

from typing import Annotated

from brawler.datafile.schema import Id, Range
from brawler.rules.field_types import Few, Interval, Radius, Span, StatusId
from brawler.rules.modes import TIME, Option, TargetRules

CUT = "iai"


class IaiRules(TargetRules):
    target: Annotated[int, Range(1, 99, "points")]
    first: Annotated[int, Range(0, 9, "points")]
    """For the bout's first cut, beside the one point that any cut earns."""
    wait: Span
    """Seconds until the bell."""
    false_every: Span
    false_signals: Annotated[tuple[Id, ...], Few]
    """Their looks."""
    window: Interval
    """From the bell to the next bout."""
    circle: Radius
    foul: StatusId
    """Whoever draws too soon has this, and no cut, for the rest of the bout."""

    options = (Option("target", "Points to win", (3, 5, 7, 10, 15)), TIME)
    landmarks = ("centre",)
    causes = (CUT,)
