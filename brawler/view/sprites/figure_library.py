"""Looks as figures, for the arena. Each part is rasterised once, whatever its poses."""

import cmath
from functools import lru_cache

import pygame

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx import sprite_ops
from brawler.view.gfx.figure import Figure, Part
from brawler.view.gfx.svg_raster import BLANK, Sprite, rasterise
from brawler.view.recipes.rigs import Pose
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.library import STEPS_PER_RADIAN, SpriteLibrary
from brawler.view.sprites.skeleton import (
    STILL,
    JoinedPart,
    PlacedPart,
    SpriteKey,
    join_parts,
    place_parts,
    recoloured,
)

_MOST_ANIMATIONS, _MOST_PARTS = 4000, 3000
_WIDEST_PART = 1000
"""Pixels. A larger drawing is rasterised more coarsely."""
_SMALLEST = 0.01
"""A size can come from the rules, such as the reach of a blow, and be nothing at all."""
_MARGIN = 2
"""Clear pixels round a part, so that its edges stay soft when it is turned."""


class FigureLibrary:
    """`density` is the pixels to a world unit at which parts are rasterised."""

    def __init__(self, library: SpriteLibrary, density: float) -> None:
        self.density, self._library = density, library
        self._animations: dict[tuple[object, ...], Animation] = {}
        self._part = lru_cache(_MOST_PARTS)(self._rasterise)
        self._joined = lru_cache(_MOST_ANIMATIONS)(self._join)
        self._posed = lru_cache(_MOST_ANIMATIONS)(self._pose)

    def animation(
        self,
        look: str,
        pose: str = "idle",
        facing: Vec = 1,
        *,
        tint: str | None = None,
        tags: tuple[str, ...] = (),
        size: float = 1.0,
        light: str | None = None,
        outline: bool = False,
    ) -> Animation:
        turn = round(cmath.phase(facing) * STEPS_PER_RADIAN)
        key = look, pose, turn, tint, tags, size, light, outline
        if (animation := self._animations.get(key)) is None:
            if len(self._animations) > _MOST_ANIMATIONS:
                self.forget_animations()
            first = SpriteKey(look, pose, tint=tint, tags=tags, size=size, light=light)
            first, rule = self._library.faced(first._replace(outline=outline), facing)
            animation = self._shared(first, rule)
            if first.bearing is None:  # A bearing is finer than a turn.
                self._animations[key] = animation
        return animation

    def turned(self, animation: Animation, facing: Vec) -> Animation:
        """The same pose, facing another way."""
        turn = round(cmath.phase(facing) * STEPS_PER_RADIAN)
        if (other := animation.turns.get(turn)) is None:
            first = animation.first
            other = self.animation(
                first.look,
                first.pose,
                facing,
                tint=first.tint,
                tags=first.tags,
                size=first.size,
                light=first.light,
                outline=first.outline,
            )
            if first.bearing is None:
                animation.turns[turn] = other
        return other

    def forget_animations(self) -> None:
        for animation in self._animations.values():
            animation.turns.clear()
        self._animations.clear()

    def _shared(self, first: SpriteKey, rule: Pose) -> Animation:
        """Many turns look alike, and must share their frames."""
        if (animation := self._animations.get(first)) is None:
            animation = self._animations[first] = Animation(first, rule, self._figure)
        return animation

    def _figure(self, key: SpriteKey) -> Figure:
        if key.size < _SMALLEST:
            return Figure([])
        model = self._library.model(key.look)
        if model.picture:
            left, top, width, height = (each * key.size for each in model.box)
            image = model.picture.convert(BLANK.image)
            return Figure([Part(image, complex(left, top), width, height * 1j)])
        if key.mirrored:
            rule = self._library.rig(key.look).poses.get(key.pose, STILL)
            twin = self._shared(key._replace(frame=0, mirrored=False), rule)
            return twin.frame(key.frame).mirrored()
        look, pose, frame, view, angle, aim, _, backward, tint, tags, size, light = key[:12]
        whole, parts = (heading(angle) if angle else 1) * model.scale * size, []
        posed = self._posed(look, pose, frame, view, aim, backward, tags, key.bearing)
        for markup, (x, y, base), opacity in posed:
            (image, left, top), scale = self._part(look, markup, size, tint, light)
            if width := image.width:
                x, y = x * whole / scale, y * whole / scale
                corner = base * whole + x * left + y * top
                parts.append(Part(image, corner, x * width, y * image.height, opacity))
        return Figure(parts, tint if key.outline else None)

    def _pose(
        self,
        look: str,
        pose: str,
        frame: int,
        view: str,
        aim: int,
        backward: bool,
        tags: tuple[str, ...],
        bearing: int | None,
    ) -> list[PlacedPart]:
        key = SpriteKey(look, pose, frame, view, aim=aim, reversed=backward, bearing=bearing)
        parts = self._joined(look, pose, view, tags)
        return place_parts(self._library.model(look), self._library.rig(look), key, parts)

    def _join(self, look: str, pose: str, view: str, tags: tuple[str, ...]) -> list[JoinedPart]:
        return join_parts(self._library.model(look), self._library.rig(look), pose, view, tags)

    def _rasterise(
        self, look: str, markup: str, size: float, tint: str | None, light: str | None
    ) -> tuple[Sprite, float]:
        """With its pixels to one of the model's units."""
        if light:
            sprite, scale = self._part(look, markup, size, tint, None)
            return sprite_ops.lit(sprite, light), scale
        if (own := recoloured(markup, tint)) != markup or tint:
            return self._part(look, own, size, None, None)
        model = self._library.model(look)
        left, top, width, height = model.box
        scale = min(model.scale * size * self.density, _WIDEST_PART / max(width, height))
        image, x, y = rasterise(markup, model.box, scale)
        inside = pygame.Rect([each * scale for each in model.box]).inflate(-2, -2)
        spill = max((pose.spill for pose in self._library.rig(look).poses.values()), default=0)
        if spill and not (image.width and inside.contains(x, y, *image.size)):
            box = left - spill, top - spill, width + 2 * spill, height + 2 * spill
            scale = min(scale, 2 * _WIDEST_PART / max(box[2:]))
            image, x, y = rasterise(markup, box, scale)
        return sprite_ops.padded(Sprite(image, x, y), _MARGIN), scale
