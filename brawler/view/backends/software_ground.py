"""Blits the ground: in chunks while it moves, and in one piece while it rests."""

import math
from collections.abc import Sequence

import pygame

from brawler.protocol.units import Vec
from brawler.view.backends.software_sprites import ScaledSprites
from brawler.view.draw_list import Chunk

_SETTLES_IN = 3
"""Frames. Joining the chunks costs a copy, which a shaking camera would waste."""


class SoftwareGround:
    """A surface of the canvas's own size is copied four times as fast as its chunks."""

    def __init__(self, sprites: ScaledSprites) -> None:
        self._sprites = sprites
        self._whole = pygame.Surface((0, 0), depth=32)
        self._shown: tuple[object, ...] = ()
        self._rested = 0

    def draw(
        self, canvas: pygame.Surface, chunks: Sequence[Chunk], origin: Vec, scale: float
    ) -> None:
        """The chunks cover the canvas."""
        shown = origin, scale, canvas.size, [len(it.repaints) for it in chunks], list(chunks)
        self._shown, self._rested = shown, self._rested + 1 if shown == self._shown else 0
        if self._rested < _SETTLES_IN:
            self._lay(canvas, chunks, origin, scale)
            return
        if self._rested == _SETTLES_IN:
            if self._whole.size != canvas.size:
                self._whole = pygame.Surface(canvas.size, depth=32)
            self._lay(self._whole, chunks, origin, scale)
        canvas.blit(self._whole)

    def _lay(
        self, onto: pygame.Surface, chunks: Sequence[Chunk], origin: Vec, scale: float
    ) -> None:
        for chunk in chunks:
            at = chunk.corner * scale + origin
            image = self._sprites.of_chunk(chunk, scale)
            onto.blit(image, (math.floor(at.real), math.floor(at.imag)))
