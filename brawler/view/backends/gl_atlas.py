"""One texture that holds every sprite, packed on shelves as each is first drawn."""

import moderngl
import pygame

Texels = tuple[int, int, int, int]
"""Left, top, width and height."""

_SHELF_STEP = 8


class AtlasFullError(Exception):
    pass


class Atlas:
    def __init__(self, context: moderngl.Context, side: int) -> None:
        self.side = min(side, context.info["GL_MAX_TEXTURE_SIZE"])
        self.texture = context.texture((self.side, self.side), 4)
        self.texture.swizzle = "BGRA"
        self.empty()

    def empty(self) -> None:
        self._places: dict[pygame.Surface, Texels] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        """By their height: where the next image goes."""
        self._filled = 0

    def place(self, image: pygame.Surface) -> Texels:
        """Raises AtlasFullError. An empty atlas has room for any image, if only a reduced one."""
        if (texels := self._places.get(image)) is None:
            pixels = pygame.Surface(image.size, pygame.SRCALPHA, 32)
            pixels.blit(image)
            if max(image.size) > self.side:
                size = image.get_rect().fit(0, 0, self.side, self.side).size
                pixels = pygame.transform.smoothscale(pixels, [max(1, each) for each in size])
            texels = self._places[image] = self._find_room(*pixels.size)
            self.texture.write(pixels.premul_alpha_ip().get_view("0"), texels)
        return texels

    def _find_room(self, width: int, height: int) -> Texels:
        step = max(_SHELF_STEP, 1 << height.bit_length() >> 3)
        shelf = min(self.side, -(-height // step) * step)
        left, top = self._shelves.get(shelf, (self.side, 0))
        if left + width > self.side:
            if self._filled + shelf > self.side:
                raise AtlasFullError
            left, top, self._filled = 0, self._filled, self._filled + shelf
        self._shelves[shelf] = left + width, top
        return left, top, width, height
