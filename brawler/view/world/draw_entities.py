"""Draws the entities of a frame: fighters, things and pickups."""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.fx.event_effects import EventEffects
from brawler.view.gfx.colours import BLACK, GOLD
from brawler.view.gfx.layout import TILE, ease_out
from brawler.view.gfx.sprite_ops import washed
from brawler.view.renderer import Renderer
from brawler.view.world.entity_sprites import EntitySprite
from brawler.view.world.prop_layer import PropLayer

_FLASH, _THING_FLASH = "#d8d8d8", "#303030"
_GOLDEN_ANGLE = 137.5
_AFTER_IMAGES = 3


class EntityRenderer:
    def __init__(self, renderer: Renderer, event_effects: EventEffects, props: PropLayer) -> None:
        self._renderer, self._library = renderer, renderer.library
        self._event_effects, self._props = event_effects, props

    def draw_all(self, entities: Iterable[EntitySprite], now: float) -> None:
        """In order, each behind the props that stand in front of it."""
        sprite, cover, hit = self._renderer.sprite, self._props.cover, self._event_effects.hit_at
        for entity in entities:
            view = entity.view
            if entity.plain and view.id not in hit:
                drawn = sprite(entity.posed(now), entity.at + entity.lift, entity.opacity)
            elif view.pose == "pickup":
                drawn = self._draw_pickup(entity, now)
            elif entity.model.cloud:
                drawn = self._draw_cloud(entity, now)
            elif view.visibility:
                drawn = self._draw_with_extras(entity, now)
            else:
                continue
            if (layer := entity.model.layer) != "air":
                cover(drawn, 0 if layer == "floor" else entity.at.imag)

    def _draw_with_extras(self, entity: EntitySprite, now: float) -> pygame.Rect:
        view, renderer, effects = entity.view, self._renderer, self._event_effects
        sprite, at, seen = entity.posed(now), entity.at + entity.lift, view.visibility
        if view.id in effects.hit_at:
            at += effects.quiver(view.id, now)
            if effects.is_flashing(view.id, now) and not renderer.accessibility.reduced_flashing:
                wash = _FLASH if entity.is_fighter and view.seat is not None else _THING_FLASH
                sprite = washed(sprite, wash)
        extras = self._draw_trail(entity, at) if entity.model.trail or view.pose == "dash" else []
        drawn = renderer.sprite(sprite, at, seen * entity.opacity)
        if view.pose == "block":
            guard = self._library.animation(
                "effects/guard", "idle", view.facing, tint=entity.animation.first.tint
            )
            extras.append(renderer.sprite(guard.at(view.phase, 0), at - 18j, seen))
        for mark in entity.marks:
            extras.append(renderer.sprite(mark.at(0, now), at, seen))
        return drawn.unionall(extras)

    def _draw_trail(self, entity: EntitySprite, at: Vec) -> list[pygame.Rect]:
        """A missile's trail, or a dash's after-images."""
        view, tint, renderer = entity.view, entity.animation.first.tint, self._renderer
        if view.pose == "dash":
            ghost = washed(entity.shown, tint or BLACK)
            stride = view.facing * 26 * min(1, view.phase + 0.15)
            return [
                renderer.sprite(ghost, at - stride * step, view.visibility * 0.45 / step)
                for step in range(_AFTER_IMAGES, 0, -1)
            ]
        if view.pose == "die":
            return []
        trail = self._library.animation(
            "effects/trail", "idle", view.facing, tint=tint, size=entity.model.trail
        )
        return [renderer.sprite(trail.at(0, 0), at, view.phase * 5 if view.pose == "appear" else 1)]

    def _draw_pickup(self, entity: EntitySprite, now: float) -> pygame.Rect:
        view, at, renderer = entity.view, entity.at, self._renderer
        icon = self._library.animation(f"icons/{view.look}").at(0, 0)
        if view.phase < 1:
            renderer.arc(at, 20, (-90, 360 * view.phase), GOLD, 3, squash=0.55)
            return renderer.sprite(icon, at - 20j - 30j * (1 - view.phase) ** 2, view.phase * 0.6)
        renderer.glow(at - 8j, 52, GOLD, 0.3)
        at += math.sin(now * 3.5 + view.id) * 3j - 20j
        return renderer.sprite(entity.animation.at(0, now), at).union(renderer.sprite(icon, at))

    def _draw_cloud(self, entity: EntitySprite, now: float) -> pygame.Rect:
        view, renderer = entity.view, self._renderer
        spread = ease_out(view.phase) if view.pose == "appear" else 1
        animations = [
            self._library.animation(
                entity.look, view.pose, tags=(tag,), light=entity.animation.first.light
            )
            for tag in "abc"
        ]
        first, *rest = (
            renderer.sprite(
                animations[seed % 3].at(view.phase, now + seed * 0.41),
                entity.at + way * spread + heading(now * 50 + seed * 77) * 6 - 14j,
                entity.opacity,
            )
            for seed, way in _puffs(view.radius * TILE, entity.model.cloud)
        )
        return first.unionall(rest)


@lru_cache(maxsize=16)
def _puffs(radius: float, puff: float) -> list[tuple[int, Vec]]:
    """They fill the radius in the pattern of a sunflower's seeds, from back to front."""
    radius = max(1.0, radius - puff * 0.6)
    count = round((radius / puff) ** 2 * 2.4) + 1
    seeds = (
        (seed, heading(seed * _GOLDEN_ANGLE) * radius * math.sqrt(seed / max(1, count - 1)))
        for seed in range(count)
    )
    return sorted(seeds, key=lambda seed: seed[1].imag)
