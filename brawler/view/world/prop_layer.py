"""The floor with the trees and buildings that stand on it, kept as one picture.

Whatever moves is drawn over that picture. Then `cover` puts back the parts of the props that
stand in front of it, which costs far less than drawing every tree in every frame.
"""

from collections.abc import Iterable, Sequence

import pygame

from brawler.protocol.units import Vec
from brawler.view.gfx.layout import HUD_HEIGHT
from brawler.view.gfx.sprite_ops import solid
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Renderer
from brawler.view.world.entity_sprites import EntitySprite

_DEEPEST_SHAKE = 20


class PropLayer:
    def __init__(self, renderer: Renderer, floor: pygame.Surface) -> None:
        self._renderer, self._floor, self._picture = renderer, floor, floor.copy()
        top = round((HUD_HEIGHT - _DEEPEST_SHAKE) * renderer.scale)
        self._in_view = Sprite(
            self._picture.subsurface(0, top, floor.width, floor.height - top), 0, top
        )
        self._fixtures: Sequence[EntitySprite] = ()
        # Each fixture's sprite as it is in the picture, and its pixels there.
        self._sprites: list[Sprite] = []
        self._areas: list[pygame.Rect] = []
        self._stale: list[pygame.Rect] = []
        self._shift = 0, 0

    def set_fixtures(self, fixtures: Sequence[EntitySprite]) -> None:
        """They must be in order, from back to front."""
        before = dict(
            zip(self._fixtures, zip(self._sprites, self._areas, strict=True), strict=True)
        )
        self._fixtures, self._sprites, self._areas = fixtures, [], []
        for fixture in fixtures:
            if fixture in before:
                sprite, area = before.pop(fixture)
            else:
                sprite, area = fixture.shown, self._area_of(fixture)
                self._stale.append(area)
            self._sprites.append(sprite)
            self._areas.append(area)
        self._stale += [area for _, area in before.values()]

    def draw(self, now: float, floor_changed: Iterable[pygame.Rect]) -> None:
        for index, fixture in enumerate(self._fixtures):
            if (sprite := fixture.posed(now)) is not self._sprites[index]:
                area = self._area_of(fixture)
                self._stale.append(area.union(self._areas[index]))
                self._sprites[index], self._areas[index] = sprite, area
        for area in (*floor_changed, *self._stale):
            self._repaint(area)
        self._stale.clear()
        self._shift = self._renderer.pixel(0j)
        self._renderer.canvas.blit(
            self._in_view.image, (self._shift[0], self._shift[1] + self._in_view.top)
        )

    def cover(self, drawn: pygame.Rect, depth: float) -> None:
        """Over these pixels of the canvas goes whatever stands lower on the stage than `depth`."""
        x, y = self._shift
        drawn = drawn.move(-x, -y)
        for index in drawn.collidelistall(self._areas):
            if self._fixtures[index].at.imag > depth:
                area = self._areas[index]
                part = drawn.clip(area)
                self._renderer.canvas.blit(
                    solid(self._sprites[index]), part.move(x, y), part.move(-area.x, -area.y)
                )

    def underlay(self, placed: Iterable[tuple[Sprite, Vec]]) -> None:
        """Draws what lies flat on the ground."""
        for sprite, at in placed:
            self.cover(self._renderer.sprite(sprite, at), 0)

    def _area_of(self, fixture: EntitySprite) -> pygame.Rect:
        (image, left, top), at = fixture.shown, (fixture.at + fixture.lift) * self._renderer.scale
        return image.get_rect(x=round(at.real) + left, y=round(at.imag) + top)

    def _repaint(self, area: pygame.Rect) -> None:
        picture, sprites, areas = self._picture, self._sprites, self._areas
        picture.set_clip(area)
        picture.blit(self._floor)
        picture.fblits([(sprites[each].image, areas[each]) for each in area.collidelistall(areas)])
        picture.set_clip(None)
