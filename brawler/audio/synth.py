"""A sound's recipe, to samples."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brawler.audio.schemas import Sound, Voice

RATE = 44_100
Samples = NDArray[np.floating[Any]]

_RELEASE = 0.012
"""Every voice fades over at least this long, or its end would click."""
_HELD_RELEASE = 0.05
_HIGHEST = RATE
"""Hertz. Notes and climbs multiply a pitch without end, and noise costs memory by its pitch."""
_PARTIALS = {
    "sine": ((1, 1, 0),),
    "reed": ((1, 1, 0), (2, 0.5, 0), (3, 0.45, 1), (4, 0.25, 2), (5, 0.25, 3), (7, 0.12, 5)),
    "flute": ((1, 1, 0), (2, 0.22, 0), (3, 0.12, 0), (4, 0.03, 0)),
    "pluck": tuple(
        (n * (1 + 0.0004 * n * n), abs(math.sin(n * 0.55)) / n, 2.2 * n) for n in range(1, 11)
    ),
    "bell": ((1, 1, 0), (2.76, 0.6, 3), (4.07, 0.35, 6), (5.4, 0.3, 9), (8.93, 0.15, 16)),
}
"""Each partial's multiple of the pitch, its strength, and how fast it fades each second."""


def synthesise(sound: Sound, note: float = 1, held: float = 0) -> Samples:
    """Mono, with a peak of 1. `note` multiplies every pitch. A held voice lasts for `held`."""
    pieces = [
        (
            round((voice.start + turn * voice.every) * RATE),
            _voice(voice, note * voice.climb**turn, held),
        )
        for voice in sound.voices
        for turn in range(voice.repeat)
    ]
    mix = np.zeros(max((start + len(piece) for start, piece in pieces), default=1), np.float32)
    for start, piece in pieces:
        mix[start : start + len(piece)] += piece
    return normalised(mix)


def normalised(samples: Samples) -> Samples:
    return samples / np.float32(max(float(np.abs(samples).max(initial=0)), 1e-6))


def resampled(samples: Samples, speed: float) -> Samples:
    """Stereo. Faster is higher."""
    places = np.arange(0, len(samples), speed)
    channels = [np.interp(places, np.arange(len(samples)), channel) for channel in samples.T]
    return np.stack(channels, axis=1).astype(np.float32)


def lay_in_loop(loop: Samples, piece: Samples, start: int) -> None:
    """What runs past the end is added to the start. The piece is no longer than the loop."""
    start %= len(loop)
    fits = min(len(piece), len(loop) - start)
    loop[start : start + fits] += piece[:fits]
    loop[: len(piece) - fits] += piece[fits:]


def _voice(voice: Voice, note: float, held: float) -> Samples:
    length = voice.lasts(held)
    time = np.arange(round(length * RATE), dtype=np.float32) / RATE
    interpolate = np.linspace(0, length, len(voice.pitch))
    pitch = np.exp(np.interp(time, interpolate, np.log(voice.pitch))) * note
    if voice.vibrato:
        pitch *= 1 + voice.vibrato * np.minimum(1, time * 4) * np.sin(time * 36)
    pitch = np.minimum(pitch, _HIGHEST)
    wave = _noise(pitch) if voice.wave == "noise" else _tone(voice.wave, pitch, time)
    rise = np.minimum(1, time / max(voice.attack, 1e-3))
    release = 0.12 if voice.wave == "flute" else _HELD_RELEASE if voice.holds else _RELEASE
    fall = np.minimum(1, (length - time) / release)
    shaped: Samples = wave * rise * fall * (1 - time / length) ** voice.decay * voice.volume
    return shaped.astype(np.float32)


def _tone(wave: str, pitch: Samples, time: Samples) -> Samples:
    breath: Samples | float = 0
    if wave == "flute":  # It scoops up to the note, and the vibrato comes in late.
        pitch = pitch * (
            1 - 0.04 * np.exp(-time * 22) + 0.009 * np.minimum(1, time * 1.5) * np.sin(time * 33)
        )
        breath = _noise(pitch * 3) * (0.08 + 0.3 * np.exp(-time * 14))
    phase = (np.cumsum(pitch) * math.tau / RATE).astype(np.float32)
    tone = np.zeros_like(time)
    for multiple, strength, fade in _PARTIALS[wave]:
        if multiple * pitch.max() < RATE / 2:
            tone += np.sin(phase * multiple) * strength * np.exp(-time * fade)
    return normalised(tone) + breath


def _noise(pitch: Samples) -> Samples:
    """A band of noise that follows the pitch: a smooth random line, on a carrier."""
    phase = np.cumsum(pitch) / RATE
    points = np.random.default_rng(len(pitch)).uniform(-1, 1, int(phase[-1] * 1.4) + 2)
    line = np.interp(phase * 1.4, np.arange(len(points)), points)
    return (line * np.sin(phase * math.tau)).astype(np.float32)
