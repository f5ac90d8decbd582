"""Where a mode can be played, and which of those arenas a random draw may bring up."""

from collections.abc import Collection

from brawler.protocol.portable_math import total
from brawler.rules.maps.arenas import Arena, Terrain, Tile
from brawler.rules.match import RANDOM
from brawler.rules.root import Rules

_FIRM = 0.35
"""An arena is firm if a smaller part of it is a drop, or can become one."""


def refusal(rules: Rules, mode: str, arena_id: str) -> str | None:
    """Why the mode cannot be played there."""
    own, arena = rules.modes[mode], rules.arenas[arena_id]
    if arena.only and not _is_named(rules, mode, arena):
        names = " and ".join(rules.modes[name].name for name in arena.modes)
        return f"{arena.name} is only for {names}, not for {own.name}."
    if own.landmarks:
        marked = {tile.landmark for tile, _ in _tiles_used(arena, rules.terrain)}
        if lacking := [name for name in own.landmarks if name not in marked]:
            return f"{own.name} needs the landmark '{lacking[0]}', which {arena.name} lacks."
    if own.needs_drops and not _share_of_drops(arena, rules.terrain):
        return f"{own.name} needs an edge to fall from, which {arena.name} lacks."
    return None


def possible_arenas(rules: Rules, mode: str) -> list[str]:
    return [name for name in rules.arenas if refusal(rules, mode, name) is None]


def arena_chosen(rules: Rules) -> str:
    """The one in the match rules. It gives way to a draw while the mode cannot be played there."""
    arena = rules.match.arena
    return RANDOM if arena == RANDOM or refusal(rules, rules.match.mode, arena) else arena


def suited_arenas(rules: Rules, mode: str, fighters: int, among: Collection[str] = ()) -> list[str]:
    """If none suits, the possible ones that come nearest. Empty only if none is possible."""
    possible = possible_arenas(rules, mode)
    names = [name for name in possible if name in among] or possible
    misfits = {name: _misfit(rules, mode, rules.arenas[name], fighters) for name in names}
    least = min(misfits.values(), default=None)
    return [name for name, misfit in misfits.items() if misfit == least]


def _misfit(rules: Rules, mode: str, arena: Arena, fighters: int) -> tuple[bool, int]:
    """Whether it is meant for other modes, and by how many its head count is missed."""
    draws_from = rules.modes[mode].draws_from
    is_open = not arena.modes and (
        draws_from == "any"
        or (draws_from == "firm" and _share_of_drops(arena, rules.terrain) < _FIRM)
    )
    heads = max(0, arena.players.least - fighters, fighters - arena.players.most)
    return not (is_open or _is_named(rules, mode, arena)), heads


def _is_named(rules: Rules, mode: str, arena: Arena) -> bool:
    return mode in arena.modes or rules.modes[mode].kind in arena.modes


def _tiles_used(arena: Arena, terrain: Terrain) -> list[tuple[Tile, int]]:
    """Each with how many there are."""
    legend = terrain.legend | arena.legend
    return [(tile, count) for symbol, tile in legend.items() if (count := arena.map.count(symbol))]


def _share_of_drops(arena: Arena, terrain: Terrain) -> float:
    tiles = _tiles_used(arena, terrain)
    drops = [count for tile, count in tiles if _may_drop(tile.ground or arena.floor, terrain)]
    return total(drops) / max(1, total(count for _, count in tiles))


def _may_drop(ground: str, terrain: Terrain) -> bool:
    names = [ground]
    for name in names:
        names += [it for it in terrain.grounds[name].becomes.values() if it not in names]
    return any(terrain.grounds[name].drop for name in names)
