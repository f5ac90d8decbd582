"""The frames of one pose, as figures."""

from collections.abc import Callable, Iterator

from brawler.view.gfx.figure import Figure
from brawler.view.recipes.rigs import Pose
from brawler.view.sprites.skeleton import SpriteKey


class Animation:
    """Whatever is drawn in every frame keeps its animation, to save look-ups."""

    __slots__ = ("_count", "_frames", "_loop", "_make", "first", "turns")

    def __init__(self, first: SpriteKey, pose: Pose, make: Callable[[SpriteKey], Figure]) -> None:
        self.first, self._make = first, make
        self.turns: dict[int, Animation] = {}
        self._count, self._loop = pose.frames, pose.loop
        self._frames: list[Figure | None] = [None] * pose.frames

    def at(self, phase: float, seconds: float) -> Figure:
        """A looping pose follows `seconds`, and any other follows `phase`."""
        progress = seconds / self._loop % 1 if self._loop else phase
        index = int(progress * self._count) if progress < 1 else self._count - 1
        return self._frames[index] or self.frame(index)

    def frame(self, index: int) -> Figure:
        if (figure := self._frames[index]) is None:
            figure = self._frames[index] = self._make(self.first._replace(frame=index))
        return figure

    def frames(self) -> Iterator[Figure]:
        return map(self.frame, range(self._count))
