"""Makes each sound once, on a thread of its own, so that nothing waits for it."""

from collections.abc import Callable
from queue import LifoQueue
from threading import Thread

import numpy as np
import pygame

from brawler.audio.schemas import read_recipes
from brawler.audio.sequencer import perform
from brawler.audio.synth import RATE, Samples, normalised, resampled, synthesise
from brawler.datafile.assets import Assets

_FULL_SCALE = 32_000
_SHORT = RATE // 4
"""A short sound comes often, and takes little memory, so it has a third pitch."""


class SoundLibrary:
    """Every take peaks at full scale. The mixer must be open. Raises DataError."""

    def __init__(self, assets: Assets, problems: list[str]) -> None:
        self.recipes = read_recipes(assets)
        self._assets, self._problems = assets, problems
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._tunes: dict[str, pygame.Sound] = {}
        self._queue: LifoQueue[tuple[Callable[[str], object], str] | None] = LifoQueue()
        self._wanted: str | None = None
        for name in self.recipes.music:
            self._queue.put((self._make_tune, name))
        for name in self.recipes.sounds:
            self._queue.put((self.takes, name))
        self._worker = Thread(target=self._work_through_queue, name="synthesiser", daemon=True)

    def has(self, name: str) -> bool:
        return name in self.recipes.sounds

    def takes(self, name: str) -> list[pygame.Sound]:
        """The sound at a few pitches. One that is not ready is made now, in a few milliseconds."""
        if name not in self._takes:
            recipe, samples = self.recipes.sounds[name], self._recording(f"sounds/{name}")
            if samples is None and recipe.voices:
                samples = np.repeat(synthesise(recipe)[:, None], 2, axis=1)
            short = samples is not None and len(samples) < _SHORT
            speeds = {1 - recipe.vary, 1 + recipe.vary, *([1] if short else [])}
            self._takes[name] = (
                [] if samples is None else [_sound(resampled(samples, each)) for each in speeds]
            )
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

    def _make_tune(self, name: str) -> None:
        if name not in self._tunes:
            samples = self._recording(f"music/{name}")
            if samples is None:
                samples = perform(self.recipes.music[name], self.recipes.sounds)
            self._tunes[name] = _sound(samples)

    def _recording(self, name: str) -> Samples | None:
        """A user's own file, brought to the same peak as the rest."""
        path = self._assets.find(f"{name}.ogg") or self._assets.find(f"{name}.wav")
        if path is None:
            return None
        try:
            samples = pygame.sndarray.array(pygame.Sound(path))
        except (pygame.error, OSError, ValueError) as error:
            self._problems.append(f"{path.name} cannot be played: {error}")
            return None
        return normalised(samples.astype(np.float32)) if len(samples) else None


def _sound(samples: Samples) -> pygame.Sound:
    whole = np.empty(samples.shape, np.int16)
    np.multiply(samples, _FULL_SCALE, out=whole, casting="unsafe")
    return pygame.Sound(buffer=whole.data)
