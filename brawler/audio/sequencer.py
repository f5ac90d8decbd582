"""A tune's notes, to samples."""

from collections.abc import Mapping

import numpy as np

from brawler.audio.schemas import Sound, Track, Tune
from brawler.audio.synth import RATE, Samples, lay_in_loop, synthesise

_RING_OUT, _DRIVE = 2.5, 1.6
_ECHOES = ((0.071, 0.2), (0.163, 0.15), (0.277, 0.1), (0.431, 0.06))
"""Seconds and strength. Each comes from the other side, which gives the tune a room."""
_BLOCK = 1 << 16


def perform(tune: Tune, instruments: Mapping[str, Sound], section: int = 0) -> Samples:
    """Stereo. What rings past the end of a loop is laid over its start, so the join is seamless.

    A loop begins at `section`, counted from 0 and round again.
    """
    length = round((tune.steps * tune.step + (0 if tune.loops else _RING_OUT)) * RATE)
    openings = range(0, tune.steps, tune.section) if tune.loops else range(1)
    mix = np.zeros((length, 2), np.float32)
    for track in tune.tracks.values():
        _play(mix, tune, track, instruments[track.instrument], openings[section % len(openings)])
    # In place from here on: each copy of a tune is over 10 MB.
    _echo(mix)
    # Rounding off the drums' peaks lets the whole be louder.
    mix *= np.float32(_DRIVE / max(float(mix.max()), -float(mix.min()), 1e-6))
    np.tanh(mix, out=mix)
    mix /= np.float32(np.tanh(_DRIVE))
    return mix


def _play(mix: Samples, tune: Tune, track: Track, instrument: Sound, opening: int) -> None:
    balance = np.array([min(1, 1 - track.pan), min(1, 1 + track.pan)], np.float32) * track.volume
    holds = any(voice.is_held for voice in instrument.voices)
    starts: dict[tuple[int, int], list[int]] = {}
    for step, degree, held in tune.played(track):
        starts.setdefault((degree, held if holds else 1), []).append(step)
    for (degree, held), steps in starts.items():
        octave, place = divmod(degree, len(tune.scale))
        hertz = tune.root * 2 ** (track.octave + octave + tune.scale[place] / 12)
        alone = synthesise(instrument, hertz, held * tune.step)[: len(mix)]
        accented = np.stack([alone * side for side in balance], axis=1)
        plain = accented * np.float32(0.78)
        for step in steps:
            when = (step - opening) % tune.steps + tune.swing * (step % 2)
            note = plain if step % tune.beat else accented
            lay_in_loop(mix, note, round(when * tune.step * RATE))


def _echo(mix: Samples) -> None:
    """From the end backwards, so that what is echoed is still dry."""
    delays = [(round(seconds * RATE), np.float32(strength)) for seconds, strength in _ECHOES]
    reach = delays[-1][0]
    tail = mix[np.arange(-reach, 0) % len(mix)]
    for start in reversed(range(0, len(mix), _BLOCK)):
        block = mix[start : start + _BLOCK]
        dry = np.concatenate([mix[start - reach : start] if start else tail, block])
        for side in (0, 1):
            far = dry[:, 1 - side].copy()
            block[:, side] += sum(
                far[reach - delay : len(far) - delay] * strength for delay, strength in delays
            )
