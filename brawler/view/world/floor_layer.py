"""The ground with all that lies still on it, repainted only where some of that changes."""

from collections.abc import Sequence

import pygame

from brawler.protocol.frame import ArenaLook, Shadow
from brawler.protocol.units import Entity, Vec
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, arena_corner
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.entity_sprites import EntitySprite
from brawler.view.world.shadows import Shadows
from brawler.view.world.terrain_bake import bake_ground
from brawler.view.world.underfoot import LAMP_HEIGHT, draw_light_and_shadow

_SPILL = 90
"""As far as a fallen thing may lie outside its drawing."""


class FloorLayer:
    def __init__(self, renderer: Renderer, arena: ArenaLook, shadows: Sequence[Shadow]) -> None:
        ground = bake_ground(renderer, arena)
        self._renderer = renderer
        self._ground, self.picture = ground.picture, ground.picture.image.copy()
        self._stains: list[tuple[Sprite, Vec]] = []
        self._decals = [
            (renderer.library.animation(look, tint=tint), at, delay)
            for look, at, tint, delay in ground.animated_decals
        ]
        self._shadows = Shadows(renderer, arena_corner(arena), shadows)
        self._painted: dict[tuple[Entity, bool], EntitySprite] = {}
        self._still: Sequence[EntitySprite] = ()
        self._stale: list[Box] = []
        self._light: str | None = None

    def stain(self, key: SpriteKey, at: Vec) -> None:
        self._stains.append((self._renderer.library.sprite(key), at))
        self._stale.append(Box.around(at, _SPILL, _SPILL))

    def set_light(self, colour: str | None) -> None:
        """It multiplies all but the lamplight."""
        self._light = colour
        self._stale.append(Box(0, 0, WIDTH, HEIGHT))

    def animated_decals(self, now: float) -> list[tuple[Sprite, Vec]]:
        """Waves and the like, which move too often to be painted in."""
        return [(animation.at(0, now + delay), at) for animation, at, delay in self._decals]

    def update(
        self, still: Sequence[EntitySprite], shadows: Sequence[Shadow], now: float
    ) -> list[pygame.Rect]:
        """Returns the pixels of the picture that have changed."""
        stale, self._stale = self._stale + self._shadows.fade(shadows, now), []
        if still is not self._still:
            entities = {(entity.view.id, entity.settled): entity for entity in still}
            both = entities | self._painted
            stale += [_extent(both[key]) for key in entities.keys() ^ self._painted.keys()]
            self._painted, self._still = entities, still
        if not stale:
            return []
        with self._renderer.render_to(self.picture):
            areas = _merged([pygame.Rect(self._renderer.rect(box)) for box in stale])
            for area in areas:
                self._repaint(area, still)
        return areas

    def _repaint(self, area: pygame.Rect, still: Sequence[EntitySprite]) -> None:
        renderer = self._renderer
        renderer.canvas.set_clip(area)
        renderer.sprites([(self._ground, 0j), *self._stains])
        renderer.sprites([(each.animation.frame(-1), each.at) for each in still if each.settled])
        self._shadows.draw()
        if self._light:
            renderer.canvas.fill(self._light, renderer.canvas.get_clip(), pygame.BLEND_RGB_MULT)
        for entity in still:
            draw_light_and_shadow(renderer, entity)
        renderer.canvas.set_clip(None)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Those that overlap become one."""
    apart: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(apart)) >= 0:
            area = area.union(apart.pop(index))
        apart.append(area)
    return apart


def _extent(entity: EntitySprite) -> Box:
    """All that it can paint on the floor."""
    left, top, width, height = entity.model.box
    drawing = max(-left, -top, left + width, top + height) * entity.model.scale
    reach = max(drawing + _SPILL * entity.settled, entity.model.glow + LAMP_HEIGHT)
    return Box.around(entity.at, 2 * reach, 2 * reach)
