"""Groups of mixer channels. Each has a share of full scale, so their sum can never clip."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

_WIDTH = 0.65
"""How much quieter the far ear is, for a sound at the arena's edge."""
_CROSSFADE = 0.5


class _Playing(NamedTuple):
    volume: float
    pan: float


@contextmanager
def _hushed(sound: pygame.Sound) -> Iterator[None]:
    """Playing resets a channel to full volume, and the mixer may run before it is turned down."""
    sound.set_volume(0)
    yield
    sound.set_volume(1)


class EffectsBus:
    """When its sounds would add up to more than its share, it turns them all down."""

    def __init__(self, channels: range, share: float) -> None:
        self.level = 1.0
        self._channels = {number: pygame.Channel(number) for number in channels}
        self._share = share
        self._playing: dict[int, _Playing] = {}

    def play(self, sound: pygame.Sound, volume: float, pan: float) -> None:
        """With every channel busy, it takes the quietest's place, unless it is quieter still."""
        channels = self._channels
        playing = {key: each for key, each in self._playing.items() if channels[key].get_busy()}
        number = next((key for key in channels if key not in playing), None)
        if number is None:
            number = min(playing, key=lambda key: playing[key].volume)
            if playing[number].volume > volume:
                return
        self._playing = playing | {number: _Playing(volume, pan)}
        self._balance()
        with _hushed(sound):
            channels[number].play(sound)
            self._balance()

    def fade_out(self) -> None:
        for channel in self._channels.values():
            channel.fadeout(round(_CROSSFADE * 1000))

    def _balance(self) -> None:
        gain = (
            self.level * self._share / max(1, sum(each.volume for each in self._playing.values()))
        )
        for number, (volume, pan) in self._playing.items():
            left, right = (volume * gain * (1 - _WIDTH * max(0, side * pan)) for side in (1, -1))
            self._channels[number].set_volume(left, right)


class MusicBus:
    """One tune or bed at a time. The old one fades out before the new one starts."""

    def __init__(self, channel: int, share: float, *, fades_in: bool = False) -> None:
        self.level, self._first_fade = 1.0, 0.0 if fades_in else 1.0
        self._channel, self._share = pygame.Channel(channel), share
        self._tune: pygame.Sound | None = None
        self._fade = 0.0

    def follow(self, tune: pygame.Sound | None, *, loops: bool, seconds: float) -> None:
        if tune is self._tune:
            self._fade = min(1.0, self._fade + seconds / _CROSSFADE)
        elif self._fade > 0 and self._tune:
            self._fade = max(0.0, self._fade - seconds / _CROSSFADE)
        else:
            self._tune, self._fade = tune, self._first_fade
            self._channel.stop()
            if tune:
                with _hushed(tune):
                    self._channel.play(tune, loops=-1 if loops else 0)
                    self._channel.set_volume(self.level * self._share * self._fade)
        self._channel.set_volume(self.level * self._share * self._fade)
