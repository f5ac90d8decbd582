"""What no schema can see in one entry alone. Each check goes ahead with whatever is sound."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Place, Problem
from brawler.datafile.validation import problem_at, validate
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.rules.composing.mutator_sets import why_not
from brawler.rules.loading.schema_check import GIVING_WAY, PATCH_FILES, THING_FILES, Ids
from brawler.rules.maps.arenas import Arena, rows_of
from brawler.rules.maps.flaws import drawing_flaws, find_flaws
from brawler.rules.modes import MODE_SCHEMAS, ModeRules
from brawler.rules.things import Thing

MOST_TILES = 600_000

Files = Mapping[str, Any]
"""The fields of `Rules`, less the entries and the files that were refused."""


def named_twice(tree: Node) -> Iterator[Problem]:
    for files in THING_FILES, PATCH_FILES:
        homes: dict[str, str] = {}
        for file in (it for it in files if it not in GIVING_WAY):
            for name, node in tree.entries_at(file).items():
                if (home := homes.setdefault(name, file)) != file:
                    yield Problem(node.place, f"'{name}' is also in {home}.yaml. Rename one.")


def lost_modes(source: Node) -> Iterator[Problem]:
    """The title, the menus and the help count on the built-in ones."""
    for name, node in source.at(["modes"]).branches.items():
        kind = node.entry("kind")
        if name in MODE_SCHEMAS and (node.value is None or (kind and kind.value != name)):
            yield Problem(node.place, f"the built-in mode '{name}' must stay. Extend it instead.")


def map_problems(files: Files, tree: Node, ids: Ids) -> Iterator[Problem]:
    maps: dict[tuple[str, ...], Arena | None] = {}
    for name in tree.entries_at("arenas"):
        maps["arenas", name] = files["arenas"].get(name)
    for name, node in tree.entries_at("modes").items():
        mode = files["modes"].get(name)
        maps["modes", name, "arena"] = getattr(mode, "arena", None)
        for key in node.entries_at("maps"):
            maps["modes", name, "maps", key] = mode and mode.own_arenas.get(key)
    for name in tree.entries_at("regions"):
        maps["regions", name, "arena"] = getattr(files["regions"].get(name), "arena", None)
    things, symbols = _things(files), tree.entries_at("terrain", "legend")
    room = MOST_TILES
    for path, whole in maps.items():
        node, drawn = tree.at(path), tree.entries_at(*path).get("map")
        if drawn is None or not isinstance(drawn.value, str):
            continue
        rows = rows_of(drawn.value)
        if (room := room - _side(len(rows)) * _side(max(map(len, rows)))) < 0:
            yield Problem(drawn.place, f"with this one, the maps are over {MOST_TILES:,} tiles.")
            return
        arena = whole or _only_the_map(node, ids)
        if arena and "terrain" in files:
            flaws = find_flaws(arena, files["terrain"], things)
        else:
            flaws = drawing_flaws(drawn.value, symbols | node.entries_at("legend"))
        for (column, row), cause in flaws:
            where = f"{'.'.join(drawn.place.keys or (*path, 'map'))}, row {row + 1}"
            place = Place(drawn.place.file, drawn.place.line + 1 + row)
            yield Problem(place, f"{where}, column {column + 1}: {cause}")


def disagreements(files: Files, tree: Node) -> Iterator[Problem]:
    things = _things(files)
    for name, enemy in files["enemies"].items():
        bodies = map(things.get, [enemy.thing, *(phase.thing for phase in enemy.phases)])
        if any(thing and not (thing.hunt and thing.health) for thing in bodies):
            yield problem_at(tree, ("enemies", name), "its thing needs 'hunt' and 'health'.")
    for name, mode in files["modes"].items() if "terrain" in files else ():
        for path, cause in mode.flaws(files["terrain"], things):
            yield problem_at(tree, ("modes", name, *path), cause)


def playlist_problems(files: Files, tree: Node) -> Iterator[Problem]:
    for name, playlist in files["playlists"].items():
        for path, cause in playlist.flaws(files["modes"]):
            yield problem_at(tree, ("playlists", name, *path), cause)


def contradictions(files: Files, tree: Node) -> Iterator[Problem]:
    """Wherever mutators are named together."""
    known = files["mutators"]
    sets: list[tuple[tuple[str, ...], Iterable[str], ModeRules | None]] = []
    if "match" in files:
        on = [name for name, is_on in files["match"].mutators.items() if is_on]
        sets.append((("match", "mutators", *on[-1:]), on, None))
    for name, preset in files["presets"].items():
        sets.append((("presets", name, "mutators"), preset.mutators, None))
    for name, playlist in files["playlists"].items():
        for given in playlist.opening:
            mode = files["modes"].get(given.mode)
            sets.append((("playlists", name, "opening"), given.mutators, mode))
    for path, names, mode in sets:
        if cause := why_not(known, filter(known.__contains__, names), mode):
            yield problem_at(tree, path, cause)


def _side(tiles: int) -> int:
    """A longer one is refused unread."""
    return min(tiles, LONGEST_ARENA_SIDE)


def _things(files: Files) -> dict[str, Thing]:
    return {name: thing for file in THING_FILES for name, thing in files[file].items()}


def _only_the_map(arena: Node, ids: Ids) -> Arena | None:
    """So that a bad name does not hide a spawn that is walled in."""
    drawing = {key: it for key, it in arena.entries.items() if key in ("floor", "legend", "map")}
    rest = Node.of({"name": "any", "theme": "any"}, arena.place)
    with suppress(DataError):
        return validate(merge(rest, Node(drawing, arena.place)), Arena, ids)
    return None
