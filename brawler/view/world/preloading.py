"""Reads and rasterises what a match is likely to show, so that no blow waits for its picture."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from brawler.view.gfx.figure import NOTHING, Figure
from brawler.view.recipes.cues import Cue
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.skeleton import SpriteKey

_VIEWS = 1, 1j, -1j
"""A facing for each: a mirrored view has the same parts."""
_FOLDERS = "effects", "marks", "things", "icons"
_FIRST_POSES = "run", "windup", "melee", "throw", "dash", "hurt", "block", "die"
_IN_EVERY_FIGHT = (
    *("stepped", "dashed", "swung", "hurt", "died", "blocked"),
    *("parried", "clashed", "spawned", "special_used", "blasted"),
)


def preload(
    library: SpriteLibrary,
    figures: FigureLibrary,
    cues: Mapping[str, Cue],
    fighters: Sequence[SpriteKey],
) -> Iterator[Figure]:
    """The likeliest first. After each small job it yields what a back end should make ready."""
    colours = dict.fromkeys(key.tint for key in fighters)
    for key in fighters:
        for animation in _posed(figures, key, _FIRST_POSES):
            animation.frame(0)
            yield NOTHING
    for animation in _bursts(figures, (cues[it] for it in _IN_EVERY_FIGHT if it in cues), colours):
        yield from animation.frames()
    for key in fighters:
        for animation in _posed(figures, key, ["run"]):
            yield from animation.frames()
    for key in fighters:
        for animation in _posed(figures, key, library.rig(key.look).poses):
            animation.frame(0)
            yield NOTHING
    for folder in _FOLDERS:
        for look in library.looks_in(folder):
            library.model(look)
            yield NOTHING
    for animation in _bursts(figures, cues.values(), colours):
        animation.frame(0)
        yield NOTHING


def _posed(figures: FigureLibrary, key: SpriteKey, poses: Iterable[str]) -> Iterator[Animation]:
    for pose in poses:
        for facing in _VIEWS:
            yield figures.animation(key.look, pose, facing, tint=key.tint, outline=pose != "die")


def _bursts(
    figures: FigureLibrary, cues: Iterable[Cue], colours: Collection[str | None]
) -> Iterator[Animation]:
    for cue in cues:
        for name, burst in cue.bursts.items():
            look, size = f"effects/{burst.look or name}", round(burst.size, 1)
            for tint in colours if burst.tint == "player" else [burst.tint]:
                yield figures.animation(look, tint=tint, size=size)
