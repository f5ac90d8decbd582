"""Finds looks by name, picks the frame to show, and keeps what it has rasterised."""

import cmath

from brawler.datafile.assets import Assets
from brawler.datafile.problem import DataError, Problem
from brawler.protocol.units import Vec, heading
from brawler.view.gfx import sprite_ops
from brawler.view.gfx.colours import BLACK, WHITE
from brawler.view.gfx.svg_raster import Sprite, rasterise
from brawler.view.sprites.animation import Reel
from brawler.view.sprites.cache import SpriteStore
from brawler.view.sprites.schemas import Pose, Recipes, Rig
from brawler.view.sprites.skeleton import STILL, Shot, pose_markup
from brawler.view.sprites.svg_model import Puppet

FALLBACK = "things/unknown"
_NO_RIG = Rig()
_LARGEST_SHARED = 2.5
"""A bigger sprite has few tints, and keeping it in black and white too would waste memory."""
_TURN_STEP = 15
_STEPS_PER_RADIAN = 360 / _TURN_STEP / cmath.tau
_MOST_BYTES = 85_000_000
"""At 720 lines, where a match of eight uses about 80 MB."""
_VIEWS = {-90: "back", -45: "back", 0: "side", 45: "side", 90: "front"}


class Studio:
    """A look is a path under assets/ without its `.svg`, such as `things/pine`."""

    def __init__(self, assets: Assets, recipes: Recipes, scale: float) -> None:
        self.problems: list[Problem] = []
        self.hurried = False
        """Meanwhile a reel puts off rasterising."""
        self.pictures = 0
        """How many have been drawn in a hurry."""
        self.missed: dict[Reel, tuple[int, int]] = {}
        """The frame that each reel lacks, and the picture since which it has waited."""
        self._assets, self._rigs, self._scale = assets, recipes.rigs, scale
        self._puppets: dict[str, Puppet] = {}
        self._reels: dict[tuple[object, ...], Reel] = {}
        self._store = SpriteStore(_MOST_BYTES * max(1, scale) ** 1.8)

    def has(self, look: str) -> bool:
        return self._assets.find(f"{look}.svg") is not None

    def puppet(self, look: str) -> Puppet:
        """A look that is missing or broken shows as the fallback, and never stops a match."""
        if look not in self._puppets:
            path = self._assets.find(f"{look}.svg")
            try:
                self._puppets[look] = Puppet(path) if path else self.puppet(FALLBACK)
            except DataError as error:
                if look == FALLBACK:
                    raise
                self.problems += error.problems
                self._puppets[look] = self.puppet(FALLBACK)
        return self._puppets[look]

    def rig(self, look: str) -> Rig:
        return self._rigs.get(self.puppet(look).rig, _NO_RIG)

    def reel(
        self,
        look: str,
        pose: str = "idle",
        facing: Vec = 1,
        *,
        tint: str | None = None,
        tags: tuple[str, ...] = (),
        size: float = 1.0,
        light: str | None = None,
    ) -> Reel:
        turn = round(cmath.phase(facing) * _STEPS_PER_RADIAN) * _TURN_STEP
        key = look, pose, turn, tint, tags, size, light
        if (reel := self._reels.get(key)) is None:
            first = Shot(look, pose, tint=tint, tags=tags, size=size, light=light)
            first, pose_rule = self._faced(first, turn)
            # Many turns look alike, and must share their frames.
            reel = self._reels.get(first) or Reel(first, pose_rule, self)
            self._reels[key] = self._reels[first] = reel
        return reel

    def turned(self, reel: Reel, facing: Vec) -> Reel:
        """The same pose, facing another way."""
        turn = round(cmath.phase(facing) * _STEPS_PER_RADIAN)
        if (other := reel.turns.get(turn)) is None:
            first = reel.first
            reel.turns[turn] = other = self.reel(
                first.look,
                first.pose,
                facing,
                tint=first.tint,
                tags=first.tags,
                size=first.size,
                light=first.light,
            )
        return other

    def shot(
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
    ) -> Shot:
        return self.reel(look, pose, facing, tint=tint, tags=tags, size=size).shot(phase, seconds)

    def is_ready(self, shot: Shot) -> bool:
        """Whether it can be had without rasterising."""
        if shot in self._store:
            return True
        return bool(sources := _sources(shot)) and all(map(self.is_ready, sources))

    def sprite(self, shot: Shot) -> Sprite:
        if sprite := self._store.get(shot):
            return sprite
        if self._store.is_full:
            self.strike_the_set()
        return self._store.keep(shot, self._derive(shot) or self._rasterise(shot))

    def strike_the_set(self) -> None:
        """Forgets the reels, so that the store may let their sprites go."""
        self._store.rest()
        for reel in self._reels.values():
            reel.turns.clear()
        self._reels.clear()
        self.missed.clear()

    def _faced(self, shot: Shot, turn: int) -> tuple[Shot, Pose]:
        rig = self.rig(shot.look)
        name = shot.pose if shot.pose in rig.poses else "idle"
        pose, left = rig.poses.get(name, STILL), abs(turn) > 90
        shot = shot._replace(pose=name, reversed=pose.leans and not left)
        if rig.facing == "turn":
            shot = shot._replace(angle=turn)
        elif rig.facing == "mirror":
            shot = shot._replace(mirrored=left)
        elif rig.facing == "views":
            aim = round(((180 if turn > 0 else -180) - turn if left else turn) / 45) * 45
            shot = shot._replace(view=_VIEWS[aim], aim=aim * pose.aims, mirrored=left)
        return shot, pose

    def _derive(self, shot: Shot) -> Sprite | None:
        match [self.sprite(source) for source in _sources(shot)]:
            case [plain] if shot.mirrored:
                return sprite_ops.mirrored(plain)
            case [plain] if shot.light:
                return sprite_ops.lit(plain, shot.light)
            case [upright]:
                return sprite_ops.turned(upright, shot.angle // 90)
            case [dark, light] if shot.tint:
                return sprite_ops.tinted(dark, light, shot.tint)
        return None

    def _rasterise(self, shot: Shot) -> Sprite:
        puppet = self.puppet(shot.look)
        spill = self.rig(shot.look).poses.get(shot.pose, STILL).spill
        left, top, width, height = puppet.box
        left, top, width, height = box = (
            left - spill,
            top - spill,
            width + 2 * spill,
            height + 2 * spill,
        )
        if shot.angle:
            way = heading(shot.angle)
            corners = [
                complex(x, y) * way for x in (left, left + width) for y in (top, top + height)
            ]
            xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
            box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        markup = pose_markup(puppet, self.rig(shot.look), shot)
        return rasterise(markup, box, puppet.scale * shot.size * self._scale)


def _sources(shot: Shot) -> list[Shot]:
    """Rasterising is slow, so whatever can be is made from simpler sprites."""
    if shot.mirrored:
        return [shot._replace(mirrored=False)]
    if shot.light:
        return [shot._replace(light=None)]
    if not 0 <= shot.angle < 90:
        return [shot._replace(angle=shot.angle % 90)]
    shared = shot.size <= _LARGEST_SHARED and not shot.look.startswith("fighters/")
    if shared and shot.tint not in (None, BLACK, WHITE):
        return [shot._replace(tint=BLACK), shot._replace(tint=WHITE)]
    return []
