"""The art that cues, themes, the HUD and the players' styles name."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from brawler.datafile.assets import Assets
from brawler.datafile.catalogue import read_mapping
from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Problem, suggest
from brawler.lint.art_names import below, id_in, missing_art
from brawler.view.sprites.models import Models
from brawler.view.sprites.schemas import ArtCatalogues


def missing_recipe_art(assets: Assets, art: ArtCatalogues) -> Iterator[Problem]:
    for cue in art.cues.entries.values():
        yield from _named_by_key(assets, "effects", below(cue, "bursts", "*"))
        for _, stain in (*below(cue, "stain"), *below(cue, "blot")):
            yield from missing_art(assets, stain.place, id_in(stain), "effects")
    for theme in art.themes.entries.values():
        yield from _named_by_key(assets, "weather", below(theme, "weather", "*"))
        yield from _named_by_key(assets, "weather", below(theme, "happenings", "*", "*"))
        for path in ("emblem", "fringe", "grounds.*.scatter", "grounds.*.stirs"):
            yield from _named_by_key(assets, "ground", below(theme, *path.split("."), "*"))
        yield from _named_by_key(assets, "things", below(theme, "backdrop", "*"))
        for _, stamp in below(theme, "grounds", "*", "stamp"):
            yield from missing_art(assets, stamp.place, id_in(stamp), "ground")
    for section in art.hud.entries.values():
        for _, icon in below(section, "*", "icon"):
            yield from _whole_look(assets, icon)


def unknown_markers(assets: Assets) -> Iterator[Problem]:
    for file in assets.find("players", ".yaml")[:-1]:
        model = Models(assets).get("ui/marker", as_icon=False)
        conditions = (shape.when for _, shapes in model.shapes for shape in shapes)
        known = sorted({tag for when in conditions for tags in when for tag in tags})
        with suppress(DataError):  # Reading the recipes reports it.
            palettes = (palette.value for palette in read_mapping(file).entries.values())
            for style in (
                each for styles in palettes if isinstance(styles, list) for each in styles
            ):
                if known and (name := id_in(style.entries.get("marker"))) not in (None, *known):
                    cause = f"assets/ui/marker.svg has no '{name}'. {suggest(str(name), known)}"
                    yield Problem(style.place, cause)


def _named_by_key(
    assets: Assets, folder: str, entries: Iterable[tuple[str, Node]]
) -> Iterator[Problem]:
    """Each goes by its key, unless it has a `look`."""
    for key, entry in entries:
        look = entry.entries.get("look")
        yield from missing_art(assets, (look or entry).place, id_in(look) if look else key, folder)


def _whole_look(assets: Assets, icon: Node) -> Iterator[Problem]:
    folder, slash, name = (id_in(icon) or "").partition("/")
    if slash:
        yield from missing_art(assets, icon.place, name, folder)
    elif folder and not assets.find(folder, ".svg"):
        looks = [f"{top}/{stem}" for top in ("icons", "ui") for stem in assets.stems(top, ".svg")]
        yield Problem(icon.place, f"'{folder}' needs its folder. {suggest(folder, looks)}")
