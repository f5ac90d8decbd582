"""A sound on which a point hangs cannot be taken for those that come with it."""

import numpy as np
import pytest

from brawler.audio.synth import RATE, synthesise
from tests.audio.test_sound import RECIPES

HEARD_FOR = 0.15
"""Seconds. A player has answered by then, so the rest of a sound is no help."""
THIRDS_OF_OCTAVES = 63 * 2 ** (np.arange(24) / 3)


def spectrum(name):
    opening = synthesise(RECIPES.sounds[name])[: round(HEARD_FOR * RATE)]
    power = np.abs(np.fft.rfft(opening, RATE)) ** 2
    bands, _ = np.histogram(np.arange(len(power)), THIRDS_OF_OCTAVES, weights=power)
    return bands / bands.sum()


@pytest.mark.parametrize(
    ("signal", "other"),
    [
        ("bell_rang", "false_signal"),
        ("bell_rang", "false_signal.iai_crow"),
        ("bell_rang", "false_signal.iai_frog"),
        ("statue_turned", "statue_chanted"),
        ("statue_turned", "statue_looked_away"),
        ("statue_looked_away", "statue_chanted"),
        ("taiko_struck", "taiko_rolled"),
        ("keg_sputtered", "keg_lit"),
        ("keg_sputtered", "keg_passed"),
    ],
)
def test_a_signal_shares_little_of_its_pitch_with_its_neighbours(signal, other):
    sound = RECIPES.sounds[signal]
    assert (sound.warning, sound.vary) == (True, 0)
    assert np.minimum(spectrum(signal), spectrum(other)).sum() < 0.25
