"""A tune's notes, to samples."""

from collections.abc import Mapping

import numpy as np

from brawler.audio.schemas import Sound, Tune
from brawler.audio.synth import RATE, Samples, synthesise

_RING_OUT, _DRIVE = 2.5, 1.6
_ECHOES = ((0.071, 0.2), (0.163, 0.15), (0.277, 0.1), (0.431, 0.06))
"""Seconds and strength. Each comes from the other side, which gives the tune a room."""


def perform(tune: Tune, instruments: Mapping[str, Sound]) -> Samples:
    """Stereo. What rings past the end of a loop is laid over its start, so the join is seamless."""
    length = round((tune.steps * tune.step + (0 if tune.loops else _RING_OUT)) * RATE)
    mix = np.zeros((length, 2), np.float32)
    for track in tune.tracks.values():
        instrument = instruments[track.instrument]
        balance = (
            np.array([min(1, 1 - track.pan), min(1, 1 + track.pan)], np.float32) * track.volume
        )
        played: dict[tuple[int, int], Samples] = {}
        for step, degree, held in track.played(tune.steps):
            if (degree, held) not in played:
                octave, place = divmod(degree, len(tune.scale))
                hertz = tune.root * 2 ** (track.octave + octave + tune.scale[place] / 12)
                played[degree, held] = (
                    synthesise(instrument, hertz, held * tune.step)[:length, None] * balance
                )
            accent = 1 if step % 4 == 0 else 0.78
            note, start = played[degree, held] * np.float32(accent), round(step * tune.step * RATE)
            fits = min(len(note), length - start)
            mix[start : start + fits] += note[:fits]
            mix[: len(note) - fits] += note[fits:]
    # In place from here on: each copy of a tune is over 10 MB, which the heap would keep.
    for dry, far_side in ((mix[:, 0].copy(), mix[:, 1]), (mix[:, 1].copy(), mix[:, 0])):
        for delay, strength in _ECHOES:
            echo = np.roll(dry, round(delay * RATE))
            far_side += np.multiply(echo, strength, out=echo)
    # Rounding off the drums' peaks lets the whole be louder.
    mix *= np.float32(_DRIVE / max(float(mix.max()), -float(mix.min()), 1e-6))
    np.tanh(mix, out=mix)
    mix /= np.float32(np.tanh(_DRIVE))
    return mix
