"""The kinds of number and of reference that many schemas share."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from brawler.datafile.schema import Id, Range, Record, one_of
from brawler.protocol.rng import Rng

Moment = Annotated[float, Range(0, 5, "seconds")]
Seconds = Annotated[float, Range(0, 600, "seconds")]
Interval = Annotated[float, Range(0.05, 600, "seconds")]
Tiles = Annotated[float, Range(0, 40, "tiles")]
Radius = Annotated[float, Range(0.05, 12, "tiles")]
Speed = Annotated[float, Range(0.1, 60, "tiles per second")]
Points = Annotated[float, Range(0, 10_000, "health points")]
Health = Annotated[float, Range(1, 10_000, "health points")]
Spirit = Annotated[float, Range(0, 100, "percent of a full spirit meter")]
Degrees = Annotated[float, Range(0, 360, "degrees")]
Factor = Annotated[float, Range(0, 10, "times")]
Fraction = Annotated[float, Range(0, 1, "fraction")]
Gold = Annotated[int, Range(0, 100_000, "gold")]
Line = Annotated[str, Field(max_length=200)]

AbilityId = Annotated[Id, one_of("ability")]
PatchId = Annotated[Id, one_of("patch")]
GroundId = Annotated[Id, one_of("ground")]
PowerupId = Annotated[Id, one_of("powerup")]
EnemyId = Annotated[Id, one_of("enemy")]
StatusId = Annotated[Id, one_of("status")]
StrikeId = Annotated[Id, one_of("strike")]
ThingId = Annotated[Id, one_of("thing")]


Few = Field(max_length=64)
"""For a collection that a match goes through again and again."""
Statuses = Annotated[dict[StatusId, Seconds], Few]


class Span(Record):
    """A number that is drawn afresh each time."""

    least: Annotated[float, Range(0, 600)]
    most: Annotated[float, Range(0, 600)]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError(f"least ({self.least:g}) is more than most ({self.most:g}).")
        return self

    def roll(self, rng: Rng) -> float:
        return rng.uniform(self.least, self.most)
