"""The schema of assets/ambience: what a place sounds like."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from brawler.audio.schemas import Share, Sound
from brawler.datafile.assets import Assets
from brawler.datafile.catalogue import Catalogue
from brawler.datafile.schema import Id, Range, Record, one_of
from brawler.protocol.frame import Frame

AMBIENT = "ambient."
"""Begins the name of each sound that an ambience may use."""
DEFAULT, NIGHT = "default", "night"
_MOST_AT_ONCE = 30

Ambient = Annotated[Id, one_of("ambient sound")]
Hertz = Annotated[float, Range(20, 16_000, "hertz")]


class Wash(Record):
    """A band of noise that rises and falls: wind, surf, rain, a crowd."""

    low: Hertz
    high: Hertz
    volume: Share = 1
    swells: Annotated[int, Range(1, 400, "times in a loop")] = 2
    depth: Share = 0.4
    """How much of it is gone between swells."""
    lag: Share = 0
    """Of one swell, as the hiss of a wave follows its boom."""


class Patter(Record):
    """A small sound that comes all the time: drips, crickets, a wheel."""

    rate: Annotated[float, Range(0.05, 60, "times a second")]
    volume: Share = 1
    steady: bool = False
    """It keeps time, and stays in one place."""


class Call(Record):
    """A sound that comes now and then, apart from the loop."""

    every: Annotated[float, Range(2, 600, "seconds, on average")]
    volume: Share = 1


class Ambience(Record):
    volume: Share = 0.7
    washes: Annotated[dict[Id, Wash], Field(max_length=8)] = {}
    patter: Annotated[dict[Ambient, Patter], Field(max_length=8)] = {}
    calls: Annotated[dict[Ambient, Call], Field(max_length=8)] = {}

    @model_validator(mode="after")
    def _affordable(self, info: ValidationInfo) -> Self:
        sounds: Mapping[str, Sound] = (info.context or {}).get("ambient sound", {})
        for name, patter in self.patter.items():
            if name in sounds and (at_once := patter.rate * sounds[name].seconds()) > _MOST_AT_ONCE:
                raise ValueError(
                    f"'{name}' would sound {at_once:.0f} times at once. "
                    f"The most is {_MOST_AT_ONCE}."
                )
        return self


class _Ambiences(Record):
    ambience: dict[Id, Ambience]


def read_ambiences(assets: Assets, sounds: Mapping[str, Sound]) -> dict[str, Ambience]:
    """A fault is reported to `assets`, and costs only the part that holds it."""
    known = {
        name.removeprefix(AMBIENT): sound
        for name, sound in sounds.items()
        if name.startswith(AMBIENT)
    }
    return Catalogue(assets, "ambience").read(_Ambiences, {"ambient sound": known}).ambience


def ambience_names(frame: Frame) -> tuple[str, ...]:
    """The names under which its ambience is looked up, the most exact first."""
    theme, lighting = frame.arena.theme, frame.hud.lighting
    moods = (lighting.weather, NIGHT if lighting.dark > 0.5 else "")
    return (*(f"{theme}_{mood}" for mood in moods if mood), theme, DEFAULT)
