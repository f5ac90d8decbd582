"""Sprites by their shots, up to a weight. The one that has been longest out of use goes first."""

from brawler.view.posing import Shot
from brawler.view.raster import Sprite


class SpriteStore:
    def __init__(self, most_bytes: float) -> None:
        self.dropped = 0
        """The bytes that have been let go, since its owner last set this to 0."""
        self._room = most_bytes
        self._sprites: dict[Shot, Sprite] = {}

    def __contains__(self, shot: Shot) -> bool:
        return shot in self._sprites

    def get(self, shot: Shot) -> Sprite | None:
        if sprite := self._sprites.pop(shot, None):
            self._sprites[shot] = sprite
        return sprite

    def keep(self, shot: Shot, sprite: Sprite) -> Sprite:
        self._sprites[shot] = sprite
        self._room -= _weight(sprite)
        while self._room < 0:
            weight = _weight(self._sprites.pop(next(iter(self._sprites))))
            self._room, self.dropped = self._room + weight, self.dropped + weight
        return sprite


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * 4 + 1000
