"""The art that the rules name: looks, icons, smears, themes and grounds."""

from collections.abc import Iterator, Mapping

from brawler.datafile.assets import Assets
from brawler.datafile.node import Node
from brawler.datafile.problem import Problem, suggest
from brawler.lint.art_names import below, id_in, missing_art
from brawler.rules.fighters import Strike
from brawler.rules.loading.layers import as_layer
from brawler.rules.loading.schema_check import PATCH_FILES, THING_FILES

FIGHTER_FILES = ("classes", "champions")
_MAPS = (
    ("arenas", "*"),
    ("modes", "*", "arena"),
    ("modes", "*", "maps", "*"),
    ("regions", "*", "arena"),
)


def with_patched(rules: Node) -> list[Node]:
    """The rules, and what each patch lays over them."""
    changes = (node for file in PATCH_FILES for _, node in below(rules, file, "*", "rules"))
    return [rules, *map(as_layer, changes)]


def missing_looks(assets: Assets, rules: Node) -> Iterator[Problem]:
    for files, key, folders in (
        (FIGHTER_FILES, "look", ("fighters",)),
        (THING_FILES, "look", ("things", "fighters")),
        (("powerups", "abilities", *PATCH_FILES), "icon", ("icons",)),
    ):
        for file in files:
            for _, node in below(rules, file, "*", key):
                yield from missing_art(assets, node.place, id_in(node), *folders)
    for _, node in below(rules, "modes", "*", "*", "*", "icon"):  # Such as a shop's upgrades.
        yield from missing_art(assets, node.place, id_in(node), "icons")
    for _, node in below(rules, "regions", "*", "*", "*", "look"):
        yield from missing_art(assets, node.place, id_in(node), "things", "fighters")


def unknown_smears(rules: Node, smears: set[str]) -> Iterator[Problem]:
    known = sorted({Strike.model_fields["smear"].default, *smears})
    for _, node in below(rules, "strikes", "*", "smear"):
        if (smear := id_in(node)) and smear not in known:
            yield Problem(node.place, f"there is no cue 'swung.{smear}'. {suggest(smear, known)}")


def unpainted_grounds(rules: Node, themes: Mapping[str, Node]) -> Iterator[Problem]:
    for _, arena in (found for path in _MAPS for found in below(rules, *path)):
        if (name := id_in(arena.entry("theme"))) is None:
            continue
        if name not in themes:
            cause = f"there is no theme '{name}' in assets/themes. {suggest(name, themes)}"
            yield Problem(arena.place_of(["theme"]), cause)
            continue
        if "extends" in themes[name].entries:  # What it would inherit is not known.
            continue
        painted = [look for look, _ in below(themes[name], "grounds", "*")]
        for look in sorted(_ground_looks(rules, arena) - set(painted)):
            cause = (
                f"the theme '{name}' does not paint the ground '{look}', which this map has. "
                f"Add it to the theme's grounds, or change its look. {suggest(look, painted)}"
            )
            yield Problem(arena.place_of(["theme"]), cause)


def undrawn_marks(assets: Assets, rules: Node) -> Iterator[Problem]:
    for _, mark in below(rules, "terrain", "grounds", "*", "mark"):
        yield from missing_art(assets, mark.place, id_in(mark) or None, "tiles")


def _ground_looks(rules: Node, arena: Node) -> set[str]:
    legend = dict(below(rules, "terrain", "legend", "*")) | dict(below(arena, "legend", "*"))
    grounds = dict(below(rules, "terrain", "grounds", "*"))
    symbols = text if isinstance(text := arena.at(["map"]).value, str) else ""
    tiles = (tile for symbol, tile in legend.items() if symbol in symbols)
    used = {id_in(tile.entry("ground") or arena.entry("floor")) for tile in tiles}
    used.add(id_in(arena.at(["closing", "ground"])))
    for _ in grounds:  # And all that these may become.
        changes = (below(grounds[name], "becomes", "*") for name in used if name in grounds)
        if not (more := {id_in(to) for found in changes for _, to in found} - used):
            break
        used |= more
    looks = (id_in(ground.entry("look")) for name, ground in grounds.items() if name in used)
    return set(filter(None, looks))
