"""Reads and rasterises what a match is likely to show, so that no blow waits for its picture."""

from collections.abc import Iterable, Iterator, Mapping

from brawler.view.recipes.cues import Cue
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.library import SpriteLibrary

_VIEWS = 1, 1j, -1j
"""A facing for each: a mirrored view has the same parts."""
_FOLDERS = "effects", "marks", "things", "icons"


def preload(
    library: SpriteLibrary,
    figures: FigureLibrary,
    cues: Mapping[str, Cue],
    fighters: Iterable[tuple[str, str]],
) -> Iterator[bool]:
    """It yields after each small job. `fighters` are looks, each with its player's colour."""
    colours: dict[str, None] = {}
    for look, colour in fighters:
        colours[colour] = None
        for pose in library.rig(look).poses:
            for facing in _VIEWS:
                figures.animation(look, pose, facing, tint=colour, outline=pose != "die").at(0, 0)
                yield True
    for folder in _FOLDERS:
        for look in library.looks_in(folder):
            library.model(look)
            yield True
    for cue in cues.values():
        for name, burst in cue.bursts.items():
            look, size = f"effects/{burst.look or name}", round(burst.size, 1)
            for tint in colours if burst.tint == "player" else [burst.tint]:
                figures.animation(look, tint=tint, size=size).at(0, 0)
                yield True
