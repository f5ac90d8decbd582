"""An ambience's washes and patter, to a loop."""

import math
from collections.abc import Callable

import numpy as np

from brawler.audio.ambience import Ambience, Patter, Wash
from brawler.audio.synth import RATE, Samples, lay_in_loop, resampled

_SECONDS = 16
_LENGTH, _PIECE = _SECONDS * RATE, RATE
_LOUDNESS, _MOST_DRIVE = 0.4, 1.8
_NOISE = 0.25
"""A wash's mean strength, at which its peaks match those of a patter."""
_SPEEDS = (0.88, 0.94, 1, 1.06, 1.13)


def weave(ambience: Ambience, samples_of: Callable[[str], Samples | None]) -> Samples:
    """Stereo, and without a join. Every bed is about as loud, before its `volume`."""
    mix, rng = np.zeros((_LENGTH, 2), np.float32), np.random.default_rng(0)
    for wash in ambience.washes.values():
        _pour(mix, wash, rng)
    for name, patter in ambience.patter.items():
        if (samples := samples_of(name)) is not None:
            _scatter(mix, samples, patter, rng)
    strength, peak = float(mix.std()), float(np.abs(mix).max())
    mix *= np.float32(min(_LOUDNESS / max(strength, 1e-6), _MOST_DRIVE / max(peak, 1e-6)))
    np.tanh(mix, out=mix)
    return mix


def _pour(mix: Samples, wash: Wash, rng: np.random.Generator) -> None:
    """In overlapping pieces, each made from its spectrum. The band's octaves are equally strong."""
    hertz = np.arange(1, _PIECE // 2 + 2, dtype=np.float32) * (RATE / _PIECE)
    shape = 1 / (np.sqrt(hertz) * (1 + (hertz / wash.high) ** 4 + (wash.low / hertz) ** 4))
    shape /= shape.max()
    places = np.arange(_PIECE, dtype=np.float32)
    window = np.sin(places * (math.pi / _PIECE)) * (_NOISE * wash.volume)
    for start in range(0, _LENGTH, _PIECE // 2):
        turn = (start + places) * (math.tau / _LENGTH)
        for side in (0, 1):
            spectrum = rng.standard_normal(2 * len(hertz), np.float32).view(np.complex64)
            noise = np.fft.irfft(spectrum * shape)
            piece = noise * window * _swells(wash, turn, side) / noise.std()
            lay_in_loop(mix[:, side], piece, start)


def _swells(wash: Wash, turn: Samples, side: int) -> Samples:
    """They come unevenly, and reach one ear a little before the other."""
    phase = wash.swells * turn + 0.8 * np.sin(turn) - math.tau * wash.lag + 0.5 * side
    swells: Samples = 1 - wash.depth * (1 - np.square(0.5 + 0.5 * np.sin(phase)))
    return swells


def _scatter(mix: Samples, samples: Samples, patter: Patter, rng: np.random.Generator) -> None:
    takes = [resampled(samples, speed)[:_LENGTH] for speed in ((1,) if patter.steady else _SPEEDS)]
    times, home = max(1, round(patter.rate * _SECONDS)), rng.uniform(-0.5, 0.5)
    for turn in range(times):
        late, pan, strength = rng.random(), rng.uniform(-0.8, 0.8), rng.uniform(0.3, 1)
        if patter.steady:
            late, pan, strength = 0.5, home, 0.7 + 0.3 * strength
        balance = np.array([min(1, 1 - pan), min(1, 1 + pan)], np.float32)
        take = takes[rng.integers(len(takes))] * (balance * np.float32(strength * patter.volume))
        lay_in_loop(mix, take, int((turn + late) / times * _LENGTH))
