"""Sprites by their keys, up to a weight."""

from brawler.view.gfx.svg_raster import Sprite
from brawler.view.sprites.skeleton import SpriteKey


class SpriteCache:
    """An animation may hold any sprite that was handed out, so that stays until `release`."""

    def __init__(self, most_bytes: float) -> None:
        self._most, self._weight = most_bytes, 0
        self._in_use: dict[SpriteKey, Sprite] = {}
        self._unused: dict[SpriteKey, Sprite] = {}

    def __contains__(self, key: SpriteKey) -> bool:
        return key in self._in_use or key in self._unused

    @property
    def is_full(self) -> bool:
        return self._weight > self._most

    def get(self, key: SpriteKey) -> Sprite | None:
        sprite = self._in_use.get(key)
        if sprite is None and (sprite := self._unused.pop(key, None)):
            self._in_use[key] = sprite
        return sprite

    def keep(self, key: SpriteKey, sprite: Sprite) -> Sprite:
        self._in_use[key] = sprite
        self._weight += _weight(sprite)
        while self.is_full and self._unused:
            self._weight -= _weight(self._unused.pop(next(iter(self._unused))))
        return sprite

    def release(self) -> None:
        """Nothing is in use any more. Those unused for longest are the first to go."""
        self._unused |= self._in_use
        self._in_use = {}


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * 4 + 1000
