"""A file that keeps only a few of the first ten powerups does not gain those that came later."""

from collections.abc import Mapping

from brawler.datafile.node import Node, merge

_FIRST = (
    *("smoke_grenade", "bear_trap", "explosive_charge", "mine", "explosive_star"),
    *("boomerang", "camouflage", "caltrops", "arrow_strike", "aikido"),
)
_LATER = (
    *("grapnel", "war_fan", "substitution_log", "matchlock", "oil_jar", "kanabo", "marked_kunai"),
    *("firework", "storm_drum", "snow_charm", "honey_pot", "spade", "bamboo_seeds", "sake_gourd"),
)


def unwanted(is_off: Mapping[str, bool]) -> tuple[str, ...]:
    """`is_off` holds every powerup that the file names. One that names a later one knows of them."""
    is_choosy = [is_off.get(name) for name in _FIRST].count(True) > len(_FIRST) / 2
    return _LATER if is_choosy and is_off.keys().isdisjoint(_LATER) else ()


def unwanted_paths(choices: Mapping[str, object]) -> list[str]:
    """The same, for the choices that were made in menus."""
    paths = {name: f"powerups.{name}.enabled" for name in (*_FIRST, *_LATER)}
    named = {name: choices[path] is False for name, path in paths.items() if path in choices}
    return [paths[name] for name in unwanted(named)]


def without_unwanted(layer: Node, below: Node) -> Node:
    named = {name: _is_off(entry) for name, entry in _powerups(layer).items()}
    for name in filter(_powerups(below).__contains__, unwanted(named)):
        layer = merge(layer, Node.of(False, layer.place).under(("powerups", name, "enabled")))
    return layer


def _powerups(files: Node) -> dict[str, Node]:
    return powerups.branches if (powerups := files.branches.get("powerups")) else {}


def _is_off(entry: Node) -> bool:
    enabled, weight = (str(entry.entries.get(key, entry).value) for key in ("enabled", "weight"))
    return entry.value is None or enabled.lower() in ("false", "no", "off") or weight == "0"
