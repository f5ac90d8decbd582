"""Places the figures of fighters, things and pickups."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.fx.event_effects import EventEffects
from brawler.view.gfx.colours import BLACK, GOLD
from brawler.view.gfx.figure import Figure, Placed
from brawler.view.gfx.layout import TILE, ease_out
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.shape_figures import arc, glow
from brawler.view.world.entity_sprites import EntitySprite
from brawler.view.world.ropes import rope

_FLASH, _THING_FLASH = "#d8d8d8", "#303030"
_WAIST = 20
_GOLDEN_ANGLE = 137.5
_AFTER_IMAGES, _MOST_PUFFS = 3, 200
_WAKE_TICKS, _WAKE_PHASE = 2.2, 0.04


class EntityRenderer:
    def __init__(self, figures: FigureLibrary, event_effects: EventEffects) -> None:
        self._figures, self._event_effects = figures, event_effects

    def place_all(self, entities: Iterable[EntitySprite], now: float) -> list[Placed]:
        placed: list[Placed] = []
        hit = self._event_effects.hit_at
        for entity in entities:
            view = entity.view
            if entity.plain and view.id not in hit:
                entity.shown = entity.animation.at(view.phase, now + entity.delay)
                placed.append((entity.shown, entity.at + entity.lift, entity.opacity))
            elif view.pose == "pickup":
                placed += self._pickup(entity, now)
            elif entity.model.cloud:
                placed += self._cloud(entity, now)
            elif view.visibility:
                placed += self._with_extras(entity, now)
        return placed

    def _with_extras(self, entity: EntitySprite, now: float) -> Iterator[Placed]:
        view, effects = entity.view, self._event_effects
        figure = entity.shown = entity.animation.at(view.phase, now + entity.delay)
        at, seen = entity.at + entity.lift, view.visibility
        if view.id in effects.hit_at:
            at += effects.quiver(view.id, now)
            if view.pose == "hurt" and (slam := effects.slam(view.id, now)):
                figure = entity.shown = self._flattened(entity, *slam)
            if effects.is_flashing(view.id, now):
                is_player = entity.is_fighter and view.seat is not None
                figure = figure.washed(_FLASH if is_player else _THING_FLASH)
        if view.tether is not None:
            height = _WAIST if entity.is_fighter else entity.model.lift
            tint = entity.animation.first.tint
            yield from rope(self._figures, entity.at, view.tether * TILE, height, tint)
        elif entity.model.trail or view.pose == "dash":
            yield from self._trail(entity, at)
        elif view.pose == "die" and entity.stride and view.seat is not None:
            yield from _wake(entity, at)
        if entity.halo:
            yield entity.halo, at, seen * seen
        behind, in_front = self._marks(entity, at, now)
        yield from behind
        yield figure, at, seen * entity.opacity
        if view.pose == "block":
            tint = entity.animation.first.tint
            guard = self._figures.animation("effects/guard", "idle", view.facing, tint=tint)
            yield guard.at(view.phase, 0), at - 18j, seen
        yield from in_front

    def _marks(self, entity: EntitySprite, at: Vec, now: float) -> tuple[list[Placed], ...]:
        """Those behind it, and those in front."""
        view, behind, in_front = entity.view, list[Placed](), list[Placed]()
        for animation, follows, lies_under in entity.marks:
            shown = self._figures.turned(animation, view.facing) if follows else animation
            side = behind if lies_under or shown.first.view == "back" else in_front
            side.append((shown.at(view.phase, now + entity.delay * follows), at, view.visibility))
        return behind, in_front

    def _flattened(self, entity: EntitySprite, phase: float, way: Vec) -> Figure:
        key = entity.animation.first
        return self._figures.animation(
            key.look, "slammed", -way, tint=key.tint, outline=key.outline
        ).at(phase, 0)

    def _trail(self, entity: EntitySprite, at: Vec) -> Iterator[Placed]:
        """A missile's trail, or a dash's after-images."""
        view, tint = entity.view, entity.animation.first.tint
        if view.pose == "dash":
            ghost = entity.shown.silhouette(tint or BLACK)
            stride = view.facing * 26 * min(1, view.phase + 0.15)
            for step in range(_AFTER_IMAGES, 0, -1):
                yield ghost, at - stride * step, view.visibility * 0.45 / step
        elif view.pose not in ("die", "fall", "signal"):
            trail = self._figures.animation(
                "effects/trail", "idle", view.facing, tint=tint, size=entity.model.trail
            )
            yield trail.at(0, 0), at, min(1, view.phase * 5) if view.pose == "appear" else 1

    def _pickup(self, entity: EntitySprite, now: float) -> Iterator[Placed]:
        view, at = entity.view, entity.at
        icon = self._figures.animation(f"icons/{view.look}").at(0, 0)
        if view.phase < 1:
            yield arc(20, (-90, 360 * view.phase), GOLD, 3, self._figures.density, 0.55), at, 1
            yield icon, at - 20j - 30j * (1 - view.phase) ** 2, view.phase * 0.6
            return
        yield glow(52, GOLD, 0.3), at - 8j, 1
        at += math.sin(now * 3.5 + view.id) * 3j - 20j
        yield entity.animation.at(0, now), at, 1
        yield icon, at, 1

    def _cloud(self, entity: EntitySprite, now: float) -> Iterator[Placed]:
        view, light = entity.view, entity.animation.first.light
        spread = ease_out(view.phase) if view.pose == "appear" else 1
        animations = [
            self._figures.animation(entity.look, view.pose, tags=(tag,), light=light)
            for tag in "abc"
        ]
        for seed, way in _puffs(view.radius * TILE, entity.model.cloud):
            at = entity.at + way * spread + heading(now * 50 + seed * 77) * 6 - 14j
            yield animations[seed % 3].at(view.phase, now + seed * 0.41), at, entity.opacity


def _wake(entity: EntitySprite, at: Vec) -> Iterator[Placed]:
    """After-images along a flung body's arc, in its player's colour."""
    animation = entity.animation
    for step in range(_AFTER_IMAGES, 0, -1):
        if (phase := entity.view.phase - step * _WAKE_PHASE) >= 0:
            ghost = animation.at(phase, 0).silhouette(animation.first.tint or BLACK)
            yield ghost, at - entity.stride * step * _WAKE_TICKS, 0.4 / step


@lru_cache(maxsize=16)
def _puffs(radius: float, puff: float) -> list[tuple[int, Vec]]:
    """They fill the radius in the pattern of a sunflower's seeds, from back to front."""
    radius = max(1.0, radius - puff * 0.6)
    count = min(_MOST_PUFFS, round((radius / puff) ** 2 * 2.4) + 1)
    seeds = (
        (seed, heading(seed * _GOLDEN_ANGLE) * radius * math.sqrt(seed / max(1, count - 1)))
        for seed in range(count)
    )
    return sorted(seeds, key=lambda seed: seed[1].imag)
