"""Rasterises the sprites that a match will need, in the spare moments between its frames."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from brawler.protocol.frame import EntityView, Frame
from brawler.protocol.portable_math import heading
from brawler.view.gfx.colours import BLACK, WHITE
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Renderer
from brawler.view.sprites.animation import Animation
from brawler.view.world.entity_sprites import EntitySpriteFactory

_FACINGS = tuple(map(heading, (0, 90, -90, 45, -45)))
_BRISK_POSES = ("run", "windup", "melee", "throw", "dash", "block", "hurt", "idle")
_SLOW_POSES = ("special", "die")
"""There is time to make the rest of one while its first frame shows."""


class SpritePreloader:
    def __init__(self, renderer: Renderer, factory: EntitySpriteFactory, frame: Frame) -> None:
        self._renderer, self._factory = renderer, factory
        self._jobs = [self._all_needed(frame.entities)]
        """The last is the most urgent."""

    def go_on(self, until: float) -> None:
        """Up to a `perf_counter`. What was missed in play comes first."""
        missed, jobs = self._renderer.library.missed, self._jobs
        while missed and perf_counter() < until:
            animation = next(iter(missed))
            animation.frame(missed.pop(animation)[0])
            jobs.append(animation.prepare())
        while jobs and perf_counter() < until:
            if next(jobs[-1], None) is None:
                jobs.pop()

    def add_fighters(self, views: Sequence[EntityView]) -> None:
        """For fighters whose looks change in mid-match. Other entities are passed over."""
        self._jobs.append(self._all_needed(views))

    def _all_needed(self, views: Sequence[EntityView]) -> Iterator[Sprite]:
        """Every pose's first frame comes first, so that a press always has something to show."""
        fighters = [view for view in views if self._factory.place(view, 0j).is_fighter]
        for animation in self._posed(fighters, _BRISK_POSES + _SLOW_POSES):
            yield animation.frame(0)
        for animations in (self._bursts(), self._posed(fighters, _BRISK_POSES)):
            for animation in animations:
                yield from animation.prepare()

    def _posed(self, fighters: list[EntityView], poses: tuple[str, ...]) -> Iterator[Animation]:
        for pose in poses:
            for view in fighters:
                for facing in _FACINGS:
                    yield self._factory.place(view._replace(pose=pose, facing=facing), 0j).animation

    def _bursts(self) -> Iterator[Animation]:
        """Any tint and any quarter turn is quick to derive from these."""
        library = self._renderer.library
        kinds = {
            (f"effects/{burst.look or name}", burst.size, burst.tint): None
            for key, cue in self._renderer.recipes.cues.items()
            if "." not in key  # The rest are rare, and wait until they are missed.
            for name, burst in cue.bursts.items()
        }
        for look, size, ink in kinds:
            for turn in range(0, 90, 15) if library.rig(look).facing == "turn" else (0,):
                for tint in (BLACK, WHITE) if ink == "player" else (ink,):
                    yield library.animation(
                        look, "idle", heading(turn), tint=tint, size=round(size, 1)
                    )
