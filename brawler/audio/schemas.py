"""The schemas of assets/sounds and assets/music."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice, pairwise
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from brawler.datafile.assets import Assets
from brawler.datafile.catalogue import Catalogue
from brawler.datafile.schema import Id, Range, Record, one_of

SUFFIXES = (".ogg", ".wav", ".flac", ".mp3")
"""Of a recording."""
LONGEST_SOUND, LONGEST_TUNE = 60, 300
MOST_VOICED_IN_A_SOUND, MOST_VOICED_IN_A_TUNE = 60, 900
"""Seconds of every voice that must be synthesised, which is what takes the time."""
_MOST_MIXED = 20_000
"""Seconds of every note that a tune plays."""

Share = Annotated[float, Range(0, 1, "fraction")]
Seconds = Annotated[float, Range(0, 8, "seconds")]
Pitches = Annotated[
    tuple[Annotated[float, Range(0.1, 16_000, "hertz")], ...],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    Field(min_length=1, max_length=120),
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
    vibrato: Annotated[float, Range(0, 0.2, "fraction of its pitch")] = 0
    holds: bool = False
    """In a tune it sounds for as long as its note is held. A flute always does."""

    @property
    def is_held(self) -> bool:
        return self.holds or self.wave == "flute"

    def lasts(self, held: float) -> float:
        return max(self.length, held) if self.is_held else self.length


class Sound(Record):
    voices: Annotated[tuple[Voice, ...], Field(max_length=32)] = ()
    """Without any, the event is silent."""
    volume: Share = 0.6
    vary: Annotated[float, Range(0, 0.3, "fraction of its pitch")] = 0.06
    warning: bool = False
    """It has channels of its own, so that nothing drowns it."""
    gap: Seconds = 0.045
    """It is not played again any sooner."""

    def seconds(self, held: float = 0) -> float:
        ends = (v.start + (v.repeat - 1) * v.every + v.lasts(held) for v in self.voices)
        return max(ends, default=0)

    def voiced(self, held: float = 0) -> float:
        return sum(voice.lasts(held) * voice.repeat for voice in self.voices)

    @model_validator(mode="after")
    def _affordable(self) -> Self:
        _within(self.seconds(), LONGEST_SOUND, "it lasts")
        _within(self.voiced(), MOST_VOICED_IN_A_SOUND, "its voices and their repeats add up to")
        return self


def _within(seconds: float, most: float, what: str) -> None:
    if seconds > most:
        raise ValueError(f"{what} {seconds:.0f} seconds. The most is {most}.")


def _notes(text: str) -> str:
    for token in text.replace("|", " ").split():
        if not re.fullmatch(r"[.~]|-?[12]?\d", token):
            raise ValueError(f"'{token}' is not a step. Use a degree, '.' to rest or '~' to hold.")
    return text


class Track(Record):
    instrument: Annotated[Id, one_of("instrument")]
    notes: Annotated[str, Field(max_length=10_000), AfterValidator(_notes)]
    """Degrees of the scale, one for each step. It repeats to fill the tune."""
    octave: Annotated[int, Range(-4, 3)] = 0
    volume: Share = 1
    pan: Annotated[float, Range(-1, 1)] = 0
    sections: Annotated[tuple[Annotated[int, Range(1, 512)], ...], Field(max_length=512)] = ()
    """Those in which it plays, counted from 1. Without any, it plays in all."""

    def played(self, steps: int) -> Iterator[tuple[int, int, int]]:
        """Each note's step, its degree, and the steps for which it is held."""
        tokens = list(islice(cycle(self.notes.replace("|", " ").split()), steps))
        starts = [step for step, token in enumerate(tokens) if token != "~"]
        for step, following in pairwise([*starts, len(tokens)]):
            if tokens[step] != ".":
                yield step, int(tokens[step]), following - step


class Tune(Record):
    step: Annotated[float, Range(0.05, 1, "seconds")]
    steps: Annotated[int, Range(1, 512)]
    root: Annotated[float, Range(50, 1000, "hertz")]
    scale: Annotated[tuple[Annotated[int, Range(0, 11, "semitones")], ...], Field(min_length=1)]
    loops: bool = True
    section: Annotated[int, Range(1, 512, "steps")] = 512
    beat: Annotated[int, Range(1, 32, "steps from one accent to the next")] = 4
    swing: Annotated[float, Range(0, 0.5, "of a step, by which every other one is late")] = 0
    suits: Annotated[tuple[Id, ...], Field(max_length=200)] = ()
    """The themes whose fights take it before other tunes."""
    tracks: Annotated[dict[Id, Track], Field(max_length=32)]

    def played(self, track: Track) -> Iterator[tuple[int, int, int]]:
        """The track's notes, without those of the sections that it sits out."""
        for note in track.played(self.steps):
            if not track.sections or note[0] // self.section + 1 in track.sections:
                yield note

    @model_validator(mode="after")
    def _affordable(self, info: ValidationInfo) -> Self:
        _within(self.step * self.steps, LONGEST_TUNE, "it lasts")
        voiced = mixed = 0.0
        for track in self.tracks.values() if info.context else ():
            instrument: Sound = (info.context or {})["instrument"][track.instrument]
            notes = Counter((degree, held) for _, degree, held in self.played(track))
            for (_, held), times in notes.items():
                # A voice costs something to start, however short it is.
                starts = sum(voice.repeat for voice in instrument.voices) * 0.05
                voiced += instrument.voiced(held * self.step) + starts
                mixed += instrument.seconds(held * self.step) * times
        _within(voiced, MOST_VOICED_IN_A_TUNE, "the voices of its different notes add up to")
        _within(mixed, _MOST_MIXED, "its notes add up to")
        return self


class _Sounds(Record):
    sounds: dict[str, Sound]


class _Music(Record):
    music: dict[Id, Tune]


class SoundData(NamedTuple):
    sounds: dict[str, Sound]
    music: dict[str, Tune]


def read_sounds(assets: Assets) -> dict[str, Sound]:
    """A recording needs no recipe, and is given a plain one."""
    recorded = dict.fromkeys(assets.stems("sounds", *SUFFIXES), Sound())
    return recorded | Catalogue(assets, "sounds").read(_Sounds).sounds


def read_music(assets: Assets, sounds: Mapping[str, Sound]) -> dict[str, Tune]:
    return Catalogue(assets, "music").read(_Music, {"instrument": sounds}).music


def read_recipes(assets: Assets) -> SoundData:
    """A fault is reported to `assets`, and costs only the part that holds it."""
    sounds = read_sounds(assets)
    return SoundData(sounds, read_music(assets, sounds))
