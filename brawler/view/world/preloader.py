"""Rasterises the sprites that a match will need, in the spare moments between its frames."""

from collections.abc import Iterator
from time import perf_counter

from brawler.protocol.frame import Frame, Item
from brawler.protocol.units import heading
from brawler.view.gfx.colours import BLACK, WHITE
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Painter
from brawler.view.sprites.animation import Reel
from brawler.view.world.entity_sprites import Casting

_FACINGS = tuple(map(heading, (0, 90, -90, 45, -45)))
_BRISK_POSES = ("run", "windup", "melee", "throw", "dash", "block", "hurt", "idle")
_SLOW_POSES = ("special", "die")
"""There is time to make the rest of one while its first frame shows."""


class Rehearsal:
    def __init__(self, painter: Painter, casting: Casting, frame: Frame) -> None:
        self._painter, self._casting = painter, casting
        self._jobs = [self._programme(frame)]
        """The last is the most urgent."""

    def go_on(self, until: float) -> None:
        """Up to a `perf_counter`. What was missed on stage comes first."""
        missed, jobs = self._painter.studio.missed, self._jobs
        while missed and perf_counter() < until:
            reel = next(iter(missed))
            reel.frame(missed.pop(reel)[0])
            jobs.append(reel.prepare())
        while jobs and perf_counter() < until:
            if next(jobs[-1], None) is None:
                jobs.pop()

    def _programme(self, frame: Frame) -> Iterator[Sprite]:
        """Every pose's first frame comes first, so that a press always has something to show."""
        fighters = [item for item in frame.items if self._casting.place(item, 0j).is_fighter]
        for reel in self._posed(fighters, _BRISK_POSES + _SLOW_POSES):
            yield reel.frame(0)
        for reels in (self._bursts(), self._posed(fighters, _BRISK_POSES)):
            for reel in reels:
                yield from reel.prepare()

    def _posed(self, fighters: list[Item], poses: tuple[str, ...]) -> Iterator[Reel]:
        for pose in poses:
            for item in fighters:
                for facing in _FACINGS:
                    yield self._casting.place(item._replace(pose=pose, facing=facing), 0j).reel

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
