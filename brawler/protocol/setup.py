"""Who plays what and where, and how it came out."""

from dataclasses import dataclass
from typing import NamedTuple

from brawler.protocol.journey import JourneySave
from brawler.protocol.units import MOST_SEATS
from brawler.protocol.village import RunSave


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatSetup:
    """A seat with a `skill` is played by a bot. A seat without a `team` fights alone."""

    seat: int
    class_id: str
    skill: str | None = None
    team: int | None = None
    health: float = 1.0
    """A handicap, which multiplies the class's health."""
    experience: int | None = None
    """From a profile, for the village. A guest has none."""
    patches: tuple[str, ...] = ()
    """Laid on it for the whole match. A repeated one stacks."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchSetup:
    """Without a `mode` or an `arena`, the rules choose. `practice` is the dojo: it never ends."""

    seats: tuple[SeatSetup, ...]
    seed: int = 0
    mode: str | None = None
    arena: str | None = None
    practice: bool = False
    dawn: RunSave | None = None
    """The village run to go on with."""
    mutators: tuple[str, ...] | None = None
    """Without any named, those that the rules switch on. A repeated one stacks."""
    limits: tuple[tuple[str, float], ...] = ()
    """Lower numbers of the rules, each by its path, as in `("modes.deathmatch.time", 40)`."""
    journey: JourneySave | None = None
    """The journey to go on with."""


class SetupError(ValueError):
    """The setup names something that the rules lack, or cannot make a match."""


class Standing(NamedTuple):
    """`place` counts from 1, and is shared by those who tie."""

    seat: int
    class_id: str
    place: int
    kills: int
    deaths: int
    damage: int
    score: int | None
    """In a mode that keeps one, the team's."""


class Result(NamedTuple):
    """`winners` holds seats, and is empty for a draw. `standings` are in seat order."""

    ticks: int
    winners: tuple[int, ...]
    standings: tuple[Standing, ...]
    defeat: bool = False
    """The seats fought together, and lost."""
    waves: int | None = None
    """In the village, how many were beaten."""
    onward: JourneySave | None = None
    """On a journey, what its next leg begins from."""


def lone_team(seat: int) -> int:
    """Negative, so that a lone fighter never shares a number with a chosen team."""
    return seat - MOST_SEATS
