"""The schemas of assets/sounds and assets/music."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from brawler.datafile.assets import Assets
from brawler.datafile.schema import Id, Range, Record, one_of
from brawler.datafile.validation import validate

Share = Annotated[float, Range(0, 1, "fraction")]
Seconds = Annotated[float, Range(0, 8, "seconds")]
Pitches = Annotated[
    tuple[Annotated[float, Range(0.1, 16_000, "hertz")], ...],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    Field(min_length=1),
]


class Voice(Record):
    wave: Literal["sine", "reed", "pluck", "bell", "flute", "noise"]
    pitch: Pitches
    """It glides through these. In an instrument they are multiples of the note."""
    length: Annotated[float, Range(0.005, 8, "seconds")]
    start: Seconds = 0
    attack: Seconds = 0.003
    decay: Annotated[float, Range(0, 20)] = 3
    """How steeply it dies away. At 0 it holds until its end."""
    volume: Share = 1
    repeat: Annotated[int, Range(1, 30)] = 1
    every: Seconds = 0.08
    climb: Annotated[float, Range(0.25, 4, "times the pitch, at each repeat")] = 1


class Sound(Record):
    voices: tuple[Voice, ...] = ()
    """Without any, the event is silent."""
    volume: Share = 0.6
    vary: Annotated[float, Range(0, 0.3, "fraction of its pitch")] = 0.06
    warning: bool = False
    """It has channels of its own, so that nothing drowns it."""


def _notes(text: str) -> str:
    for token in text.replace("|", " ").split():
        if not re.fullmatch(r"[.~]|-?[12]?\d", token):
            raise ValueError(f"'{token}' is not a step. Use a degree, '.' to rest or '~' to hold.")
    return text


class Track(Record):
    instrument: Annotated[Id, one_of("instrument")]
    notes: Annotated[str, AfterValidator(_notes)]
    """Degrees of the scale, one for each step. It repeats to fill the tune."""
    octave: Annotated[int, Range(-4, 3)] = 0
    volume: Share = 1
    pan: Annotated[float, Range(-1, 1)] = 0


class Tune(Record):
    step: Annotated[float, Range(0.05, 1, "seconds")]
    steps: Annotated[int, Range(1, 512)]
    root: Annotated[float, Range(50, 1000, "hertz")]
    scale: Annotated[tuple[Annotated[int, Range(0, 11, "semitones")], ...], Field(min_length=1)]
    loops: bool = True
    tracks: dict[Id, Track]


class _Sounds(Record):
    sounds: dict[str, Sound]


class _Music(Record):
    music: dict[Id, Tune]


class SoundData(NamedTuple):
    sounds: dict[str, Sound]
    music: dict[str, Tune]


def read_recipes(assets: Assets) -> SoundData:
    """Raises DataError."""
    sounds = validate(assets.catalogue("sounds"), _Sounds).sounds
    return SoundData(
        sounds, validate(assets.catalogue("music"), _Music, {"instrument": sounds}).music
    )
