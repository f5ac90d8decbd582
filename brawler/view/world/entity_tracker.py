"""A match's entities, sorted by where they are drawn: on the floor, among props, or afresh."""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, Vec
from brawler.view.gfx.layout import TILE
from brawler.view.world.entity_sprites import EntitySprite, EntitySpriteFactory

DEPTH = attrgetter("at.imag")
_LONGEST_STEP = 1.5 * TILE
"""Anything that goes farther in one tick has jumped, and is not drawn on the way."""
_SEE_THROUGH, _FADE = 0.45, 0.08


class EntityTracker:
    def __init__(self, factory: EntitySpriteFactory, corner: Vec) -> None:
        self.entities: dict[Entity, EntitySprite] = {}
        self.moving: list[EntitySprite] = []
        """Those that can move."""
        self.still: list[EntitySprite] = []
        """The fixtures and the settled. It is a new list only when they change."""
        self.standing: list[EntitySprite] = []
        """The fixtures that are not settled, from back to front."""
        self._factory, self._corner = factory, corner
        self._steps: list[tuple[EntitySprite, Vec, Vec]] = []
        self._canopies: list[tuple[EntitySprite, Vec, float]] = []
        self._faded: list[EntitySprite] = []

    def sync(self, views: Iterable[EntityView]) -> None:
        before, corner, factory = self.entities, self._corner, self._factory
        self.entities, self.moving, self._steps = {}, [], []
        still = []
        for view in views:
            entity = before.get(view.id)
            if entity is None:
                entity = factory.place(view, corner + view.at * TILE)
            elif entity.view is not view:
                lag = (entity.view.at - view.at) * TILE
                entity = factory.follow(entity, view, corner + view.at * TILE)
                if lag and abs(lag) < _LONGEST_STEP:
                    self._steps.append((entity, entity.at, lag))
            self.entities[view.id] = entity
            if entity.fixture or entity.settled:
                still.append(entity)
            else:
                self.moving.append(entity)
        if still != self.still:
            self.still = still
            self.standing = sorted((each for each in still if not each.settled), key=DEPTH)
            self._canopies = [
                (each, each.at - reach * 1j, reach * 1.1)
                for each in self.standing
                if (reach := each.model.canopy)
            ]

    def forget_fixtures(self) -> None:
        """So that they are placed again, in a new light."""
        self.entities = {key: each for key, each in self.entities.items() if not each.model.fixture}

    def forget_seats(self, seats: Collection[int]) -> None:
        """So that what they own is placed again, in new colours."""
        self.entities = {
            key: each for key, each in self.entities.items() if each.view.seat not in seats
        }

    def interpolate(self, blend: float) -> None:
        for entity, at, lag in self._steps:
            entity.at = at + lag * (1 - blend)

    def fade_canopies(self, fighters: Sequence[Vec]) -> None:
        """Moves each canopy toward translucent while one of these is behind it, or else back."""
        hiding = [
            entity
            for at in fighters
            for entity, canopy, near in self._canopies
            if abs(at - canopy) < near and at.imag < entity.at.imag
        ]
        # Looked for afresh, because a tree that crumbles or falls is placed anew.
        every = self.entities.values() if self._faded else ()
        faded = [each for each in every if each.opacity < 1 and each.model.canopy]
        self._faded = list(dict.fromkeys(hiding + faded))
        for entity in self._faded:
            change = -_FADE if entity in hiding else _FADE
            entity.opacity = min(1.0, max(_SEE_THROUGH, entity.opacity + change))

    def animated_props(self, hit: Collection[Entity]) -> list[EntitySprite]:
        """The standing fixtures that quiver, burn or fade, and cannot be part of the prop layer."""
        return [
            each
            for each in self.standing
            if not each.plain or each.opacity < 1 or each.view.id in hit
        ]
