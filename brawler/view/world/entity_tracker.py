"""A match's entities from tick to tick, and which of them are near the camera."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, Vec
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import TILE
from brawler.view.world.entity_sprites import EntitySprite, EntitySpriteFactory

_LONGEST_STEP = 1.5 * TILE
"""Anything that goes farther in one tick has jumped, and is not drawn on the way."""
_SEE_THROUGH, _FADE = 0.6, 0.08


class EntityTracker:
    def __init__(self, factory: EntitySpriteFactory, landmarks: Mapping[str, bool]) -> None:
        self.entities: dict[Entity, EntitySprite] = {}
        self.moving: list[EntitySprite] = []
        """Those that can move."""
        self.landmarks: list[EntitySprite] = []
        """Those that matter even when they are out of view."""
        self._factory = factory
        self._landmarks = {look for look, matters in landmarks.items() if matters}
        self._still: list[EntitySprite] = []
        self._steps: list[tuple[EntitySprite, Vec, Vec]] = []
        self._area: Bounds | None = None
        self._still_near: list[EntitySprite] = []
        self._canopies: list[EntitySprite] = []
        self._fixed_landmarks: list[EntitySprite] = []

    def sync(self, views: Iterable[EntityView]) -> None:
        before, factory = self.entities, self._factory
        self.entities, self.moving, self._steps, still = {}, [], [], []
        entities, moving, steps = self.entities, self.moving, self._steps
        for view in views:
            entity = before.get(view.id)
            if entity is None:
                entity = factory.place(view, view.at * TILE)
            elif entity.view is not view:
                lag = (entity.view.at - view.at) * TILE
                entity = factory.follow(entity, view, view.at * TILE)
                if lag and abs(lag) < _LONGEST_STEP:
                    steps.append((entity, entity.at, lag))
            entities[view.id] = entity
            if entity.still:
                still.append(entity)
            else:
                moving.append(entity)
        if still != self._still:
            self._still, self._area = still, None
            self._fixed_landmarks = [each for each in still if each.look in self._landmarks]
        looks = self._landmarks
        self.landmarks = self._fixed_landmarks + [each for each in moving if each.look in looks]

    def forget_seats(self, seats: Collection[int]) -> None:
        """So that what they own is placed again, in new colours."""
        self.entities = {
            key: each for key, each in self.entities.items() if each.view.seat not in seats
        }

    def interpolate(self, blend: float) -> None:
        for entity, at, lag in self._steps:
            entity.at = at + lag * (1 - blend)

    def near(self, area: Bounds) -> list[EntitySprite]:
        """Those that may reach into it. It is quickest when the area is as it was."""
        if area != self._area:
            self._area = area
            self._still_near = [each for each in self._still if area.holds(each.at, each.reach)]
            self._canopies = [each for each in self._still_near if each.model.canopy]
        left, top, right, bottom = area
        return self._still_near + [
            each
            for each in self.moving
            if left - each.reach < each.at.real < right + each.reach
            and top - each.reach < each.at.imag < bottom + each.reach
        ]

    def fade_canopies(self, fighters: Sequence[Vec]) -> None:
        """Moves each canopy toward translucent while one of these is behind it, or else back."""
        for tree in self._canopies:
            foot, reach = tree.at, tree.model.canopy
            crown, change = foot - reach * 1j, _FADE
            for at in fighters:
                if at.imag < foot.imag and abs(at - crown) < reach * 1.1:
                    change = -_FADE
            if change < 0 or tree.opacity < 1:
                tree.opacity = min(1.0, max(_SEE_THROUGH, tree.opacity + change))
