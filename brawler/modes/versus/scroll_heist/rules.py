"""Scroll Heist's keys in modes.yaml."""

from typing import Annotated

from brawler.datafile.schema import Range
from brawler.modes.two_teams import HOMES, OUTNUMBERED
from brawler.rules.field_types import Interval, Moment, Radius, Speed, StatusId, Tiles
from brawler.rules.modes import TIME, Option, TargetRules


class ScrollHeistRules(TargetRules):
    target: Annotated[int, Range(1, 99, "scrolls")]
    reach: Radius
    stand: Radius
    status: StatusId
    """Its carrier has this."""
    pass_speed: Speed
    pass_range: Tiles
    fumble: Moment
    """How long whoever let go of it cannot take it again."""
    returns_after: Interval
    """On the ground. Its owners can also send it home by a touch."""

    options = (Option("target", "Scrolls to win", (1, 2, 3, 5, 7)), TIME)
    fewest, two_teams = 4, True
    landmarks = HOMES
    roles = (OUTNUMBERED,)
