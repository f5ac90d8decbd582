"""The one audio manager, which lives across screens. Without a sound device it does nothing."""

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

import pygame

from brawler.audio.buses import EffectsBus, MusicBus
from brawler.audio.library import SoundLibrary
from brawler.audio.playlist import TENSE, Playlist
from brawler.audio.surroundings import Surroundings
from brawler.audio.synth import RATE
from brawler.datafile.assets import Assets
from brawler.protocol.events.base import EntityEvent, Event, cue_names
from brawler.protocol.units import Vec

_MUSIC_SHARE, _WARNING_SHARE, _EFFECTS_SHARE = 0.25, 0.26, 0.38
_AMBIENCE_SHARE, _AMBIENCE_CHANNELS = 0.1, range(12, 15)
_WARNING_CHANNELS, _EFFECT_CHANNELS = range(1, 4), range(4, 12)
_BUFFER = 512


class Audio:
    def __init__(self, assets: Assets) -> None:
        self.problems = assets.notices
        self.tune: str | None = None
        """What should be playing. Setting it to what already is changes nothing."""
        self.ambience: tuple[str, ...] = ()
        """The first of these that exists is heard."""
        self._rng, self._now = Random(0), 0.0
        self._silent_until: dict[str, float] = {}
        self._assets, self._is_open = assets, False
        try:
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(_AMBIENCE_CHANNELS.stop)
            self._music = MusicBus(0, _MUSIC_SHARE)
            self._warnings = EffectsBus(_WARNING_CHANNELS, _WARNING_SHARE)
            self._effects = EffectsBus(_EFFECT_CHANNELS, _EFFECTS_SHARE)
            self._surroundings = Surroundings(_AMBIENCE_CHANNELS, _AMBIENCE_SHARE)
            self._is_open = True
        except pygame.error:
            self.problems.append("There is no sound device, so the game is silent.")

    @cached_property
    def _library(self) -> SoundLibrary | None:
        """Made when it is first needed, which is after the first picture."""
        return SoundLibrary(self._assets) if self._is_open else None

    @cached_property
    def _playlist(self) -> Playlist:
        return Playlist(self._library.suits if self._library else {})

    def reload_sounds(self) -> None:
        """After the assets have changed."""
        if library := vars(self).pop("_library", None):
            library.close()
        vars(self).pop("_playlist", None)

    def next_battle_tune(self, theme: str, seed: int) -> str | None:
        return self._playlist.draw(theme, seed)

    def raise_tension(self) -> None:
        """The tune gives way to its tense twin, if it has one."""
        if self._library and (twin := f"{self.tune}{TENSE}") in self._library.suits:
            self.tune = twin

    def set_volumes(self, music: float, effects: float) -> None:
        if self._is_open:
            self._music.level = music
            self._warnings.level = self._effects.level = self._surroundings.level = effects

    def set_paused(self, paused: bool) -> None:
        if self._is_open:
            (pygame.mixer.pause if paused else pygame.mixer.unpause)()

    def hear(self, events: Iterable[Event], side_of: Callable[[Vec], float]) -> None:
        """`side_of` gives the pan for a place in the arena."""
        for event in events:
            pan = side_of(event.who.at) if isinstance(event, EntityEvent) else 0
            self.play(*cue_names(event), pan=pan)

    def play(self, *names: str, pan: float = 0) -> None:
        """The first of these sounds that exists. `pan` runs from -1, on the left, to 1."""
        library = self._library
        name = next(filter(library.has, names), None) if library else None
        if not library or not name or self._now < self._silent_until.get(name, 0):
            return
        recipe = library.sounds[name]
        self._silent_until[name] = self._now + recipe.gap
        try:
            if takes := library.takes(name):
                bus = self._warnings if recipe.warning else self._effects
                bus.play(self._rng.choice(takes), recipe.volume, pan)
        except pygame.error:  # The device has gone.
            self.close()

    def pass_time(self, seconds: float) -> None:
        self._now += seconds
        if seconds and (library := self._library):
            scape = library.soundscape(self.ambience) if self.ambience else None
            tune = library.tune(self.tune) if self.tune else None
            loops = bool(tune and self.tune and library.loops(self.tune))
            try:
                self._music.follow(tune, loops=loops, seconds=seconds)
                self._surroundings.follow(scape, seconds)
            except pygame.error:
                self.close()

    def close(self) -> None:
        self._is_open = False
        if self._library:
            self._library.close()
        self._library = None
        pygame.mixer.quit()
