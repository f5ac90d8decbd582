"""Finds looks by name, picks the frame to show, and keeps what it has rasterised."""

import cmath
import math

from brawler.datafile.assets import Assets
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx import sprite_ops
from brawler.view.gfx.svg_raster import Sprite, rasterise, resample
from brawler.view.recipes.rigs import Pose, Rig
from brawler.view.sprites.cache import SpriteCache
from brawler.view.sprites.models import Models, is_icon
from brawler.view.sprites.schemas import ArtData
from brawler.view.sprites.skeleton import STILL, SpriteKey, pose_markup
from brawler.view.sprites.svg_model import SvgModel

_COMMON_RIG = "anything"
"""Every look has its poses, unless its own rig has them."""
_TURN_STEP = 15
STEPS_PER_RADIAN = 360 / _TURN_STEP / cmath.tau
_MOST_BYTES = 14_000_000
"""At 720 lines."""
_VIEWS = {-90: "back", -45: "back", 0: "side", 45: "side", 90: "front"}


class SpriteLibrary:
    """A look is a path under assets/ without its `.svg`, such as `things/pine`."""

    def __init__(self, assets: Assets, recipes: ArtData, scale: float) -> None:
        self._assets, self.problems = assets, assets.notices
        self._models, self.scale = Models(assets), scale
        self._no_rig = Rig(poses=recipes.rigs.get(_COMMON_RIG, Rig()).poses)
        self._rigs = {
            name: rig.model_copy(update={"poses": self._no_rig.poses | rig.poses})
            for name, rig in recipes.rigs.items()
        }
        self._cache = SpriteCache(_MOST_BYTES * max(1, scale) ** 1.5)

    def has(self, look: str) -> bool:
        return bool(self._models.files(look))

    def looks_in(self, folder: str) -> list[str]:
        """Those that ship. A fault in a mod's file is told only when the file is needed."""
        files = (file.name for file in self._assets.files if file.name.startswith(f"{folder}/"))
        looks = (name.removesuffix(".svg") for name in files)
        return [look for look in looks if [it.layer for it in self._models.files(look)] == [0]]

    def model(self, look: str) -> SvgModel:
        """A look that is missing or broken shows as a stand-in, and never stops a match."""
        return self._models.get(look, as_icon=is_icon(look))

    def rig(self, look: str) -> Rig:
        return self._rigs.get(self.model(look).rig, self._no_rig)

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
        """A looping pose follows `seconds`, and any other follows `phase`."""
        key, rule = self.faced(SpriteKey(look, pose, tint=tint, tags=tags, size=size), facing)
        progress = seconds / rule.loop % 1 if rule.loop else phase
        return key._replace(frame=max(0, min(rule.frames - 1, int(progress * rule.frames))))

    def sprite(self, key: SpriteKey) -> Sprite:
        """Whole and exact, for the HUD, the menus and the ground."""
        if sprite := self._cache.get(key):
            return sprite
        if key.mirrored:
            sprite = sprite_ops.mirrored(self.sprite(key._replace(mirrored=False)))
        return self._cache.keep(key, sprite or self._rasterise(key))

    def faced(self, key: SpriteKey, facing: Vec) -> tuple[SpriteKey, Pose]:
        """The key with the view, angle or mirroring that its rig gives it, and its pose."""
        turn = round(cmath.phase(facing) * STEPS_PER_RADIAN) * _TURN_STEP
        rig = self.rig(key.look)
        name = key.pose if key.pose in rig.poses else "idle"
        pose, left = rig.poses.get(name, STILL), abs(turn) > 90
        key = key._replace(pose=name, reversed=pose.leans and not left)
        if rig.facing == "turn":
            key = key._replace(angle=turn)
        elif rig.facing == "aimed":
            key = key._replace(bearing=round(math.degrees(cmath.phase(facing))))
        elif rig.facing == "mirror":
            key = key._replace(mirrored=left)
        elif rig.facing == "views":
            aim = round(((180 if turn > 0 else -180) - turn if left else turn) / 45) * 45
            key = key._replace(view=_VIEWS[aim], aim=aim * pose.aims, mirrored=left)
        return key, pose

    def _rasterise(self, key: SpriteKey) -> Sprite:
        model = self.model(key.look)
        if model.picture:
            return resample(model.picture, model.box, key.size * self.scale)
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
        return rasterise(markup, box, model.scale * key.size * self.scale)
