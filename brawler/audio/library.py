"""Makes sounds on a thread of its own, so that nothing waits for them.

Effects are kept. Of the tunes and the ambiences, which are large, only those in use are.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial
from itertools import count
from queue import PriorityQueue
from threading import Thread
from typing import NamedTuple

import numpy as np
import pygame

from brawler.audio.ambience import AMBIENT, Ambience, Call, read_ambiences
from brawler.audio.bed import weave
from brawler.audio.playlist import TENSE
from brawler.audio.recordings import as_wav, read_recording
from brawler.audio.schemas import SUFFIXES, Sound, Tune, read_music, read_sounds
from brawler.audio.sequencer import perform
from brawler.audio.synth import RATE, Samples, normalised, resampled, synthesise
from brawler.datafile.assets import Assets

_STOP, _WANTED, _AHEAD = range(3)
"""The worker's jobs, the most urgent first."""
_FULL_SCALE, _BLOCK = 32_000, 1 << 16
_SHORT = RATE // 4
"""A short sound comes often, and takes little memory, so it has a third pitch."""
_MOST_MADE_AHEAD = 900
"""Seconds, which is 160 MB. Past it, a sound is made only when it is wanted."""


class Soundscape(NamedTuple):
    """An ambience, ready to play. Each call has its takes."""

    name: str
    volume: float
    bed: pygame.Sound
    calls: list[tuple[Call, list[pygame.Sound]]]


