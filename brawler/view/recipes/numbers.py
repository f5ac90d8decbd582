"""The kinds of number that recipes are written in."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from brawler.datafile.schema import Range

Number = Annotated[float, Range(-10_000, 10_000)]
Size = Annotated[float, Range(0, 2000, "stage units")]
Share = Annotated[float, Range(0, 1, "fraction")]
Lasting = Annotated[float, Range(0, 3600, "seconds")]
Words = Annotated[str, Field(max_length=200)]
Few = Field(max_length=32)
"""For a list or a mapping, each of whose entries costs time in every picture or bake."""
_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Keys = Annotated[tuple[Number, ...], _OneOrMore, Field(max_length=120)]
"""Evenly spaced through a pose, or drawn from between the first and the last for a particle."""
