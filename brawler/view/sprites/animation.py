"""The frames of one pose, fetched as they are needed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.recipes.rigs import Pose
from brawler.view.sprites.skeleton import SpriteKey

if TYPE_CHECKING:
    from brawler.view.sprites.library import SpriteLibrary

_LONGEST_BLANK, _LONGEST_REPEAT = 3, 12
"""Pictures. After that, a late frame is better than a wall or a cloud that cannot be seen."""


class Animation:
    """Whatever is drawn in every frame keeps its animation, to save look-ups."""

    __slots__ = ("_count", "_frames", "_library", "_loop", "first", "turns")

    def __init__(self, first: SpriteKey, pose: Pose, library: "SpriteLibrary") -> None:
        self.first, self._library = first, library
        self.turns: dict[int, Animation] = {}
        self._count, self._loop = pose.frames, pose.loop
        self._frames: list[Sprite | None] = [None] * pose.frames

    def key(self, phase: float, seconds: float) -> SpriteKey:
        """A looping pose follows `seconds`, and any other follows `phase`."""
        progress = seconds / self._loop % 1 if self._loop else phase
        return self.first._replace(frame=max(0, min(self._count - 1, int(progress * self._count))))

    def at(self, phase: float, seconds: float) -> Sprite:
        """While rasterising is deferred, it may briefly be an earlier frame, or `BLANK`."""
        progress = seconds / self._loop % 1 if self._loop else phase
        index = int(progress * self._count) if progress < 1 else self._count - 1
        return self._frames[index] or self._fetch(index)

    def frame(self, index: int) -> Sprite:
        """At any cost. It counts as a list does, so -1 is the last."""
        index %= self._count
        sprite = self._frames[index] or self._library.sprite(self.first._replace(frame=index))
        self._frames[index] = sprite
        return sprite

    def prepare(self) -> Iterator[Sprite]:
        """Pauses after each frame that it makes."""
        return (self.frame(index) for index, made in enumerate(self._frames) if made is None)

    def _fetch(self, index: int) -> Sprite:
        library = self._library
        if not library.defer_rasterising or library.is_ready(self.first._replace(frame=index)):
            return self.frame(index)
        earlier = (self._frames[index - back] for back in range(1, self._count))
        stand_in = next(filter(None, earlier), None)
        if stand_in is None and library.is_ready(self.first):
            stand_in = self.frame(0)
        _, since = library.missed.get(self, (index, library.pictures_drawn))
        if library.pictures_drawn - since < (_LONGEST_REPEAT if stand_in else _LONGEST_BLANK):
            library.missed[self] = index, since
            return stand_in or BLANK
        del library.missed[self]
        return self.frame(index)