class SoundLibrary:
    """Every take peaks at full scale. The mixer must be open."""

    def __init__(self, assets: Assets) -> None:
        self._assets, self._seconds_made = assets, 0.0
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._tunes: dict[str, pygame.Sound] = {}
        self._times_made: Counter[str] = Counter()
        self._scape: Soundscape | None = None
        self._wanted_tune: str | None = None
        self._wanted_scape: tuple[str, ...] = ()
        self._order = count()
        self._queue: PriorityQueue[tuple[int, int, Callable[[], object] | None]] = PriorityQueue()
        self._queue.put((_AHEAD, next(self._order), self._plan_ahead))
        self._worker = Thread(target=self._work_through_queue, name="synthesiser", daemon=True)

    @cached_property
    def sounds(self) -> dict[str, Sound]:
        """The worker is usually the first to ask, so no frame waits for the reading."""
        return read_sounds(self._assets)

    @cached_property
    def music(self) -> dict[str, Tune]:
        return read_music(self._assets, self.sounds)

    @cached_property
    def suits(self) -> dict[str, tuple[str, ...]]:
        """Every tune, written or recorded, and the themes that it suits."""
        recorded = dict.fromkeys(self._assets.stems("music", *SUFFIXES), ())
        return {**recorded, **{name: tune.suits for name, tune in self.music.items()}}

    @cached_property
    def _ambiences(self) -> dict[str, Ambience]:
        recorded = dict.fromkeys(self._assets.stems("ambience", *SUFFIXES), Ambience())
        return recorded | read_ambiences(self._assets, self.sounds)

    def has(self, name: str) -> bool:
        return name in self.sounds

    def loops(self, tune: str) -> bool:
        return tune not in self.music or self.music[tune].loops

    def takes(self, name: str) -> list[pygame.Sound]:
        """The sound at a few pitches. One that is not ready is made now, in a few milliseconds."""
        if name not in self._takes:
            self._takes[name] = self._new_takes(name)
            self._seconds_made += sum(take.get_length() for take in self._takes[name])
        return self._takes[name]

    def tune(self, name: str) -> pygame.Sound | None:
        """None until it is ready. Asking for it puts it first."""
        if name != self._wanted_tune:
            self._wanted_tune = name
            self._put_first(partial(self._change_tune, name))
        return self._tunes.get(name)

    def soundscape(self, names: tuple[str, ...]) -> Soundscape | None:
        """The first of these ambiences that exists. None until it is ready."""
        if names != self._wanted_scape:
            self._wanted_scape = names
            self._put_first(partial(self._change_scape, names))
        scape = self._scape
        return scape if scape and scape.name in names else None

    def close(self) -> None:
        """Must come before the mixer closes."""
        self._queue.put((_STOP, next(self._order), None))
        if self._worker.ident is not None:
            self._worker.join()

    def _put_first(self, job: Callable[[], object]) -> None:
        self._queue.put((_WANTED, next(self._order), job))
        if self._worker.ident is None:
            self._worker.start()

    def _work_through_queue(self) -> None:
        while job := self._queue.get()[2]:
            job()

    def _plan_ahead(self) -> None:
        """A tune that does not loop marks a moment, so it must not be late."""
        instruments = {it.instrument for tune in self.music.values() for it in tune.tracks.values()}
        jobs = [partial(self._make_tune, name) for name in self.music if not self.loops(name)]
        jobs += [
            partial(self._make_takes_ahead, name)
            for name in self.sounds
            if name not in instruments and not name.startswith(AMBIENT)
        ]
        for job in jobs:
            self._queue.put((_AHEAD, next(self._order), job))

    def _make_takes_ahead(self, name: str) -> None:
        if self._seconds_made < _MOST_MADE_AHEAD:
            self.takes(name)

    def _new_takes(self, name: str) -> list[pygame.Sound]:
        if (samples := self._samples(name)) is None:
            return []
        vary = self.sounds[name].vary
        speeds = {1 - vary, 1 + vary, *([1] if len(samples) < _SHORT else [])}
        return [_sound(resampled(samples, each)) for each in speeds]

    def _samples(self, name: str) -> Samples | None:
        if own := self._recording(f"sounds/{name}"):
            return normalised(pygame.sndarray.array(own).astype(np.float32))
        recipe = self.sounds[name]
        return np.repeat(synthesise(recipe)[:, None], 2, axis=1) if recipe.voices else None

    def _change_tune(self, name: str) -> None:
        self._tunes = {
            kept: tune
            for kept, tune in self._tunes.items()
            if kept in (self._wanted_tune, f"{self._wanted_tune}{TENSE}") or not self.loops(kept)
        }
        for each in (name, name + TENSE):
            if name == self._wanted_tune:
                self._make_tune(each)

    def _make_tune(self, name: str) -> None:
        """Each time a section further on. A twin is two ahead, about where its tune has got to."""
        if name in self._tunes:
            return
        if own := self._recording(f"music/{name}"):
            self._tunes[name] = own
        elif name in self.music:
            section = self._times_made[name] + 2 * name.endswith(TENSE)
            self._tunes[name] = _sound(perform(self.music[name], self.sounds, section))
        self._times_made[name] += 1

    def _change_scape(self, names: tuple[str, ...]) -> None:
        name = next((each for each in names if each in self._ambiences), None)
        if not name or names != self._wanted_scape or (self._scape and self._scape.name == name):
            return
        ambience = self._ambiences[name]
        bed = self._recording(f"ambience/{name}") or _sound(
            weave(ambience, lambda sound: self._samples(AMBIENT + sound))
        )
        calls = [(call, self._new_takes(AMBIENT + it)) for it, call in ambience.calls.items()]
        self._scape = Soundscape(name, ambience.volume, bed, [it for it in calls if it[1]])

    def _recording(self, name: str) -> pygame.Sound | None:
        """A user's own file, brought to the same peak as the rest. The mixer converts its rate."""
        for file in self._assets.find(name, *SUFFIXES):
            if recording := read_recording(self._assets, file):
                return pygame.Sound(file=as_wav(recording, _FULL_SCALE))
        return None


def _sound(samples: Samples) -> pygame.Sound:
    """It uses the samples up. They shrink in place, since each copy of a tune is 8 MB or more."""
    count, floats = samples.size, samples.reshape(-1)
    whole = floats.view(np.int16)[:count]
    for start in range(0, count, _BLOCK):
        whole[start : start + _BLOCK] = floats[start : start + _BLOCK] * _FULL_SCALE
    del floats, whole
    samples.resize(count // 2, refcheck=False)
    return pygame.Sound(buffer=samples.view(np.int16).data)
