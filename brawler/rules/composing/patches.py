"""patches.yaml, mutators.yaml and charms.yaml: bundles laid on a fighter, a seat or everyone."""

from typing import Annotated, Any

from brawler.datafile.schema import Id, Name, Range, one_of
from brawler.rules.composing.traits import Traits
from brawler.rules.field_types import Few

MOST_LAID = 64
"""Different patches on one bearer, one seat or everyone."""
LEADER, LAST = "leader", "last"
"""The roles that every mode has. Nobody has either while all are level."""

MutatorId = Annotated[Id, one_of("mutator")]


class Patch(Traits):
    name: Name
    about: str = ""
    icon: Id = "patch"
    """The SVG in assets/icons."""
    mark: Id | None = None
    """The SVG in assets/marks that its bearers wear, while it is laid on everyone."""
    role: Annotated[Id, one_of("role")] | None = None
    """It counts only while its bearer is the `leader`, is `last`, or has a role of the mode's."""
    most: Annotated[int, Range(1, 99, "stacks")] = 8
    rules: dict[str, Any] = {}
    """Changes to the other files, by file name. They count while it is laid on everyone."""


class Mutator(Patch):
    """A patch that is chosen before a match, and laid on everyone for all of it."""

    versus_only: bool = False
    contradicts: Annotated[dict[MutatorId, str], Few] = {}
    """Those that it cannot be played with, each with why. Only one of the two need say so."""


class Charm(Patch):
    """A patch that a trailing player drafts between rounds, and keeps for the series."""

    most: Annotated[int, Range(1, 99, "stacks")] = 3
    weight: Annotated[float, Range(0, 100)] = 1
    """How often it is offered, against the others. 0 is never."""
