"""A user's own sound file, measured before it is decoded. It needs no sound device."""

import wave
from io import BytesIO
from typing import NamedTuple

import numpy as np

from brawler.audio.schemas import LONGEST_SOUND
from brawler.audio.synth import Samples
from brawler.datafile.assets import AssetFile, Assets
from brawler.datafile.problem import Place, Problem

LONGEST_MUSIC = 600
MOST_SAMPLES, MOST_BYTES = 60_000_000, 150_000_000
_RATES = range(4000, 192_001)
_SHORTEST = 16
"""Samples. With fewer, a change of rate could leave none."""


class Recording(NamedTuple):
    """A column of samples for each of one or two channels."""

    samples: Samples
    rate: int


def read_recording(assets: Assets, file: AssetFile, *, whole: bool = True) -> Recording | None:
    """Whatever is wrong with it is reported. Unless it is wanted `whole`, a second is decoded."""
    import soundfile  # Most players have no recordings, and need not wait for it.

    longest = LONGEST_SOUND if file.name.startswith("sounds/") else LONGEST_MUSIC
    try:
        if not file.path.is_file() or file.path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it must be a file of up to {MOST_BYTES / 1e6:g} MB")
        with soundfile.SoundFile(file.path) as opened:
            frames, rate = opened.frames, opened.samplerate
            _check_size(frames, rate, opened.channels, longest)
            samples = opened.read(frames if whole else min(frames, rate), "float32", always_2d=True)
        if len(samples) < _SHORTEST:
            raise ValueError("it is empty")
    except soundfile.LibsndfileError as error:
        cause = f"{error.error_string.rstrip('.')}. Save it as OGG or WAV"
    except (OSError, ValueError) as error:
        cause = str(error)
    else:
        np.nan_to_num(samples, copy=False, posinf=0, neginf=0)
        is_surround = samples.shape[1] > 2
        return Recording(samples.mean(axis=1, keepdims=True) if is_surround else samples, rate)
    assets.report([Problem(Place(str(file.path)), f"cannot be played: {cause}.")])
    return None


def _check_size(frames: int, rate: int, channels: int, longest: int) -> None:
    if rate not in _RATES:
        raise ValueError(f"it has {rate} samples a second. Use {_RATES[0]} to {_RATES[-1]}")
    if frames > longest * rate:
        raise ValueError(f"it lasts {frames / rate:.0f} seconds. The most is {longest}")
    if frames * channels > MOST_SAMPLES:
        raise ValueError(f"it has over {MOST_SAMPLES:,} samples. Save it in stereo at 44,100 Hz")


def as_wav(recording: Recording, peak: int) -> BytesIO:
    samples, rate = recording
    loudest = max(float(samples.max()), -float(samples.min()), 1e-6)
    whole = np.empty(samples.shape, np.int16)
    np.multiply(samples, peak / loudest, out=whole, casting="unsafe")
    buffer = BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((samples.shape[1], 2, rate, len(samples), "NONE", ""))
        file.writeframes(whole.data.cast("B"))
    buffer.seek(0)
    return buffer
