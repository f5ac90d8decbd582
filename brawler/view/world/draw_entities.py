"""Draws the items of a frame: fighters, things and pickups."""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame

from brawler.protocol.units import Vec, heading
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
    def __init__(self, renderer: Renderer, reactions: EventEffects, scenery: PropLayer) -> None:
        self._renderer, self._library = renderer, renderer.library
        self._event_effects, self._scenery = reactions, scenery

    def draw_all(self, figures: Iterable[EntitySprite], now: float) -> None:
        """In order, each behind the scenery that stands in front of it."""
        sprite, cover, hit = self._renderer.sprite, self._scenery.cover, self._event_effects.hit_at
        for figure in figures:
            item = figure.item
            if figure.plain and item.id not in hit:
                drawn = sprite(figure.posed(now), figure.at + figure.lift, figure.opacity)
            elif item.pose == "pickup":
                drawn = self._draw_pickup(figure, now)
            elif figure.model.cloud:
                drawn = self._draw_cloud(figure, now)
            elif item.visibility:
                drawn = self._draw_adorned(figure, now)
            else:
                continue
            if (layer := figure.model.layer) != "air":
                cover(drawn, 0 if layer == "floor" else figure.at.imag)

    def _draw_adorned(self, figure: EntitySprite, now: float) -> pygame.Rect:
        item, renderer, reactions = figure.item, self._renderer, self._event_effects
        sprite, at, seen = figure.posed(now), figure.at + figure.lift, item.visibility
        if item.id in reactions.hit_at:
            at += reactions.quiver(item.id, now)
            if reactions.is_flashing(item.id, now) and not renderer.accessibility.reduced_flashing:
                wash = _FLASH if figure.is_fighter and item.seat is not None else _THING_FLASH
                sprite = washed(sprite, wash)
        extras = self._draw_wake(figure, at) if figure.model.trail or item.pose == "dash" else []
        drawn = renderer.sprite(sprite, at, seen * figure.opacity)
        if item.pose == "block":
            guard = self._library.animation(
                "effects/guard", "idle", item.facing, tint=figure.animation.first.tint
            )
            extras.append(renderer.sprite(guard.at(item.phase, 0), at - 18j, seen))
        for mark in figure.marks:
            extras.append(renderer.sprite(mark.at(0, now), at, seen))
        return drawn.unionall(extras)

    def _draw_wake(self, figure: EntitySprite, at: Vec) -> list[pygame.Rect]:
        """A missile's trail, or a dash's after-images."""
        item, tint, renderer = figure.item, figure.animation.first.tint, self._renderer
        if item.pose == "dash":
            ghost = washed(figure.shown, tint or BLACK)
            stride = item.facing * 26 * min(1, item.phase + 0.15)
            return [
                renderer.sprite(ghost, at - stride * step, item.visibility * 0.45 / step)
                for step in range(_AFTER_IMAGES, 0, -1)
            ]
        if item.pose == "die":
            return []
        trail = self._library.animation(
            "effects/trail", "idle", item.facing, tint=tint, size=figure.model.trail
        )
        return [renderer.sprite(trail.at(0, 0), at, item.phase * 5 if item.pose == "appear" else 1)]

    def _draw_pickup(self, figure: EntitySprite, now: float) -> pygame.Rect:
        item, at, renderer = figure.item, figure.at, self._renderer
        icon = self._library.animation(f"icons/{item.look}").at(0, 0)
        if item.phase < 1:
            renderer.arc(at, 20, (-90, 360 * item.phase), GOLD, 3, squash=0.55)
            return renderer.sprite(icon, at - 20j - 30j * (1 - item.phase) ** 2, item.phase * 0.6)
        renderer.glow(at - 8j, 52, GOLD, 0.3)
        at += math.sin(now * 3.5 + item.id) * 3j - 20j
        return renderer.sprite(figure.animation.at(0, now), at).union(renderer.sprite(icon, at))

    def _draw_cloud(self, figure: EntitySprite, now: float) -> pygame.Rect:
        item, renderer = figure.item, self._renderer
        spread = ease_out(item.phase) if item.pose == "appear" else 1
        animations = [
            self._library.animation(
                figure.look, item.pose, tags=(tag,), light=figure.animation.first.light
            )
            for tag in "abc"
        ]
        first, *rest = (
            renderer.sprite(
                animations[seed % 3].at(item.phase, now + seed * 0.41),
                figure.at + way * spread + heading(now * 50 + seed * 77) * 6 - 14j,
                figure.opacity,
            )
            for seed, way in _puffs(item.radius * TILE, figure.model.cloud)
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
