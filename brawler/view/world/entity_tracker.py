"""The figures of a match, sorted by how they are drawn: on the floor, in the scenery, or afresh."""

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, Vec
from brawler.view.gfx.layout import TILE
from brawler.view.world.entity_sprites import EntitySprite, EntitySpriteFactory

DEPTH = attrgetter("at.imag")
_LONGEST_GLIDE = 1.5 * TILE
"""Anything that goes farther in one tick has jumped, and is not drawn on the way."""
_SEE_THROUGH, _FADE = 0.45, 0.08


class EntityTracker:
    def __init__(self, factory: EntitySpriteFactory, corner: Vec) -> None:
        self.figures: dict[Entity, EntitySprite] = {}
        self.actors: list[EntitySprite] = []
        """Those that can move."""
        self.still: list[EntitySprite] = []
        """The fixtures and the settled. It is a new list only when they change."""
        self.standing: list[EntitySprite] = []
        """The fixtures that are not settled, from back to front."""
        self._factory, self._corner = factory, corner
        self._glides: list[tuple[EntitySprite, Vec, Vec]] = []
        self._crowns: list[tuple[EntitySprite, Vec, float]] = []
        self._faded: list[EntitySprite] = []

    def sync(self, items: Iterable[EntityView]) -> None:
        before, corner, factory = self.figures, self._corner, self._factory
        self.figures, self.actors, self._glides = {}, [], []
        still = []
        for item in items:
            figure = before.get(item.id)
            if figure is None:
                figure = factory.place(item, corner + item.at * TILE)
            elif figure.item is not item:
                lag = (figure.item.at - item.at) * TILE
                figure = factory.follow(figure, item, corner + item.at * TILE)
                if lag and abs(lag) < _LONGEST_GLIDE:
                    self._glides.append((figure, figure.at, lag))
            self.figures[item.id] = figure
            if figure.fixture or figure.settled:
                still.append(figure)
            else:
                self.actors.append(figure)
        if still != self.still:
            self.still = still
            self.standing = sorted((each for each in still if not each.settled), key=DEPTH)
            self._crowns = [
                (each, each.at - reach * 1j, reach * 1.1)
                for each in self.standing
                if (reach := each.model.canopy)
            ]

    def dismiss_fixtures(self) -> None:
        """So that they are cast again, in a new light."""
        self.figures = {key: each for key, each in self.figures.items() if not each.model.fixture}

    def interpolate(self, blend: float) -> None:
        for figure, at, lag in self._glides:
            figure.at = at + lag * (1 - blend)

    def see_through(self, fighters: Sequence[Vec]) -> None:
        """Moves each canopy toward translucent while one of these is behind it, or else back."""
        hiding = [
            figure
            for at in fighters
            for figure, crown, near in self._crowns
            if abs(at - crown) < near and at.imag < figure.at.imag
        ]
        # Looked for afresh, because a tree that crumbles or falls has a new figure.
        cast = self.figures.values() if self._faded else ()
        faded = [each for each in cast if each.opacity < 1 and each.model.canopy]
        self._faded = list(dict.fromkeys(hiding + faded))
        for figure in self._faded:
            change = -_FADE if figure in hiding else _FADE
            figure.opacity = min(1.0, max(_SEE_THROUGH, figure.opacity + change))

    def animated_props(self, hit: Collection[Entity]) -> list[EntitySprite]:
        """The standing fixtures that quiver, burn or fade, and cannot be part of the scenery."""
        return [
            each
            for each in self.standing
            if not each.plain or each.opacity < 1 or each.item.id in hit
        ]
