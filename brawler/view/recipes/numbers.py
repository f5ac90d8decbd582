"""The kinds of number that recipes are written in."""

from typing import Annotated

from pydantic import BeforeValidator

from brawler.datafile.schema import Range

Number = Annotated[float, Range(-10_000, 10_000)]
Size = Annotated[float, Range(0, 2000, "stage units")]
Share = Annotated[float, Range(0, 1, "fraction")]
Lasting = Annotated[float, Range(0, 3600, "seconds")]
_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Keys = Annotated[tuple[Number, ...], _OneOrMore]
"""Evenly spaced through a pose, or drawn from between the first and the last for a particle."""
