"""What statuses, grounds and charms put on an entity, or into its hand."""

from functools import cache, partial
from typing import NamedTuple

from brawler.protocol.frame import WORN
from brawler.view.gfx.figure import Figure
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.svg_model import WEAPON
from brawler.view.world.worn_charms import halo


class Mark(NamedTuple):
    animation: Animation
    follows: bool
    """It takes its bearer's facing and pose."""
    lies_under: bool


class Worn(NamedTuple):
    marks: tuple[Mark, ...]
    lift: float
    charms: Figure | None
    in_hand: bool
    """One of the marks takes the place of the bearer's weapon."""


class Marks:
    def __init__(self, library: SpriteLibrary, figures: FigureLibrary) -> None:
        self._library, self._figures = library, figures
        self._halo = cache(partial(halo, figures))
        self.worn = cache(self._worn)

    def _worn(self, names: tuple[str, ...], pose: str, tint: str | None, size: float) -> Worn:
        library = self._library
        looks = [look for name in names if library.has(look := f"marks/{name}")]
        models = [library.model(look) for look in looks]
        charms = tuple(name for name in names if name.startswith(WORN))
        return Worn(
            tuple(self._mark(look, pose, tint, size) for look in looks),
            max((model.lift for model in models), default=0),
            self._halo(charms) if charms else None,
            any(part == WEAPON for model in models for part, _ in model.shapes),
        )

    def _mark(self, look: str, pose: str, tint: str | None, size: float) -> Mark:
        follows = self._library.rig(look).facing != "fixed"
        animation = self._figures.animation(look, pose if follows else "idle", tint=tint, size=size)
        return Mark(animation, follows, self._library.model(look).layer == "floor")
