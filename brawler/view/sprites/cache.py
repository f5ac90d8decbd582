"""Sprites by their shots, up to a weight."""

from brawler.view.gfx.svg_raster import Sprite
from brawler.view.sprites.skeleton import Shot


class SpriteStore:
    """A reel may hold any sprite that has been handed out, so that stays until the next `rest`."""

    def __init__(self, most_bytes: float) -> None:
        self._most, self._weight = most_bytes, 0
        self._in_use: dict[Shot, Sprite] = {}
        self._resting: dict[Shot, Sprite] = {}

    def __contains__(self, shot: Shot) -> bool:
        return shot in self._in_use or shot in self._resting

    @property
    def is_full(self) -> bool:
        return self._weight > self._most

    def get(self, shot: Shot) -> Sprite | None:
        sprite = self._in_use.get(shot)
        if sprite is None and (sprite := self._resting.pop(shot, None)):
            self._in_use[shot] = sprite
        return sprite

    def keep(self, shot: Shot, sprite: Sprite) -> Sprite:
        self._in_use[shot] = sprite
        self._weight += _weight(sprite)
        while self.is_full and self._resting:
            self._weight -= _weight(self._resting.pop(next(iter(self._resting))))
        return sprite

    def rest(self) -> None:
        """Nothing is in use any more. Those that have rested longest are the first to go."""
        self._resting |= self._in_use
        self._in_use = {}


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * 4 + 1000
