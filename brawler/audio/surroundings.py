"""Plays the arena's ambience: its bed, and its calls now and then."""

from random import Random

from brawler.audio.buses import EffectsBus, MusicBus
from brawler.audio.library import Soundscape


class Surroundings:
    """The first channel is the bed's. The bed and the calls each have half of the share."""

    def __init__(self, channels: range, share: float) -> None:
        self.level = 1.0
        self._bed = MusicBus(channels[0], share / 2, fades_in=True)
        self._calls = EffectsBus(channels[1:], share / 2)
        self._rng = Random(0)
        self._scape: Soundscape | None = None
        self._waits: list[float] = []

    def follow(self, scape: Soundscape | None, seconds: float) -> None:
        if scape is not self._scape:
            self._calls.fade_out()
            self._scape, calls = scape, scape.calls if scape else ()
            self._waits = [call.every * self._rng.uniform(0.1, 1) for call, _ in calls]
        self._calls.level = self.level
        if scape:
            self._bed.level = self.level * scape.volume
            self._call(scape, seconds)
        self._bed.follow(scape.bed if scape else None, loops=True, seconds=seconds)

    def _call(self, scape: Soundscape, seconds: float) -> None:
        rng = self._rng
        for index, (call, takes) in enumerate(scape.calls):
            self._waits[index] -= seconds
            if self._waits[index] <= 0:
                self._waits[index] = call.every * rng.uniform(0.5, 1.5)
                volume = call.volume * rng.uniform(0.6, 1)
                self._calls.play(rng.choice(takes), volume, rng.uniform(-1, 1))
