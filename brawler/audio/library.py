"""Makes each sound once, on a thread of its own, so that nothing waits for it."""

from collections.abc import Callable
from queue import LifoQueue
from threading import Thread

import numpy as np
import pygame

from brawler.audio.recordings import SUFFIXES, as_wav, read_recording
from brawler.audio.schemas import Sound, read_recipes
from brawler.audio.sequencer import perform
from brawler.audio.synth import RATE, Samples, normalised, resampled, synthesise
from brawler.datafile.assets import Assets

_FULL_SCALE = 32_000
_SHORT = RATE // 4
"""A short sound comes often, and takes little memory, so it has a third pitch."""
_MOST_MADE_AHEAD = 900
"""Seconds, which is 160 MB. Past it, a sound or a tune is made only when it is wanted."""


class SoundLibrary:
    """Every take peaks at full scale. The mixer must be open."""

    def __init__(self, assets: Assets) -> None:
        self.recipes = read_recipes(assets)
        for name in assets.stems("sounds", *SUFFIXES):
            self.recipes.sounds.setdefault(name, Sound())
        self._assets, self._seconds_made = assets, 0.0
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._tunes: dict[str, pygame.Sound] = {}
        self._queue: LifoQueue[tuple[Callable[[str], object], str] | None] = LifoQueue()
        self._wanted: str | None = None
        for name in self.recipes.music:
            self._queue.put((self._make_tune_ahead, name))
        for name in self.recipes.sounds:
            self._queue.put((self._make_takes_ahead, name))
        self._worker = Thread(target=self._work_through_queue, name="synthesiser", daemon=True)

    def has(self, name: str) -> bool:
        return name in self.recipes.sounds

    def takes(self, name: str) -> list[pygame.Sound]:
        """The sound at a few pitches. One that is not ready is made now, in a few milliseconds."""
        if name not in self._takes:
            recipe, own = self.recipes.sounds[name], self._recording(f"sounds/{name}")
            samples = normalised(pygame.sndarray.array(own).astype(np.float32)) if own else None
            if samples is None and recipe.voices:
                samples = np.repeat(synthesise(recipe)[:, None], 2, axis=1)
            short = samples is not None and len(samples) < _SHORT
            speeds = {1 - recipe.vary, 1 + recipe.vary, *([1] if short else [])}
            self._takes[name] = (
                [] if samples is None else [_sound(resampled(samples, each)) for each in speeds]
            )
            self._seconds_made += sum(take.get_length() for take in self._takes[name])
        return self._takes[name]

    def tune(self, name: str) -> pygame.Sound | None:
        """None until it is ready. Asking for it puts it first."""
        if name not in self._tunes and name != self._wanted:
            self._wanted = name
            self._queue.put((self._make_tune, name))
            if self._worker.ident is None:
                self._worker.start()
        return self._tunes.get(name)

    def close(self) -> None:
        """Must come before the mixer closes."""
        self._queue.put(None)
        if self._worker.ident is not None:
            self._worker.join()

    def _work_through_queue(self) -> None:
        while job := self._queue.get():
            job[0](job[1])

    def _make_takes_ahead(self, name: str) -> None:
        if self._seconds_made < _MOST_MADE_AHEAD:
            self.takes(name)

    def _make_tune_ahead(self, name: str) -> None:
        if self._seconds_made < _MOST_MADE_AHEAD:
            self._make_tune(name)

    def _make_tune(self, name: str) -> None:
        if name not in self._tunes:
            self._tunes[name] = self._recording(f"music/{name}") or _sound(
                perform(self.recipes.music[name], self.recipes.sounds)
            )
            self._seconds_made += self._tunes[name].get_length()

    def _recording(self, name: str) -> pygame.Sound | None:
        """A user's own file, brought to the same peak as the rest. The mixer converts its rate."""
        for file in self._assets.find(name, *SUFFIXES):
            if recording := read_recording(self._assets, file):
                return pygame.Sound(file=as_wav(recording, _FULL_SCALE))
        return None


def _sound(samples: Samples) -> pygame.Sound:
    whole = np.empty(samples.shape, np.int16)
    np.multiply(samples, _FULL_SCALE, out=whole, casting="unsafe")
    return pygame.Sound(buffer=whole.data)
