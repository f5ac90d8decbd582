"""Draws the items of a frame: fighters, things and pickups."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from brawler.protocol.frame import Item
from brawler.protocol.units import Vec, heading
from brawler.view.colours import DANGER, GOLD, GOOD, INK
from brawler.view.painter import Painter
from brawler.view.posing import Shot
from brawler.view.puppet import Puppet
from brawler.view.reactions import Reactions
from brawler.view.stage import TILE, ease_out

_LAMPLIGHT = "#ff9a3c"
_FLASH = "#d8d8d8"
_GOLDEN_ANGLE = 137.5
_SEE_THROUGH = 0.45
_AFTER_IMAGES = 3
_MOST_CHEVRONS = 20


class Figure(NamedTuple):
    """An item, placed on the stage."""

    item: Item
    at: Vec
    look: str
    puppet: Puppet

    @property
    def is_fighter(self) -> bool:
        return self.look.startswith("fighters/")


class Figures:
    def __init__(self, painter: Painter, reactions: Reactions, light: str) -> None:
        self._painter, self._studio, self._reactions = painter, painter.studio, reactions
        self._light = None if light == "#ffffff" else light
        self._looks: dict[str, str] = {}
        self._opacity: dict[int, float] = {}

    def place(self, item: Item, at: Vec) -> Figure:
        if item.pose == "pickup":
            look = "things/pickup"
        elif not (look := self._looks.get(item.look, "")):
            folder = "fighters" if self._studio.has(f"fighters/{item.look}") else "things"
            look = self._looks[item.look] = f"{folder}/{item.look}"
        return Figure(item, at, look, self._studio.puppet(look))

    def draw_underlay(self, figure: Figure, now: float) -> None:
        """Its light, its shadow and its warning, all of which lie on the ground."""
        item, at, _, puppet = figure
        if item.pose == "die":
            return
        if puppet.glow:
            flicker = round(math.sin(now * 9 + item.id) + math.sin(now * 5.3 + item.id * 2))
            self._painter.glow(at - 6j, puppet.glow, _LAMPLIGHT, 0.42 + flicker * 0.015)
        if puppet.shadow and item.visibility > 0.3:
            self._painter.blot(at + 1j, puppet.shadow, INK, 0.3 * item.visibility, 0.45)
        if item.pose == "zone":
            colour, radius = self._reactions.colour_of(item.seat), item.radius * TILE
            self._painter.blot(at, radius, colour, 0.25 * item.visibility)
            self._painter.arc(at, radius, (0, 360), colour, 4, opacity=item.visibility)
        if item.danger:
            self._draw_danger(item, at)
        if item.pose == "vigil" and item.phase:
            self._painter.arc(at, 30, (-90, 360 * item.phase), GOOD, 5, squash=0.6)
        if item.threat:
            shot = self._studio.shot("effects/chevron", facing=item.facing, tint=DANGER)
            pitch = max(0.5, item.threat / _MOST_CHEVRONS)
            for step in range(1, round(item.threat / pitch * ease_out(item.phase * 2)) + 1):
                self._painter.shot(
                    shot, at + item.facing * step * pitch * TILE, 0.5 + item.phase / 2
                )

    def draw(self, figure: Figure, now: float, fighters: Sequence[Vec]) -> None:
        """`fighters` holds where the visible ones stand, so that no canopy hides them."""
        item, at, _, puppet = figure
        if item.pose == "pickup":
            self._draw_pickup(figure, now)
            return
        if puppet.cloud:
            self._draw_cloud(figure, now)
            return
        painter, reactions = self._painter, self._reactions
        shot = self.shot_of(figure, now)
        at += reactions.quiver(item.id, now) - puppet.lift * 1j
        if puppet.trail and item.pose != "die":
            trail = self._studio.shot(
                "effects/trail", facing=item.facing, tint=shot.tint, size=puppet.trail
            )
            painter.shot(
                trail, at, item.visibility * (item.phase * 5 if item.pose == "appear" else 1)
            )
        if item.pose == "dash":
            for step in range(_AFTER_IMAGES, 0, -1):
                behind = item.facing * step * 26 * min(1, item.phase + 0.15)
                painter.shot(
                    shot._replace(wash=shot.tint), at - behind, item.visibility * 0.45 / step
                )
        if reactions.is_flashing(item.id, now) and not painter.comfort.reduced_flashing:
            shot = shot._replace(wash=_FLASH if figure.is_fighter else "#303030")
        painter.shot(shot, at, item.visibility * self._see_through(figure, fighters))
        self._draw_marks(item, at, now)

    def _draw_danger(self, item: Item, at: Vec) -> None:
        """A ring, which fills as the moment comes."""
        radius = round(item.danger * TILE)
        self._painter.arc(at, radius, (0, 360), DANGER, 2, opacity=0.8)
        if item.pose in ("signal", "special"):
            self._painter.blot(at, radius * math.ceil(item.phase * 6 + 0.01) / 7, DANGER, 0.3)

    def shot_of(self, figure: Figure, now: float) -> Shot:
        item, _, look, puppet = figure
        return self._studio.shot(
            look,
            item.pose,
            item.phase,
            0 if "frozen" in item.marks else now + item.id * 0.37,
            item.facing,
            tint=None if item.seat is None else self._reactions.colour_of(item.seat),
            tags=(f"stage{item.stage}",),
            light=None if figure.is_fighter or puppet.glow or puppet.trail else self._light,
        )

    def _draw_marks(self, item: Item, at: Vec, now: float) -> None:
        tint = self._reactions.colour_of(item.seat)
        if item.pose == "block":
            guard = self._studio.shot(
                "effects/guard", "idle", item.phase, 0, item.facing, tint=tint
            )
            self._painter.shot(guard, at - 18j, item.visibility)
        for mark in item.marks:
            if self._studio.has(f"marks/{mark}"):
                shot = self._studio.shot(f"marks/{mark}", seconds=now, tint=tint)
                self._painter.shot(shot, at, item.visibility)

    def _see_through(self, figure: Figure, fighters: Sequence[Vec]) -> float:
        reach = figure.puppet.canopy
        if not reach or figure.item.pose == "die":
            return 1
        crown = figure.at - reach * 1j
        hides = any(at.imag < figure.at.imag and abs(at - crown) < reach * 1.05 for at in fighters)
        before = self._opacity.get(figure.item.id, 1.0)
        opacity = max(_SEE_THROUGH, before - 0.08) if hides else min(1.0, before + 0.08)
        self._opacity[figure.item.id] = opacity
        return opacity

    def _draw_pickup(self, figure: Figure, now: float) -> None:
        item, at, look, _ = figure
        painter = self._painter
        if item.phase < 1:
            painter.arc(at, 20, (-90, 360 * item.phase), GOLD, 3, squash=0.55)
            painter.shot(
                Shot(f"icons/{item.look}"), at - 20j - 30j * (1 - item.phase) ** 2, item.phase * 0.6
            )
            return
        painter.glow(at - 8j, 52, GOLD, 0.3)
        bob = math.sin(now * 3.5 + item.id) * 3j
        painter.shot(self._studio.shot(look, seconds=now), at - 20j + bob)
        painter.shot(Shot(f"icons/{item.look}"), at - 20j + bob)

    def _draw_cloud(self, figure: Figure, now: float) -> None:
        """Fills the item's radius with puffs, in the pattern of a sunflower's seeds."""
        item, at, look, puppet = figure
        radius = max(1.0, item.radius * TILE - puppet.cloud * 0.6)
        count = round((radius / puppet.cloud) ** 2 * 2.4) + 1
        spread = ease_out(item.phase) if item.pose == "appear" else 1
        puffs = []
        for seed in range(count):
            drift = heading(now * 50 + seed * 77) * 6
            way = heading(seed * _GOLDEN_ANGLE) * radius * math.sqrt(seed / max(1, count - 1))
            puffs.append((way * spread + drift - 14j, seed))
        for way, seed in sorted(puffs, key=lambda puff: puff[0].imag):
            tags = ("abc"[seed % 3],)
            shot = self._studio.shot(
                look, item.pose, item.phase, now + seed * 0.41, tags=tags, light=self._light
            )
            self._painter.shot(shot, at + way)
