"""The game's art, for phones. A view names a picture, and each phone is sent it once."""

from functools import lru_cache
from io import BytesIO

import pygame

from brawler.phones.messages import Picture
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey

_SIDE, _KEPT = 128, 256
"""Pixels, and pictures."""


class PictureAlbum:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._keys: dict[str, SpriteKey] = {}
        self.picture = lru_cache(_KEPT)(self._draw)

    def name(self, look: str, tint: str | None = None, tag: str = "") -> str:
        """A fighter shows only its head."""
        if (name := f"{look} {tint} {tag}") not in self._keys:
            view = "portrait" if look.startswith("fighters/") else ""
            self._keys[name] = SpriteKey(look, view=view, tint=tint, tags=(tag,) if tag else ())
        return name

    def _draw(self, name: str) -> Picture:
        library, key = self._renderer.library, self._keys[name]
        size = round(_SIDE / max(1, *library.sprite(key).image.size), 2)
        file = BytesIO()
        pygame.image.save(library.sprite(key._replace(size=size)).image, file, "png")
        return Picture(name, file.getvalue())
