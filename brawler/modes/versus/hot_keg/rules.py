"""Hot Keg's keys in modes.yaml."""

from typing import Annotated

from brawler.datafile.schema import Range
from brawler.rules.field_types import Moment, Radius, Span, Statuses, StatusId, ThingId
from brawler.rules.modes import TIME, Option, TargetRules

KEG = "hot_keg"


class HotKegRules(TargetRules):
    lives: Annotated[int, Range(1, 99)]
    fuse: Span
    """Seconds."""
    lull: Moment
    """From a bang to the next keg."""
    touch: Radius
    """From centre to centre. A cut passes it too."""
    settles: Moment
    """How long it stays with someone, at the least."""
    fighters_a_keg: Annotated[int, Range(2, 8)]
    status: StatusId
    """Its bearer has this."""
    refused: Statuses
    """For a bearer who runs into a parry."""
    blast: ThingId

    options = (Option("lives", "Lives", (1, 2, 3, 4, 5)), TIME)
    roles = ("keg_bearer",)
    causes = (KEG,)
