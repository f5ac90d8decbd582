"""Looks as figures, for the arena. Each part is rasterised once, whatever its poses."""

import cmath
from functools import lru_cache

import pygame

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx import sprite_ops
from brawler.view.gfx.figure import Figure, Part
from brawler.view.gfx.svg_raster import BLANK, Sprite, rasterise
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.library import STEPS_PER_RADIAN, SpriteLibrary
from brawler.view.sprites.skeleton import PlacedPart, SpriteKey, place_parts, recoloured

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
            # Many turns look alike, and must share their frames.
            animation = self._animations.get(first) or Animation(first, rule, self._figure)
            self._animations[first] = animation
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

    def _figure(self, key: SpriteKey) -> Figure:
        if key.size < _SMALLEST:
            return Figure([])
        model = self._library.model(key.look)
        if model.picture:
            left, top, width, height = (each * key.size for each in model.box)
            image = model.picture.convert(BLANK.image)
            return Figure([Part(image, complex(left, top), width, height * 1j)])
        whole, parts = heading(key.angle) * model.scale * key.size, []
        look, pose, frame, view = key[:4]
        bare = SpriteKey(
            look, pose, frame, view, 0, key.aim, False, key.reversed, bearing=key.bearing
        )
        for markup, (a, b, c, d, e, f), opacity in self._posed(bare, key.tags):
            (image, left, top), scale = self._part(key.look, markup, key.size, key.tint, key.light)
            if not image.width:
                continue
            x, y, base = complex(a, b) * whole, complex(c, d) * whole, complex(e, f) * whole
            if key.mirrored:
                x, y, base = -x.conjugate(), -y.conjugate(), -base.conjugate()
            x, y = x / scale, y / scale
            corner = base + x * left + y * top
            parts.append(Part(image, corner, x * image.width, y * image.height, opacity))
        return Figure(parts, key.tint if key.outline else None)

    def _pose(self, key: SpriteKey, tags: tuple[str, ...]) -> list[PlacedPart]:
        library = self._library
        return place_parts(library.model(key.look), library.rig(key.look), key._replace(tags=tags))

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
