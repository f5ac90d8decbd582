"""enemies.yaml: those whom a mode can send against the players."""

from typing import Annotated, Self

from pydantic import model_validator

from brawler.datafile.schema import Colour, Id, Range, Record, one_of
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.rules.field_types import Factor, Few, Fraction, Gold, Line, PatchId, ThingId


class Phase(Record):
    below: Fraction
    """Of its health."""
    thing: ThingId
    """What it is from then on."""
    says: Line = ""
    """A warning for the players."""


class Enemy(Record):
    """Either a `thing` that hunts, or a `fighter` that a bot steers."""

    thing: ThingId | None = None
    fighter: Annotated[Id, one_of("fighter")] | None = None
    """A class, a champion, or `random` for any class."""
    wits: BotDifficulty | None = None
    health: Annotated[float, Range(0.05, 100, "times")] = 1
    party_health: Annotated[float, Range(0, 100, "times")] = 0
    """With this, its health is so many times the whole party's, and it takes less damage later."""
    attack: Factor = 1
    gold: Gold = 0
    experience: Annotated[float, Range(0, 100_000)] = 0
    tint: Colour | None = None
    colourful: bool = False
    """Each has a colour of its own, which profiles collect."""
    power: PatchId | None = None
    """With this it is a champion, with a bar. Where there is loot, it leaves this patch."""
    phases: Annotated[tuple[Phase, ...], Few] = ()
    """For a `thing`."""

    @model_validator(mode="after")
    def _one_body(self) -> Self:
        if (self.thing is None) == (self.fighter is None):
            raise ValueError("an enemy needs either 'thing' or 'fighter'.")
        if self.fighter and self.phases:
            raise ValueError("only a thing can have 'phases'.")
        if self.fighter and self.wits is None:
            raise ValueError("a fighter needs 'wits'.")
        return self
