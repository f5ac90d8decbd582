"""From config folders to `Rules`, or to every problem at once."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from brawler.datafile.folders import config_folders
from brawler.datafile.node import Node, merge, resolve_extends
from brawler.datafile.problem import DataError, Place, Problem
from brawler.datafile.validation import validate
from brawler.rules.arena_layout import find_flaws
from brawler.rules.arenas import Arena
from brawler.rules.layers import read_layers
from brawler.rules.match import RANDOM
from brawler.rules.modes import MODE_SCHEMAS
from brawler.rules.root import Rules

_THING_FILES = ("gear", "hazards", "props", "village_things")
EXTENDABLE = (
    "classes",
    "champions",
    "strikes",
    "statuses",
    "powerups",
    "arenas",
    "bots",
    "enemies",
    "modes",
    *_THING_FILES,
)


def load_rules(config: Path | str | None = None) -> Rules:
    """The shipped rules, under the user's, under those in `config`. Raises DataError."""
    problems: list[Problem] = []
    return build_rules(load_tree(config, problems), problems)


def shipped_rules() -> Rules:
    problems: list[Problem] = []
    return build_rules(read_layers(config_folders()[:1], problems), problems)


def load_tree(config: Path | str | None, problems: list[Problem]) -> Node:
    extra = None if config is None else Path(config)
    if extra and not extra.is_dir():
        raise DataError([Problem(Place(str(extra)), "there is no such folder.")])
    return read_layers(config_folders(extra), problems)


def build_rules(tree: Node, earlier: Sequence[Problem] = ()) -> Rules:
    """Raises DataError, which includes the `earlier` problems."""
    problems, tree = list(earlier), _with_kinds(tree)
    files = {
        name: resolve_extends(node, problems) if name in EXTENDABLE else node
        for name, node in tree.entries.items()
    }
    tree = Node(files, tree.place)
    problems.extend(_things_named_twice(tree))
    try:
        rules = validate(tree, Rules, _catalogues(tree))
    except DataError as error:
        raise DataError([*problems, *error.problems]) from None
    problems.extend(_map_problems(rules, tree))
    problems.extend(_disagreements(rules, tree))
    if problems:
        raise DataError(problems)
    return rules


def _with_kinds(tree: Node) -> Node:
    """A built-in mode is its own kind. One that extends it goes by its id until it is named."""
    for name, mode in _entries(tree, "modes").items():
        if name in MODE_SCHEMAS:
            implied = {"kind": name}
        elif "extends" in mode.entries:
            implied = {"name": name.replace("_", " ").capitalize()}
        else:
            continue
        tree = merge(tree, merge(Node.of(implied, mode.place), mode).under(("modes", name)))
    return tree


def _entries(tree: Node, *path: str) -> dict[str, Node]:
    for key in path:
        tree = tree.entries.get(key, Node({}, tree.place))
    return tree.entries


def _catalogues(tree: Node) -> dict[str, Collection[str]]:
    return {
        "arena": [*_entries(tree, "arenas"), RANDOM],
        "fighter": [*_entries(tree, "classes"), *_entries(tree, "champions"), RANDOM],
        "enemy": _entries(tree, "enemies"),
        "patch": _entries(tree, "modes", "village", "powers"),
        "ground": _entries(tree, "terrain", "grounds"),
        "mode": _entries(tree, "modes"),
        "powerup": _entries(tree, "powerups"),
        "status": _entries(tree, "statuses"),
        "strike": _entries(tree, "strikes"),
        "thing": [name for file in _THING_FILES for name in _entries(tree, file)],
    }


def _things_named_twice(tree: Node) -> Iterator[Problem]:
    homes: dict[str, str] = {}
    for file in _THING_FILES:
        for name, node in _entries(tree, file).items():
            if homes.setdefault(name, file) != file:
                yield Problem(node.place, f"'{name}' is also in {homes[name]}.yaml. Rename one.")


def _map_problems(rules: Rules, tree: Node) -> Iterator[Problem]:
    maps: dict[tuple[str, ...], Arena] = {
        ("arenas", name): arena for name, arena in rules.arenas.items()
    }
    maps |= {
        ("modes", name, "arena"): mode.own_arena
        for name, mode in rules.modes.items()
        if mode.own_arena
    }
    for path, arena in maps.items():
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
