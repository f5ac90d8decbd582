"""Gives each item of a frame its figure: a puppet, a pose and a place."""

from collections.abc import Sequence
from dataclasses import dataclass

from brawler.protocol.frame import Item
from brawler.protocol.units import Vec
from brawler.view.gfx import shapes
from brawler.view.gfx.colours import INK
from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.renderer import Painter
from brawler.view.sprites.animation import Reel
from brawler.view.sprites.schemas import Livery
from brawler.view.sprites.svg_model import Puppet

_DRESS = Item._fields.index("seat")
"""From here on, an item's fields seldom change."""
_OUT_OF_STEP = 0.37
"""Seconds, for each id, so that no two trees sway together."""


@dataclass(slots=True, eq=False)
class Figure:
    """An item on the stage. It is kept for as long as the item keeps its pose.

    A `fixture` never moves, so its light and its shadow are painted on the floor once. One that is
    `settled` is painted there whole.
    """

    item: Item
    at: Vec
    look: str
    puppet: Puppet
    reel: Reel
    marks: tuple[Reel, ...]
    lift: Vec
    is_fighter: bool
    fixture: bool
    settled: bool
    warns: bool
    wounded: bool
    plain: bool
    """It is one sprite and no more."""
    blot: Sprite | None
    opacity: float = 1.0
    shown: Sprite = BLANK

    def posed(self, now: float) -> Sprite:
        """If nothing of a new pose is ready, it stays as it was. Only a player's cannot wait."""
        item = self.item
        if (sprite := self.reel.at(item.phase, now + item.id * _OUT_OF_STEP)) is not BLANK:
            self.shown = sprite
        elif self.is_fighter and item.seat is not None:
            self.shown = self.reel.frame(0)
        return self.shown


class Casting:
    def __init__(self, painter: Painter, liveries: Sequence[Livery], light: str) -> None:
        self._painter, self._studio, self._liveries = painter, painter.studio, liveries
        self._light = None if light == "#ffffff" else light
        self._looks: dict[str, str] = {}
        self._marks: dict[object, tuple[tuple[Reel, ...], float]] = {}
        self.nightlight: str | None = None

    def follow(self, figure: Figure, item: Item, at: Vec) -> Figure:
        """The figure for the same item, one tick on."""
        old = figure.item
        if (
            item.pose == old.pose
            and item.look == old.look
            and item[_DRESS:] == old[_DRESS:]
            and (item.pose != "die" or item.phase < 1 or figure.settled)
        ):
            if item.facing != old.facing:
                figure.reel = self._studio.turned(figure.reel, item.facing)
            figure.item, figure.at = item, at
            return figure
        fresh = self.place(item, at)
        fresh.opacity, fresh.shown = figure.opacity, figure.shown
        return fresh

    def place(self, item: Item, at: Vec) -> Figure:
        studio, pose = self._studio, item.pose
        if pose == "pickup":
            look = "things/pickup"
        elif not (look := self._looks.get(item.look, "")):
            folder = "fighters" if studio.has(f"fighters/{item.look}") else "things"
            look = self._looks[item.look] = f"{folder}/{item.look}"
        puppet, is_fighter = studio.puppet(look), look[0] == "f"
        tint = item.tint if item.seat is None else self._liveries[item.seat].colour
        light = self.nightlight if puppet.fixture and self.nightlight else self._light
        reel = studio.reel(
            look,
            "frozen" if "frozen" in item.marks else pose,
            item.facing,
            tint=tint,
            tags=() if is_fighter else (f"stage{item.stage}",),
            light=None if is_fighter or puppet.glow or puppet.trail else light,
        )
        marks, lift = self._marks_of(item.marks, tint if is_fighter else None, puppet.marks)
        still = not is_fighter and item.visibility == 1 and item.id > 0
        fixture = still and pose == "idle" and puppet.fixture
        lying = (pose == "die" and item.phase == 1) or (
            fixture and puppet.layer == "floor" and not marks
        )
        return Figure(
            item,
            at,
            look,
            puppet,
            reel,
            marks,
            (puppet.lift + lift) * -1j,
            is_fighter,
            fixture,
            still and lying and not puppet.cloud,
            bool(item.danger or item.threat) or pose in ("zone", "vigil"),
            item.health < 1 and item.visibility > 0.5,
            item.visibility == 1
            and not (marks or puppet.cloud or puppet.trail or pose in ("pickup", "dash", "block")),
            shapes.blot(puppet.shadow, 0.45, INK, 0.3, self._painter.scale)
            if puppet.shadow and item.visibility > 0.5 and pose != "die"
            else None,
        )

    def _marks_of(
        self, names: tuple[str, ...], tint: str | None, size: float
    ) -> tuple[tuple[Reel, ...], float]:
        """Their reels, and how high they lift whoever has them."""
        if (names, tint, size) not in self._marks:
            studio = self._studio
            looks = [look for name in names if studio.has(look := f"marks/{name}")]
            reels = tuple(studio.reel(look, tint=tint, size=size) for look in looks)
            lift = max((studio.puppet(look).lift for look in looks), default=0)
            self._marks[names, tint, size] = reels, lift
        return self._marks[names, tint, size]
