"""Draws the items of a frame: fighters, things and pickups."""

import math
from collections.abc import Iterable, Sequence

from brawler.protocol.units import Vec, heading
from brawler.view.casting import Figure
from brawler.view.colours import GOLD
from brawler.view.painter import Painter
from brawler.view.raster import Sprite
from brawler.view.reactions import Reactions
from brawler.view.stage import TILE, ease_out

_FLASH, _THING_FLASH = "#d8d8d8", "#303030"
_GOLDEN_ANGLE = 137.5
_SEE_THROUGH = 0.45
_AFTER_IMAGES = 3
_OUT_OF_STEP = 0.37
"""Seconds, for each id, so that no two trees sway together."""


class Figures:
    def __init__(self, painter: Painter, reactions: Reactions) -> None:
        self._painter, self._studio, self._reactions = painter, painter.studio, reactions

    def draw_all(self, figures: Iterable[Figure], now: float, fighters: Sequence[Vec]) -> None:
        """In order. `fighters` holds where the visible ones stand, so that no canopy hides them."""
        painter, hit = self._painter, self._reactions.hit_at
        run: list[tuple[Sprite, Vec]] = []
        for figure in figures:
            item, puppet = figure.item, figure.puppet
            if puppet.canopy:
                self._see_through(figure, fighters)
            if figure.plain and figure.opacity == 1 and item.id not in hit:
                sprite = figure.reel.at(item.phase, now + item.id * _OUT_OF_STEP)
                run.append((sprite, figure.at + figure.lift))
            else:
                if run:
                    painter.sprites(run)
                    run = []
                self._draw(figure, now)
        painter.sprites(run)

    def _draw(self, figure: Figure, now: float) -> None:
        item, puppet = figure.item, figure.puppet
        if item.pose == "pickup":
            self._draw_pickup(figure, now)
        elif puppet.cloud:
            self._draw_cloud(figure, now)
        elif item.visibility:
            self._draw_adorned(figure, now)

    def _draw_adorned(self, figure: Figure, now: float) -> None:
        item, puppet, painter = figure.item, figure.puppet, self._painter
        at, seconds, seen = (
            figure.at + figure.lift,
            now + item.id * _OUT_OF_STEP,
            item.visibility,
        )
        sprite = figure.reel.at(item.phase, seconds)
        if item.id in self._reactions.hit_at:
            at += self._reactions.quiver(item.id, now)
            if self._reactions.is_flashing(item.id, now) and not painter.comfort.reduced_flashing:
                wash = _FLASH if figure.is_fighter and item.seat is not None else _THING_FLASH
                sprite = self._studio.sprite(
                    figure.reel.shot(item.phase, seconds)._replace(wash=wash)
                )
        if puppet.trail or item.pose == "dash":
            self._draw_wake(figure, at)
        painter.sprite(sprite, at, seen * figure.opacity)
        if item.pose == "block":
            guard = self._studio.reel(
                "effects/guard", "idle", item.facing, tint=figure.reel.first.tint
            )
            painter.sprite(guard.at(item.phase, 0), at - 18j, seen)
        for mark in figure.marks:
            painter.sprite(mark.at(0, now), at, seen)

    def _draw_wake(self, figure: Figure, at: Vec) -> None:
        """A missile's trail, or a dash's after-images."""
        item, tint = figure.item, figure.reel.first.tint
        if item.pose == "dash":
            ghost = self._studio.sprite(figure.reel.shot(item.phase, 0)._replace(wash=tint))
            for step in range(_AFTER_IMAGES, 0, -1):
                behind = item.facing * step * 26 * min(1, item.phase + 0.15)
                self._painter.sprite(ghost, at - behind, item.visibility * 0.45 / step)
        elif item.pose != "die":
            trail = self._studio.reel(
                "effects/trail", "idle", item.facing, tint=tint, size=figure.puppet.trail
            )
            self._painter.sprite(trail.at(0, 0), at, item.phase * 5 if item.pose == "appear" else 1)

    def _see_through(self, figure: Figure, fighters: Sequence[Vec]) -> None:
        reach, at = figure.puppet.canopy, figure.at
        crown, near, change = at - reach * 1j, reach * 1.1, 0.08
        for other in fighters:
            if abs(other - crown) < near and other.imag < at.imag:
                change = -0.08
        if change < 0 or figure.opacity < 1:
            figure.opacity = min(1.0, max(_SEE_THROUGH, figure.opacity + change))

    def _draw_pickup(self, figure: Figure, now: float) -> None:
        item, at, painter = figure.item, figure.at, self._painter
        icon = self._studio.reel(f"icons/{item.look}").at(0, 0)
        if item.phase < 1:
            painter.arc(at, 20, (-90, 360 * item.phase), GOLD, 3, squash=0.55)
            painter.sprite(icon, at - 20j - 30j * (1 - item.phase) ** 2, item.phase * 0.6)
            return
        painter.glow(at - 8j, 52, GOLD, 0.3)
        at += math.sin(now * 3.5 + item.id) * 3j - 20j
        painter.sprite(figure.reel.at(0, now), at)
        painter.sprite(icon, at)

    def _draw_cloud(self, figure: Figure, now: float) -> None:
        """Fills the item's radius with puffs, in the pattern of a sunflower's seeds."""
        item, puff = figure.item, figure.puppet.cloud
        radius = max(1.0, item.radius * TILE - puff * 0.6)
        count = round((radius / puff) ** 2 * 2.4) + 1
        spread = ease_out(item.phase) if item.pose == "appear" else 1
        reels = [
            self._studio.reel(figure.look, item.pose, tags=(tag,), light=figure.reel.first.light)
            for tag in "abc"
        ]
        puffs = []
        for seed in range(count):
            drift = heading(now * 50 + seed * 77) * 6
            way = heading(seed * _GOLDEN_ANGLE) * radius * math.sqrt(seed / max(1, count - 1))
            puffs.append((way * spread + drift - 14j, seed))
        self._painter.sprites(
            (reels[seed % 3].at(item.phase, now + seed * 0.41), figure.at + way)
            for way, seed in sorted(puffs, key=lambda each: each[0].imag)
        )
