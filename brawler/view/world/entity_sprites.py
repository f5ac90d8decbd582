"""Gives each entity of a frame its model, its animation and its place on the stage."""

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

_STEADY_FIELDS = EntityView._fields.index("seat")
"""From here on, a view's fields seldom change."""
_OUT_OF_STEP = 0.37
"""Seconds, for each id, so that no two trees sway together."""


@dataclass(slots=True, eq=False)
class EntitySprite:
    """An entity as it is drawn. It is kept for as long as the entity keeps its pose.

    A `fixture` never moves, so its light and its shadow are painted on the floor once. One that is
    `settled` is painted there whole.
    """

    view: EntityView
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
    blob_shadow: Sprite | None
    opacity: float = 1.0
    shown: Sprite = BLANK

    def posed(self, now: float) -> Sprite:
        """If nothing of a new pose is ready, it stays as it was. Only a player's cannot wait."""
        view = self.view
        if (sprite := self.animation.at(view.phase, now + view.id * _OUT_OF_STEP)) is not BLANK:
            self.shown = sprite
        elif self.is_fighter and view.seat is not None:
            self.shown = self.animation.frame(0)
        return self.shown


class EntitySpriteFactory:
    def __init__(
        self, renderer: Renderer, player_styles: Sequence[PlayerStyle], light: str
    ) -> None:
        self._renderer, self._library = renderer, renderer.library
        self._player_styles = player_styles
        self._light = None if light == "#ffffff" else light
        self._looks: dict[str, str] = {}
        self._marks: dict[object, tuple[tuple[Animation, ...], float]] = {}
        self.fixture_light: str | None = None

    def follow(self, entity: EntitySprite, view: EntityView, at: Vec) -> EntitySprite:
        """The same entity, one tick on."""
        old = entity.view
        if (
            view.pose == old.pose
            and view.look == old.look
            and view[_STEADY_FIELDS:] == old[_STEADY_FIELDS:]
            and (view.pose != "die" or view.phase < 1 or entity.settled)
        ):
            if view.facing != old.facing:
                entity.animation = self._library.turned(entity.animation, view.facing)
            entity.view, entity.at = view, at
            return entity
        fresh = self.place(view, at)
        fresh.opacity, fresh.shown = entity.opacity, entity.shown
        return fresh

    def place(self, view: EntityView, at: Vec) -> EntitySprite:
        library, pose = self._library, view.pose
        if pose == "pickup":
            look = "things/pickup"
        elif not (look := self._looks.get(view.look, "")):
            folder = "fighters" if library.has(f"fighters/{view.look}") else "things"
            look = self._looks[view.look] = f"{folder}/{view.look}"
        model, is_fighter = library.model(look), look.startswith("fighters/")
        tint = view.tint if view.seat is None else self._player_styles[view.seat].colour
        light = self.fixture_light if model.fixture and self.fixture_light else self._light
        animation = library.animation(
            look,
            "frozen" if "frozen" in view.marks else pose,
            view.facing,
            tint=tint,
            tags=() if is_fighter else (f"stage{view.stage}",),
            light=None if is_fighter or model.glow or model.trail else light,
        )
        marks, lift = self._marks_of(view.marks, tint if is_fighter else None, model.marks)
        still = not is_fighter and view.visibility == 1 and view.id > 0
        fixture = still and pose == "idle" and model.fixture
        lying = (pose == "die" and view.phase == 1) or (
            fixture and model.layer == "floor" and not marks
        )
        return EntitySprite(
            view,
            at,
            look,
            model,
            animation,
            marks,
            (model.lift + lift) * -1j,
            is_fighter,
            fixture,
            still and lying and not model.cloud,
            bool(view.danger or view.threat) or pose in ("zone", "vigil", "windup"),
            view.health < 1 and view.visibility > 0.5,
            view.visibility == 1
            and not (marks or model.cloud or model.trail or pose in ("pickup", "dash", "block")),
            shapes.ellipse(model.shadow, 0.45, INK, 0.3, self._renderer.scale)
            if model.shadow and view.visibility > 0.5 and pose != "die"
            else None,
        )

    def _marks_of(
        self, names: tuple[str, ...], tint: str | None, size: float
    ) -> tuple[tuple[Animation, ...], float]:
        """Their animations, and how high they lift whoever has them."""
        if (names, tint, size) not in self._marks:
            library = self._library
            looks = [look for name in names if library.has(look := f"marks/{name}")]
            animations = tuple(library.animation(look, tint=tint, size=size) for look in looks)
            lift = max((library.model(look).lift for look in looks), default=0)
            self._marks[names, tint, size] = animations, lift
        return self._marks[names, tint, size]
