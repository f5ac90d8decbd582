"""Finds looks by name, picks the frame to show, and keeps what it has rasterised."""

from collections import OrderedDict

import pygame

from brawler.datafile.assets import Assets
from brawler.datafile.problem import DataError, Problem
from brawler.protocol.units import Vec, bearing, heading
from brawler.view import retouch
from brawler.view.colours import WHITE
from brawler.view.posing import STILL, Shot, pose_markup
from brawler.view.puppet import Puppet
from brawler.view.raster import Sprite, rasterise
from brawler.view.recipes import Recipes, Rig

FALLBACK = "things/unknown"
_NO_RIG = Rig()
_BLACK = "#000000"
_TURN_STEP = 15
_MOST_BYTES = 70_000_000
_VIEWS = {-90: "back", -45: "back", 0: "side", 45: "side", 90: "front"}


class Studio:
    """A look is a path under assets/ without its `.svg`, such as `things/pine`."""

    def __init__(self, assets: Assets, recipes: Recipes, scale: float) -> None:
        self.problems: list[Problem] = []
        self._assets, self._rigs, self._scale = assets, recipes.rigs, scale
        self._puppets: dict[str, Puppet] = {}
        self._sprites: OrderedDict[Shot, Sprite] = OrderedDict()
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
        light: str | None = None,
    ) -> Shot:
        """A looping pose follows `seconds`, and any other follows `phase`."""
        rig = self.rig(look)
        if pose not in rig.poses:
            pose = "idle"
        moves = rig.poses.get(pose, STILL)
        progress = seconds / moves.loop % 1 if moves.loop else phase
        frame = min(moves.frames - 1, int(progress * moves.frames))
        view, angle, aim = "", 0, 0
        if rig.facing == "turn":
            angle = round(bearing(facing) / _TURN_STEP) * _TURN_STEP
        elif rig.facing == "views":
            aim = round(bearing(complex(abs(facing.real), facing.imag)) / 45) * 45
            view, aim = _VIEWS[aim], aim * moves.aims
        mirrored = rig.facing in ("mirror", "views") and facing.real < -0.05
        reverse = moves.leans and facing.real > 0
        return Shot(
            look, pose, frame, view, angle, aim, mirrored, reverse, tint, tags, size, None, light
        )

    def sprite(self, shot: Shot) -> Sprite:
        if sprite := self._sprites.get(shot):
            self._sprites.move_to_end(shot)
            return sprite
        self._sprites[shot] = sprite = self._derive(shot) or self._rasterise(shot)
        self._bytes += _weight(sprite)
        while self._bytes > _MOST_BYTES:
            self._bytes -= _weight(self._sprites.popitem(last=False)[1])
        return sprite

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
        left, top, width, height = box = puppet.box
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
