"""Rasterises the sprites that a match will need, in the spare moments between its frames."""

import time
from collections.abc import Iterator

from brawler.protocol.frame import Frame, Item
from brawler.protocol.units import heading
from brawler.view.casting import Casting
from brawler.view.colours import BLACK, WHITE
from brawler.view.painter import Painter
from brawler.view.reel import Reel

_FACINGS = tuple(map(heading, (0, 90, -90, 45, -45)))
_COMMONEST = ("run", "idle", "windup", "melee", "throw", "hurt", "dash", "block")
_RAREST = ("special", "die")


_DONE = object()


class Rehearsal:
    def __init__(self, painter: Painter, casting: Casting, frame: Frame) -> None:
        self._painter, self._casting = painter, casting
        self._steps = self._all_steps(frame)

    def go_on(self, until: float) -> None:
        """Up to a `perf_counter`, and one sprite more. What was missed on stage comes first."""
        wanted = self._painter.studio.wanted
        while True:
            if (reel := next(iter(wanted), None)) is not None:
                if next(reel.prepare(), _DONE) is _DONE:
                    del wanted[reel]
            elif next(self._steps, _DONE) is _DONE:
                return
            if time.perf_counter() >= until:
                return

    def _all_steps(self, frame: Frame) -> Iterator[None]:
        """The most urgent first."""
        cast = list({(item.look, item.seat): item for item in frame.items}.values())
        for reels in (self._posed(cast, _COMMONEST), self._bursts(), self._posed(cast, _RAREST)):
            for reel in reels:
                yield from reel.prepare()

    def _posed(self, cast: list[Item], poses: tuple[str, ...]) -> Iterator[Reel]:
        place = self._casting.place
        for pose in poses:
            for item in cast:
                figure = place(item, 0j)
                if pose in self._painter.studio.rig(figure.look).poses:
                    for facing in _FACINGS if figure.is_fighter else (1, -1):
                        yield place(item._replace(pose=pose, facing=facing), 0j).reel

    def _bursts(self) -> Iterator[Reel]:
        """Any tint and any quarter turn is quick to derive from these."""
        studio = self._painter.studio
        kinds = {
            (f"effects/{burst.look or name}", burst.size, burst.tint): None
            for key, cue in self._painter.recipes.cues.items()
            if "." not in key  # The rest are rare, and wait until they are missed.
            for name, burst in cue.bursts.items()
        }
        for look, size, ink in kinds:
            for turn in range(0, 90, 15) if studio.rig(look).facing == "turn" else (0,):
                for tint in (BLACK, WHITE) if ink == "player" else (ink,):
                    yield studio.reel(look, "idle", heading(turn), tint=tint, size=round(size, 1))
