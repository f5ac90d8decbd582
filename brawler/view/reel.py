"""The frames of one pose, fetched as they are needed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from brawler.view.posing import Shot
from brawler.view.raster import Sprite
from brawler.view.recipes import Pose

if TYPE_CHECKING:
    from brawler.view.studio import Studio


class Reel:
    """Whatever is drawn in every frame keeps its reel, to save look-ups."""

    __slots__ = ("_count", "_frames", "_loop", "_studio", "first", "turns")

    def __init__(self, first: Shot, pose: Pose, studio: "Studio") -> None:
        self.first, self._studio = first, studio
        self.turns: dict[int, Reel] = {}
        self._count, self._loop = pose.frames, pose.loop
        self._frames: list[Sprite | None] = [None] * pose.frames

    def __len__(self) -> int:
        return self._count

    def shot(self, phase: float, seconds: float) -> Shot:
        """A looping pose follows `seconds`, and any other follows `phase`."""
        progress = seconds / self._loop % 1 if self._loop else phase
        return self.first._replace(frame=max(0, min(self._count - 1, int(progress * self._count))))

    def at(self, phase: float, seconds: float) -> Sprite:
        progress = seconds / self._loop % 1 if self._loop else phase
        index = int(progress * self._count) if progress < 1 else self._count - 1
        return self._frames[index] or self._fetch(index)

    def prepare(self) -> Iterator[None]:
        """Pauses after each frame that it makes."""
        for index, sprite in enumerate(self._frames):
            if sprite is None:
                self._frames[index] = self._studio.sprite(self.first._replace(frame=index))
                yield

    def _fetch(self, index: int) -> Sprite:
        studio, shot = self._studio, self.first._replace(frame=index)
        if studio.hurried and not studio.is_ready(shot):
            studio.wanted[self] = None
            earlier = (self._frames[index - back] for back in range(1, self._count))
            if stand_in := next(filter(None, earlier), None):
                return stand_in
        self._frames[index] = sprite = studio.sprite(shot)
        return sprite
