"""How numbers, words and points are stored in a replay, with the limits that keep it safe."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

from brawler.protocol.units import MOST_SEATS, Vec

SCALE = 256
"""Every real number is stored as a whole number of 256ths."""

Word = Annotated[str, Field(max_length=200)]
Words = Annotated[tuple[Word, ...], Field(max_length=200)]
Tint = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Id = Annotated[int, Field(gt=-(2**40), lt=2**40)]
Place = Annotated[int, Field(ge=-200 * SCALE, le=200 * SCALE)]
Way = Annotated[int, Field(ge=-SCALE, le=SCALE)]
Share = Annotated[int, Field(ge=0, le=SCALE)]
Reach = Annotated[int, Field(ge=0, le=60 * SCALE)]
Amount = Annotated[int, Field(ge=0, le=10**18 * SCALE)]


def whole(number: float) -> int:
    return round(number * SCALE)


def pair(at: Vec) -> tuple[int, int]:
    return round(at.real * SCALE), round(at.imag * SCALE)


def vec(x: int, y: int) -> Vec:
    return complex(x, y) / SCALE


def checker(kind: Any) -> TypeAdapter[Any]:
    """It is built on first use, since most evenings open no replay file."""
    return TypeAdapter(kind, config=ConfigDict(defer_build=True))
