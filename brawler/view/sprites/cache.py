"""Sprites by their keys, up to a weight."""

from brawler.view.gfx.svg_raster import Sprite
from brawler.view.sprites.skeleton import SpriteKey


class SpriteCache:
    """Those unused for longest are the first to go."""

    def __init__(self, most_bytes: float) -> None:
        self._most, self._weight = most_bytes, 0
        self._sprites: dict[SpriteKey, Sprite] = {}

    def get(self, key: SpriteKey) -> Sprite | None:
        if sprite := self._sprites.pop(key, None):
            self._sprites[key] = sprite
        return sprite

    def keep(self, key: SpriteKey, sprite: Sprite) -> Sprite:
        self._weight += _weight(sprite)
        while self._weight > self._most and self._sprites:
            self._weight -= _weight(self._sprites.pop(next(iter(self._sprites))))
        self._sprites[key] = sprite
        return sprite


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * 4 + 1000
