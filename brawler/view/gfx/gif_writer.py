"""Pictures, gathered into a GIF."""

from typing import BinaryIO

import pygame
from PIL import Image

from brawler.protocol.units import TICK_RATE

LINES = 432
TICKS_PER_PICTURE = 3
_SAMPLES = 6


class GifWriter:
    def __init__(self) -> None:
        self._pictures: list[Image.Image] = []

    def add(self, canvas: pygame.Surface) -> None:
        self._pictures.append(
            Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
        )

    def save(self, file: BinaryIO, *then: "GifWriter") -> None:
        """Each film that follows keeps its own palette."""
        first, *rest = (picture for film in (self, *then) for picture in film._indexed())
        pause = 1000 * TICKS_PER_PICTURE // TICK_RATE
        first.save(file, "GIF", save_all=True, append_images=rest, duration=pause, loop=0)

    def _indexed(self) -> list[Image.Image]:
        """One palette and no dither, so that still ground stays the same and packs to nothing."""
        samples = self._pictures[:: max(1, len(self._pictures) // _SAMPLES)]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for row, sample in enumerate(samples):
            sheet.paste(sample, (0, height * row))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=40_000)
        return [it.quantize(palette=palette, dither=Image.Dither.NONE) for it in self._pictures]
