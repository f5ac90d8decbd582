"""Finds looks by name, picks the frame to show, and keeps what it has rasterised."""

import math

import pygame

from brawler.datafile.assets import Assets
from brawler.datafile.problem import DataError, Problem
from brawler.protocol.units import Vec, bearing, heading
from brawler.view import retouch
from brawler.view.colours import WHITE
from brawler.view.posing import STILL, Shot, pose_markup
from brawler.view.puppet import Puppet
from brawler.view.raster import Sprite, rasterise
from brawler.view.recipes import Pose, Recipes, Rig

FALLBACK = "things/unknown"
_NO_RIG = Rig()
_BLACK = "#000000"
_TURN_STEP = 15
_MOST_BYTES = 90_000_000
_VIEWS = {-90: "back", -45: "back", 0: "side", 45: "side", 90: "front"}


class Reel:
    """The frames of one pose. Whatever is drawn in every frame keeps its reel, to save look-ups."""

    __slots__ = ("_count", "_frames", "_loop", "_studio", "first")

    def __init__(self, first: Shot, pose: Pose, studio: "Studio") -> None:
        self.first, self._studio = first, studio
        self._count, self._loop = pose.frames, pose.loop
        self._frames: list[Sprite | None] = [None] * pose.frames

    def __len__(self) -> int:
        return self._count

    def shot(self, phase: float, seconds: float) -> Shot:
        """A looping pose follows `seconds`, and any other follows `phase`."""
        progress = seconds / self._loop % 1 if self._loop else phase
        return self.first._replace(frame=max(0, min(self._count - 1, int(progress * self._count))))

    def at(self, phase: float, seconds: float) -> Sprite:
        progress = seconds / self._loop % 1 if self._loop else phase
        index = int(progress * self._count) if progress < 1 else -1
        sprite = self._frames[index]
        if sprite is None:
            shot = self.shot(phase, seconds)
            if self._studio.allowance <= 0 and not self._studio.is_ready(shot):
                earlier = (self._frames[index - back] for back in range(1, self._count))
                if stand_in := next(filter(None, earlier), None):
                    return stand_in
            self._frames[index] = sprite = self._studio.sprite(shot)
        return sprite


class Studio:
    """A look is a path under assets/ without its `.svg`, such as `things/pine`."""

    def __init__(self, assets: Assets, recipes: Recipes, scale: float) -> None:
        self.problems: list[Problem] = []
        self.allowance = math.inf
        """How many more sprites may be rasterised before a reel repeats a frame instead."""
        self._assets, self._rigs, self._scale = assets, recipes.rigs, scale
        self._puppets: dict[str, Puppet] = {}
        self._reels: dict[tuple[object, ...], Reel] = {}
        self._sprites: dict[Shot, Sprite] = {}
        self._bytes = 0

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
        turn = round(bearing(facing) / _TURN_STEP) * _TURN_STEP
        key = look, pose, turn, tint, tags, size, light
        if (reel := self._reels.get(key)) is None:
            first = Shot(look, pose, tint=tint, tags=tags, size=size, light=light)
            self._reels[key] = reel = self._faced(first, turn)
        return reel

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
        return shot._replace(mirrored=False) in self._sprites

    def sprite(self, shot: Shot) -> Sprite:
        if sprite := self._sprites.get(shot):
            return sprite
        self._sprites[shot] = sprite = self._derive(shot) or self._rasterise(shot)
        self._bytes += _weight(sprite)
        if self._bytes > _MOST_BYTES * max(1, self._scale):
            self._forget_the_oldest()
        return sprite

    def _faced(self, shot: Shot, turn: int) -> Reel:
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
        return Reel(shot, pose, self)

    def _forget_the_oldest(self) -> None:
        self._reels.clear()
        for shot in list(self._sprites)[: len(self._sprites) // 3]:
            self._bytes -= _weight(self._sprites.pop(shot))

    def _derive(self, shot: Shot) -> Sprite | None:
        """Rasterising is slow, so whatever can be is made from a simpler sprite."""
        if shot.wash:
            return retouch.washed(self.sprite(shot._replace(wash=None)), shot.wash)
        if shot.mirrored:
            return retouch.mirrored(self.sprite(shot._replace(mirrored=False)))
        if not 0 <= shot.angle < 90:
            quarters, angle = divmod(shot.angle, 90)
            return retouch.turned(self.sprite(shot._replace(angle=angle)), quarters)
        if shot.tint not in (None, _BLACK, WHITE) and not shot.look.startswith("fighters/"):
            dark, light = (self.sprite(shot._replace(tint=tint)) for tint in (_BLACK, WHITE))
            return retouch.tinted(dark, light, shot.tint)
        return None

    def _rasterise(self, shot: Shot) -> Sprite:
        puppet = self.puppet(shot.look)
        self.allowance -= 1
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
        sprite = rasterise(markup, box, puppet.scale * shot.size * self._scale)
        if shot.light:
            sprite.image.fill(shot.light, special_flags=pygame.BLEND_RGB_MULT)
        return sprite


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * 4 + 500
