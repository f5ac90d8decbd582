"""Gives each item of a frame its figure: a puppet, a pose and a place."""

from collections.abc import Sequence
from dataclasses import dataclass

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Vec
from brawler.view.gfx import shapes
from brawler.view.gfx.colours import INK
from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.renderer import Renderer
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.svg_model import SvgModel

_DRESS = EntityView._fields.index("seat")
"""From here on, an item's fields seldom change."""
_OUT_OF_STEP = 0.37
"""Seconds, for each id, so that no two trees sway together."""


@dataclass(slots=True, eq=False)
class EntitySprite:
    """An item on the stage. It is kept for as long as the item keeps its pose.

    A `fixture` never moves, so its light and its shadow are painted on the floor once. One that is
    `settled` is painted there whole.
    """

    item: EntityView
    at: Vec
    look: str
    model: SvgModel
    animation: Animation
    marks: tuple[Animation, ...]
    lift: Vec
    is_fighter: bool
    fixture: bool
    settled: bool
    warns: bool
    wounded: bool
    plain: bool
    """It is one sprite and no more."""
    ellipse: Sprite | None
    opacity: float = 1.0
    shown: Sprite = BLANK

    def posed(self, now: float) -> Sprite:
        """If nothing of a new pose is ready, it stays as it was. Only a player's cannot wait."""
        item = self.item
        if (sprite := self.animation.at(item.phase, now + item.id * _OUT_OF_STEP)) is not BLANK:
            self.shown = sprite
        elif self.is_fighter and item.seat is not None:
            self.shown = self.animation.frame(0)
        return self.shown


class EntitySpriteFactory:
    def __init__(
        self, renderer: Renderer, player_styles: Sequence[PlayerStyle], light: str
    ) -> None:
        self._renderer, self._library, self._player_styles = (
            renderer,
            renderer.library,
            player_styles,
        )
        self._light = None if light == "#ffffff" else light
        self._looks: dict[str, str] = {}
        self._marks: dict[object, tuple[tuple[Animation, ...], float]] = {}
        self.nightlight: str | None = None

    def follow(self, figure: EntitySprite, item: EntityView, at: Vec) -> EntitySprite:
        """The figure for the same item, one tick on."""
        old = figure.item
        if (
            item.pose == old.pose
            and item.look == old.look
            and item[_DRESS:] == old[_DRESS:]
            and (item.pose != "die" or item.phase < 1 or figure.settled)
        ):
            if item.facing != old.facing:
                figure.animation = self._library.turned(figure.animation, item.facing)
            figure.item, figure.at = item, at
            return figure
        fresh = self.place(item, at)
        fresh.opacity, fresh.shown = figure.opacity, figure.shown
        return fresh

    def place(self, item: EntityView, at: Vec) -> EntitySprite:
        library, pose = self._library, item.pose
        if pose == "pickup":
            look = "things/pickup"
        elif not (look := self._looks.get(item.look, "")):
            folder = "fighters" if library.has(f"fighters/{item.look}") else "things"
            look = self._looks[item.look] = f"{folder}/{item.look}"
        model, is_fighter = library.model(look), look[0] == "f"
        tint = item.tint if item.seat is None else self._player_styles[item.seat].colour
        light = self.nightlight if model.fixture and self.nightlight else self._light
        animation = library.animation(
            look,
            "frozen" if "frozen" in item.marks else pose,
            item.facing,
            tint=tint,
            tags=() if is_fighter else (f"stage{item.stage}",),
            light=None if is_fighter or model.glow or model.trail else light,
        )
        marks, lift = self._marks_of(item.marks, tint if is_fighter else None, model.marks)
        still = not is_fighter and item.visibility == 1 and item.id > 0
        fixture = still and pose == "idle" and model.fixture
        lying = (pose == "die" and item.phase == 1) or (
            fixture and model.layer == "floor" and not marks
        )
        return EntitySprite(
            item,
            at,
            look,
            model,
            animation,
            marks,
            (model.lift + lift) * -1j,
            is_fighter,
            fixture,
            still and lying and not model.cloud,
            bool(item.danger or item.threat) or pose in ("zone", "vigil"),
            item.health < 1 and item.visibility > 0.5,
            item.visibility == 1
            and not (marks or model.cloud or model.trail or pose in ("pickup", "dash", "block")),
            shapes.ellipse(model.shadow, 0.45, INK, 0.3, self._renderer.scale)
            if model.shadow and item.visibility > 0.5 and pose != "die"
            else None,
        )

    def _marks_of(
        self, names: tuple[str, ...], tint: str | None, size: float
    ) -> tuple[tuple[Animation, ...], float]:
        """Their reels, and how high they lift whoever has them."""
        if (names, tint, size) not in self._marks:
            library = self._library
            looks = [look for name in names if library.has(look := f"marks/{name}")]
            animations = tuple(library.animation(look, tint=tint, size=size) for look in looks)
            lift = max((library.model(look).lift for look in looks), default=0)
            self._marks[names, tint, size] = animations, lift
        return self._marks[names, tint, size]
