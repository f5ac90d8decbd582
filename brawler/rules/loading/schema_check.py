"""From a merged tree of files to `Rules`, with every id that they name checked."""

from collections.abc import Collection, Iterator

from brawler.datafile.node import Node, merge, resolve_extends
from brawler.datafile.problem import DataError, Place, Problem
from brawler.datafile.validation import validate
from brawler.rules.arena_layout import find_flaws
from brawler.rules.arenas import Arena
from brawler.rules.match import RANDOM
from brawler.rules.modes import MODE_SCHEMAS
from brawler.rules.patches import LAST, LEADER
from brawler.rules.root import Rules

_THING_FILES = ("gear", "hazards", "props", "village_things")
_PATCH_FILES = ("patches", "mutators")
EXTENDABLE = (
    *("classes", "champions", "strikes", "statuses", "powerups", "abilities"),
    *("arenas", "bots", "enemies", "modes"),
    *_THING_FILES,
    *_PATCH_FILES,
)


def checked_rules(
    source: Node, problems: list[Problem], sound: dict[str, object] | None = None
) -> Rules:
    """Adds to `problems`, and raises DataError with them all if no `Rules` can be made.

    The `sound` files have been checked before, and are taken as they are.
    """
    tree, sound = resolved(source, problems), sound or {}
    problems.extend(_named_twice(tree, _THING_FILES))
    problems.extend(_named_twice(tree, _PATCH_FILES))
    try:
        rules = validate(tree, Rules, catalogues(tree), sound)
    except DataError as error:
        raise DataError([*problems, *error.problems]) from None
    problems.extend(_map_problems(rules, tree, sound))
    problems.extend(_disagreements(rules, tree))
    return rules.read_from(source)


def resolved(tree: Node, problems: list[Problem]) -> Node:
    """With all that the files imply spelt out."""
    files = {
        name: resolve_extends(node, problems) if name in EXTENDABLE else node
        for name, node in _with_implied_keys(tree).entries.items()
    }
    return Node(files, tree.place)


def catalogues(tree: Node) -> dict[str, Collection[str]]:
    def ids(*files: str) -> list[str]:
        return [name for file in files for name in _entries(tree, *file.split("."))]

    return {
        "ability": ids("abilities"),
        "arena": [*ids("arenas"), RANDOM],
        "enemy": ids("enemies"),
        "fighter": [*ids("classes", "champions"), RANDOM],
        "ground": ids("terrain.grounds"),
        "mode": ids("modes"),
        "mutator": ids("mutators"),
        "patch": ids(*_PATCH_FILES),
        "powerup": ids("powerups"),
        "role": [LEADER, LAST, *(role for mode in MODE_SCHEMAS.values() for role in mode.roles)],
        "status": ids("statuses"),
        "strike": ids("strikes"),
        "thing": ids(*_THING_FILES),
    }


def _with_implied_keys(tree: Node) -> Node:
    """A built-in mode is its own kind. What a menu lists goes by its id until it is named."""
    implied: dict[tuple[str, ...], object] = {}
    for name in _entries(tree, "mutators"):
        implied["match", "mutators", name] = False
    for file in ("modes", *_PATCH_FILES):
        for name in _entries(tree, file):
            if file == "modes" and name in MODE_SCHEMAS:
                implied[file, name, "kind"] = name
            else:
                implied[file, name, "name"] = name.replace("_", " ").capitalize()[:40]
    for path, value in implied.items():
        holder = tree.at(path[:-1])
        if isinstance(holder.value, dict) and path[-1] not in _entries(tree, *path[:-1]):
            tree = merge(tree, Node.of(value, holder.place).under(path))
    return tree


def _entries(tree: Node, *path: str) -> dict[str, Node]:
    for key in path:
        tree = tree.entries.get(key, Node({}, tree.place))
    return tree.entries


def _named_twice(tree: Node, files: tuple[str, ...]) -> Iterator[Problem]:
    homes: dict[str, str] = {}
    for file in files:
        for name, node in _entries(tree, file).items():
            if homes.setdefault(name, file) != file:
                yield Problem(node.place, f"'{name}' is also in {homes[name]}.yaml. Rename one.")


def _map_problems(rules: Rules, tree: Node, sound: Collection[str]) -> Iterator[Problem]:
    maps: dict[tuple[str, ...], Arena] = {
        ("arenas", name): arena for name, arena in rules.arenas.items()
    }
    maps |= {
        ("modes", name, "arena"): mode.own_arena
        for name, mode in rules.modes.items()
        if mode.own_arena
    }
    for path, arena in maps.items():
        if path[0] in sound:
            continue
        file, line = tree.place_of((*path, "map"))
        for (column, row), cause in find_flaws(arena, rules.terrain, rules.things):
            where = f"{'.'.join(path)}.map, row {row + 1}, column {column + 1}"
            yield Problem(Place(file, line + 1 + row), f"{where}: {cause}")


def _disagreements(rules: Rules, tree: Node) -> Iterator[Problem]:
    flaws = {
        ("modes", name, *path): cause
        for name, mode in rules.modes.items()
        for path, cause in mode.flaws(rules.terrain, rules.things)
    }
    for name, enemy in rules.enemies.items():
        if enemy.thing and not ((thing := rules.things[enemy.thing]).hunt and thing.health):
            flaws["enemies", name] = "its thing needs 'hunt' and 'health'."
    for path, cause in flaws.items():
        yield Problem(tree.place_of(path), f"{'.'.join(path)}: {cause}")
