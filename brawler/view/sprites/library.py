"""Finds looks by name, picks the frame to show, and keeps what it has rasterised."""

import cmath

from brawler.datafile.assets import Assets
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx import sprite_ops
from brawler.view.gfx.colours import BLACK, WHITE
from brawler.view.gfx.svg_raster import Sprite, rasterise, resample
from brawler.view.recipes.rigs import Pose, Rig
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.cache import SpriteCache
from brawler.view.sprites.models import Models, is_icon
from brawler.view.sprites.schemas import ArtData
from brawler.view.sprites.skeleton import STILL, SpriteKey, pose_markup
from brawler.view.sprites.svg_model import SvgModel

_NO_RIG = Rig()
_LARGEST_SHARED = 2.5
"""A bigger sprite has few tints, and keeping it in black and white too would waste memory."""
_TURN_STEP = 15
_STEPS_PER_RADIAN = 360 / _TURN_STEP / cmath.tau
_MOST_BYTES = 85_000_000
"""At 720 lines, where a match of eight uses about 80 MB."""
_VIEWS = {-90: "back", -45: "back", 0: "side", 45: "side", 90: "front"}


class SpriteLibrary:
    """A look is a path under assets/ without its `.svg`, such as `things/pine`."""

    def __init__(self, assets: Assets, recipes: ArtData, scale: float) -> None:
        self.problems = assets.notices
        self.defer_rasterising = False
        """Meanwhile an animation puts off rasterising."""
        self.pictures_drawn = 0
        """In live play. It is the clock by which `missed` counts."""
        self.missed: dict[Animation, tuple[int, int]] = {}
        """The frame that each animation lacks, and the picture since which it has waited."""
        self._models, self._rigs, self._scale = Models(assets), recipes.rigs, scale
        self._animations: dict[tuple[object, ...], Animation] = {}
        self._cache = SpriteCache(_MOST_BYTES * max(1, scale) ** 1.8)

    def has(self, look: str) -> bool:
        return bool(self._models.files(look))

    def model(self, look: str) -> SvgModel:
        """A look that is missing or broken shows as a stand-in, and never stops a match."""
        return self._models.get(look, as_icon=is_icon(look))

    def rig(self, look: str) -> Rig:
        return self._rigs.get(self.model(look).rig, _NO_RIG)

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
    ) -> Animation:
        turn = round(cmath.phase(facing) * _STEPS_PER_RADIAN) * _TURN_STEP
        key = look, pose, turn, tint, tags, size, light
        if (animation := self._animations.get(key)) is None:
            first = SpriteKey(look, pose, tint=tint, tags=tags, size=size, light=light)
            first, pose_rule = self._faced(first, turn)
            # Many turns look alike, and must share their frames.
            animation = self._animations.get(first) or Animation(first, pose_rule, self)
            self._animations[key] = self._animations[first] = animation
        return animation

    def turned(self, animation: Animation, facing: Vec) -> Animation:
        """The same pose, facing another way."""
        turn = round(cmath.phase(facing) * _STEPS_PER_RADIAN)
        if (other := animation.turns.get(turn)) is None:
            first = animation.first
            animation.turns[turn] = other = self.animation(
                first.look,
                first.pose,
                facing,
                tint=first.tint,
                tags=first.tags,
                size=first.size,
                light=first.light,
            )
        return other

    def key(
        self,
        look: str,
        pose: str = "idle",
        phase: float = 0,
        seconds: float = 0,
        facing: Vec = 1,
        *,
        tint: str | None = None,
        tags: tuple[str, ...] = (),
        size: float = 1.0,
    ) -> SpriteKey:
        return self.animation(look, pose, facing, tint=tint, tags=tags, size=size).key(
            phase, seconds
        )

    def is_ready(self, key: SpriteKey) -> bool:
        """Whether it can be had without rasterising."""
        if key in self._cache:
            return True
        return bool(sources := _sources(key)) and all(map(self.is_ready, sources))

    def sprite(self, key: SpriteKey) -> Sprite:
        if sprite := self._cache.get(key):
            return sprite
        if self._cache.is_full:
            self.release_animations()
        return self._cache.keep(key, self._derive(key) or self._rasterise(key))

    def release_animations(self) -> None:
        """Forgets the animations, so that the cache may let their sprites go."""
        self._cache.release()
        for animation in self._animations.values():
            animation.turns.clear()
        self._animations.clear()
        self.missed.clear()

    def _faced(self, key: SpriteKey, turn: int) -> tuple[SpriteKey, Pose]:
        rig = self.rig(key.look)
        name = key.pose if key.pose in rig.poses else "idle"
        pose, left = rig.poses.get(name, STILL), abs(turn) > 90
        key = key._replace(pose=name, reversed=pose.leans and not left)
        if rig.facing == "turn":
            key = key._replace(angle=turn)
        elif rig.facing == "mirror":
            key = key._replace(mirrored=left)
        elif rig.facing == "views":
            aim = round(((180 if turn > 0 else -180) - turn if left else turn) / 45) * 45
            key = key._replace(view=_VIEWS[aim], aim=aim * pose.aims, mirrored=left)
        return key, pose

    def _derive(self, key: SpriteKey) -> Sprite | None:
        match [self.sprite(source) for source in _sources(key)]:
            case [plain] if key.mirrored:
                return sprite_ops.mirrored(plain)
            case [plain] if key.light:
                return sprite_ops.lit(plain, key.light)
            case [upright]:
                return sprite_ops.turned(upright, key.angle // 90)
            case [dark, light] if key.tint:
                return sprite_ops.tinted(dark, light, key.tint)
        return None

    def _rasterise(self, key: SpriteKey) -> Sprite:
        model = self.model(key.look)
        if model.picture:
            return resample(model.picture, model.box, key.size * self._scale)
        spill = self.rig(key.look).poses.get(key.pose, STILL).spill
        left, top, width, height = model.box
        left, top, width, height = box = (
            left - spill,
            top - spill,
            width + 2 * spill,
            height + 2 * spill,
        )
        if key.angle:
            way = heading(key.angle)
            corners = [
                complex(x, y) * way for x in (left, left + width) for y in (top, top + height)
            ]
            xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
            box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        markup = pose_markup(model, self.rig(key.look), key)
        return rasterise(markup, box, model.scale * key.size * self._scale)


def _sources(key: SpriteKey) -> list[SpriteKey]:
    """Rasterising is slow, so whatever can be is made from simpler sprites."""
    if key.mirrored:
        return [key._replace(mirrored=False)]
    if key.light:
        return [key._replace(light=None)]
    if not 0 <= key.angle < 90:
        return [key._replace(angle=key.angle % 90)]
    shared = key.size <= _LARGEST_SHARED and not key.look.startswith("fighters/")
    if shared and key.tint not in (None, BLACK, WHITE):
        return [key._replace(tint=BLACK), key._replace(tint=WHITE)]
    return []
