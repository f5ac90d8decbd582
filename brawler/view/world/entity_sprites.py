"""Gives each entity of a frame its model, its animation and its place in the world."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import INK
from brawler.view.gfx.figure import NOTHING, Figure
from brawler.view.gfx.layout import TILE
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.shape_figures import ellipse
from brawler.view.sprites.skeleton import HOLDING
from brawler.view.sprites.svg_model import FOOTING, SvgModel
from brawler.view.world.marks import Mark, Marks

_STEADY_FIELDS = EntityView._fields.index("seat")
"""From here on, a view's fields seldom change."""
_OUT_OF_STEP = 0.37
"""Seconds, for each id, so that no two trees sway together."""
_SPILL, _TALL = 40, 36
_FALLS = {"deep": "sink", "lava": "burn"}
"""The poses that take the place of `fall`, by the look of the ground."""


@dataclass(slots=True, eq=False)
class EntitySprite:
    """An entity as it is drawn. It is kept for as long as the entity keeps its pose.

    One that is `still` never moves.
    """

    view: EntityView
    at: Vec
    look: str
    model: SvgModel
    animation: Animation
    marks: tuple[Mark, ...]
    lift: Vec
    delay: float
    reach: float
    """How far from its place it may draw anything."""
    layer: str
    """Its model's, `flat` for what lies under the shadows, or `below` for what is falling."""
    is_fighter: bool
    still: bool
    glows: bool
    warns: bool
    wounded: bool
    can_cover: bool
    """A fighter behind it shows as a silhouette."""
    plain: bool
    """It is one figure and no more."""
    blob_shadow: Figure | None
    footing: Animation | None
    halo: Figure | None
    stride: Vec = 0j
    """How far it went in the last tick."""
    opacity: float = 1.0
    shown: Figure = NOTHING


class EntitySpriteFactory:
    def __init__(
        self,
        library: SpriteLibrary,
        figures: FigureLibrary,
        player_styles: Sequence[PlayerStyle],
        light: str,
    ) -> None:
        self._library, self._figures, self._player_styles = library, figures, player_styles
        self._light = None if light == "#ffffff" else light
        self._looks: dict[str, str] = {}
        self._marks = Marks(library, figures)

    def follow(self, entity: EntitySprite, view: EntityView, at: Vec) -> EntitySprite:
        """The same entity, one tick on."""
        old = entity.view
        if (
            view.pose == old.pose
            and view.look == old.look
            and not (entity.still and at != entity.at)
            and view[_STEADY_FIELDS:] == old[_STEADY_FIELDS:]
            and (view.pose != "die" or view.phase < 1 or entity.still)
        ):
            if view.facing != old.facing:
                entity.animation = self._figures.turned(entity.animation, view.facing)
                if entity.footing:
                    entity.footing = self._figures.turned(entity.footing, view.facing)
            entity.view, entity.at, entity.stride = view, at, (view.at - old.at) * TILE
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
        if (is_fighter := look.startswith("fighters/")) and view.seat is not None:
            look = self._player_styles[view.seat].wearing(look)
        model = library.model(look)
        tint = view.tint if view.seat is None else self._player_styles[view.seat].colour
        names, is_gone = view.marks, pose in ("die", "fall")
        if pose == "fall":
            pose = next((_FALLS[name] for name in names if name in _FALLS), pose)
            names = (pose,)
        elif pose == "teeter":
            names = (*names, pose)
        animate = partial(
            self._figures.animation,
            look,
            "frozen" if "frozen" in names else pose,
            view.facing,
            tint=tint,
            light=None if is_fighter or model.glow or model.trail else self._light,
            outline=is_fighter and view.seat is not None and pose != "die",
        )
        marks, lift, charms, in_hand = self._marks.worn(
            names, pose, tint if is_fighter else None, model.marks
        )
        tags = (HOLDING,) * in_hand if is_fighter else (f"stage{view.stage}",)
        if view.seat is not None and not is_fighter:  # A thing can show whose it is by shape.
            tags = (*tags, self._player_styles[view.seat].marker)
        is_scenery = not is_fighter and view.visibility == 1 and view.id > 0 and not model.cloud
        fixture = is_scenery and pose == "idle" and model.fixture
        flat = (is_scenery and pose == "die" and view.phase == 1) or (
            fixture and model.layer == "floor" and not marks
        )
        left, top, width, height = model.box
        drawing = max(-left, -top, left + width, top + height) * model.scale
        rope = 0 if view.tether is None else abs(view.tether - view.at) + 1
        tiles = max(view.radius, view.threat, view.danger, rope)
        is_seen = view.visibility > 0.5
        is_flying = is_fighter and pose == "die" and view.phase < 1
        return EntitySprite(
            view,
            at,
            look,
            model,
            animate(tags=tags),
            marks,
            (model.lift + lift) * -1j,
            view.id * _OUT_OF_STEP,
            max(drawing + _SPILL, model.glow * 2, tiles * TILE),
            "below" if pose == "fall" else "flat" if flat else model.layer,
            is_fighter,
            fixture or flat,
            bool(model.glow) and is_seen and not is_gone,
            bool(view.danger or view.threat) or pose in ("zone", "vigil", "windup", "draw"),
            view.health < 1 and is_seen,
            is_seen
            and not is_gone
            and pose != "pickup"
            and model.layer != "deck"
            and -top * model.scale > _TALL
            and not model.cloud,
            view.visibility == 1
            and not (marks or charms or model.cloud or model.trail or is_flying or rope)
            and pose not in ("pickup", "dash", "block"),
            ellipse(model.shadow, INK, 0.3, self._figures.density, 0.45)
            if model.shadow and is_seen and pose != "teeter" and (is_flying or not is_gone)
            else None,
            animate(tags=(*tags, FOOTING)) if model.has_footing else None,
            charms,
        )
