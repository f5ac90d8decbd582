"""Entries that are newer than a mod or settings do not change what those mean."""

from collections.abc import Iterator, Mapping

from brawler.datafile.node import Node, merge

_FIRST = (
    *("smoke_grenade", "bear_trap", "explosive_charge", "mine", "explosive_star"),
    *("boomerang", "camouflage", "caltrops", "arrow_strike", "aikido"),
)
_LATER = (
    *("grapnel", "war_fan", "substitution_log", "matchlock", "oil_jar", "kanabo", "marked_kunai"),
    *("firework", "storm_drum", "snow_charm", "honey_pot", "spade", "bamboo_seeds", "sake_gourd"),
)
_NAMESAKES = {
    "classes": (("rikishi", "kitsune", "yumi"), {"name", "look", "health", "melee"}),
    "powerups": (_LATER, {"name", "icon", "use"}),
}
"""By file: the later ids, and the keys that only a whole entry would have all of."""
_SHARED_WITH_THE_JOURNEY = ("enemies", "abilities", "village_things")


def unwanted(is_off: Mapping[str, bool]) -> tuple[str, ...]:
    """A file that keeps only a few of the first ten, and names no later one, gains none.

    `is_off` holds every powerup that it names.
    """
    is_choosy = [is_off.get(name) for name in _FIRST].count(True) > len(_FIRST) / 2
    return _LATER if is_choosy and is_off.keys().isdisjoint(_LATER) else ()


def unwanted_paths(choices: Mapping[str, object]) -> list[str]:
    """The same, for the choices that were made in menus."""
    paths = {name: f"powerups.{name}.enabled" for name in (*_FIRST, *_LATER)}
    named = {name: choices[path] is False for name, path in paths.items() if path in choices}
    return [paths[name] for name in unwanted(named)]


def lay_over(below: Node, layer: Node) -> Node:
    """A whole entry with a later one's id is the mod's own, and takes nothing from ours."""
    for file, (names, needed) in _NAMESAKES.items():
        for name, entry in _entries(layer, file).items():
            is_whole = "extends" in entry.branches or needed <= entry.branches.keys()
            if is_whole and name in names and name in _entries(below, file):
                below = merge(below, Node(None, entry.place).under((file, name)), keep_places=True)
    named = {name: _is_off(entry) for name, entry in _entries(layer, "powerups").items()}
    for name in filter(_entries(below, "powerups").__contains__, unwanted(named)):
        layer = merge(layer, Node.of(False, layer.place).under(("powerups", name, "enabled")))
    return _with_what_the_journey_needs(merge(below, layer), below)


def _with_what_the_journey_needs(merged: Node, below: Node) -> Node:
    """A mod that takes a monster or a skill out of the village does not break the road."""
    removed = {
        (file, name): entry
        for file in _SHARED_WITH_THE_JOURNEY
        if (left := _entries(merged, file)) is not _entries(below, file)
        for name, entry in _entries(below, file).items()
        if entry.value is not None and (name not in left or left[name].value is None)
    }
    village = merged.entries_at("modes", "village")
    users = [*_entries(merged, "regions").values(), *filter(None, [village.get("defences")])]
    for user in users if removed else ():  # It grows as it goes.
        words = set(_words(user))
        for key in [it for it in removed if it[1] in words]:
            users.append(entry := removed.pop(key))
            merged = merge(merged, entry.under(key), keep_places=True)
    return merged


def _words(node: Node) -> Iterator[str]:
    """Its keys and values, at every depth."""
    if isinstance(node.value, dict):
        yield from node.value
    elif not isinstance(node.value, list | tuple):
        yield str(node.value)
        return
    for child in node.value.values() if isinstance(node.value, dict) else node.value:
        yield from _words(child)


def _entries(files: Node, file: str) -> dict[str, Node]:
    return entries.branches if (entries := files.branches.get(file)) else {}


def _is_off(entry: Node) -> bool:
    enabled, weight = (str(entry.entries.get(key, entry).value) for key in ("enabled", "weight"))
    return entry.value is None or enabled.lower() in ("false", "no", "off") or weight == "0"
