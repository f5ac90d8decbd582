"""Where the fallen come down: the dust or the splash, and the blot that stays for the round.

Neither a blot nor any other stain is left hanging over water or a drop.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from brawler.protocol.frame import VOID_LOOK, EntityView, Frame, TileView
from brawler.protocol.units import Cell, Entity, Vec, cell_of
from brawler.view.fx.event_effects import EventEffects
from brawler.view.gfx.figure import Placed
from brawler.view.gfx.layout import TILE
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary

_TOUCHDOWN = 0.46
"""The phase of `die` at which a body's flight is over."""
MOST_BLOTS = 12
_SPREADS, _OPACITY, _BY_AN_EDGE = 0.2, 0.6, 0.4
_SHAPES = "abc"
_AROUND = (1, -1, 0.7j, -0.7j)


class _Blot(NamedTuple):
    animation: Animation
    at: Vec
    born: float
    ground: str


class Landings:
    def __init__(self, figures: FigureLibrary, effects: EventEffects) -> None:
        self._figures, self._effects = figures, effects
        self._down: set[tuple[Entity, str]] | None = None
        self._blots: list[_Blot] = []
        self._stains = 0
        self._grounds: Sequence[Sequence[str]] = ()
        self._tiles: Sequence[TileView] = ()
        self._changed: dict[Cell, str] | None = None

    def watch(self, frame: Frame, fallen: Iterable[EntityView], now: float) -> None:
        """`fallen` are whatever is going down a drop, and the dead fighters."""
        self._grounds = frame.arena.grounds
        stains, has_changed = self._effects.stains, frame.tiles is not self._tiles
        if has_changed:
            self._tiles, self._changed = frame.tiles, None
            self._blots = [each for each in self._blots if self._look_at(each.at) == each.ground]
        if has_changed or len(stains) != self._stains:
            stains[:] = [each for each in stains if self._takes_marks(each[1] / TILE)]
            self._stains = len(stains)
        down = {
            (it.id, it.pose): it for it in fallen if it.pose == "fall" or it.phase >= _TOUCHDOWN
        }
        if self._down is not None:  # Whoever lay there as the scene began has long since landed.
            for key, view in down.items():
                if key not in self._down:
                    self._land(view, now)
        self._down = set(down)

    def blots(self, now: float) -> list[Placed]:
        return [
            (animation.at(max(0, now - born) / _SPREADS, 0), at * TILE, _OPACITY)
            for animation, at, born, _ in self._blots
        ]

    def _land(self, view: EntityView, now: float) -> None:
        effects, ground = self._effects, self._look_at(view.at)
        if view.pose == "fall":
            effects.show_on_ground("plunged", view.marks[0] if view.marks else ground, view, now)
            return
        effects.show_on_ground("landed", ground, view, now)
        if view.seat is None or not (blot := effects.blot_on(ground)):
            return
        at, size = view.at, 1.0
        if not all(self._takes_marks(at + way) for way in _AROUND):
            at, size = complex(*cell_of(at)) + 0.5 + 0.5j, _BY_AN_EDGE
        animation = self._figures.animation(
            f"effects/{blot}",
            tint=effects.colour_of(view.seat),
            tags=(_SHAPES[view.id % len(_SHAPES)],),
            size=size,
        )
        self._blots = [*self._blots[1 - MOST_BLOTS :], _Blot(animation, at, now, ground)]

    def _takes_marks(self, at: Vec) -> bool:
        return self._effects.blot_on(self._look_at(at)) is not None

    def _look_at(self, at: Vec) -> str:
        if self._changed is None:
            self._changed = {tile.cell: tile.look for tile in self._tiles}
        column, row = cell_of(at)
        if 0 <= row < len(self._grounds) and 0 <= column < len(self._grounds[row]):
            return self._changed.get((column, row), self._grounds[row][column])
        return VOID_LOOK
