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
        for key in ("stamp", "texture", "flow"):
            for _, look in below(theme, "grounds", "*", key):
                yield from missing_art(assets, look.place, id_in(look), "ground")
        yield from _missing_relief(assets, theme)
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
                if known and (name := id_in(style.entry("marker"))) not in (None, *known):
                    cause = f"assets/ui/marker.svg has no '{name}'. {suggest(str(name), known)}"
                    yield Problem(style.place, cause)


def _missing_relief(assets: Assets, theme: Node) -> Iterator[Problem]:
    yield from _named_by_key(assets, "scenery", below(theme, "life", "*"))
    yield from _named_by_key(assets, "edges", below(theme, "edges", "*", "trim", "*"))
    for _, face in below(theme, "edges", "*", "face"):
        yield from missing_art(assets, face.place, id_in(face), "edges")
    for _, scenery in below(theme, "scenery"):
        for sight in scenery.value if isinstance(scenery.value, list) else ():
            for _, look in below(sight, "look"):
                folder, _, name = (id_in(look) or "").rpartition("/")
                yield from missing_art(assets, look.place, name or None, folder or "scenery")
    if "extends" in theme.entries:  # What it would inherit is not known.
        return
    for section, links in (
        ("edges", (*below(theme, "edge"), *below(theme, "grounds", "*", "edge"))),
        ("grounds", below(theme, "grounds", "*", "like")),
    ):
        known = [name for name, _ in below(theme, section, "*")]
        for _, link in links:
            if (named := id_in(link)) and named not in known:
                cause = f"the theme's {section} have no '{named}'. {suggest(named, known)}"
                yield Problem(link.place, cause)


def _named_by_key(
    assets: Assets, folder: str, entries: Iterable[tuple[str, Node]]
) -> Iterator[Problem]:
    """Each goes by its key, unless it has a `look`."""
    for key, entry in entries:
        look = entry.entry("look")
        yield from missing_art(assets, (look or entry).place, id_in(look) if look else key, folder)


def _whole_look(assets: Assets, icon: Node) -> Iterator[Problem]:
    folder, slash, name = (id_in(icon) or "").partition("/")
    if slash:
        yield from missing_art(assets, icon.place, name, folder)
    elif folder and not assets.find(folder, ".svg"):
        looks = [f"{top}/{stem}" for top in ("icons", "ui") for stem in assets.stems(top, ".svg")]
        yield Problem(icon.place, f"'{folder}' needs its folder. {suggest(folder, looks)}")
