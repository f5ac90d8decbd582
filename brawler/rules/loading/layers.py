"""Finds the files of each config folder and merges them into one tree."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from brawler.datafile.aliases import with_new_keys
from brawler.datafile.node import Node, merge, snake_case
from brawler.datafile.problem import DataError, Place, Problem, suggest
from brawler.datafile.reader import read_yaml
from brawler.rules.loading.aliases import aliases
from brawler.rules.modes import MODE_SCHEMAS
from brawler.rules.root import Rules

FORMAT = 1
ARENA_FOLDER = "arenas"


def yaml_files(folder: Path) -> list[Path]:
    """Editors' hidden copies and backups are passed over."""
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~", "#"))
    )


def read_layers(folders: Sequence[Path], problems: list[Problem]) -> Node:
    """A later folder overrides only the keys that it names."""
    tree = Node({}, Place(str(folders[0])))
    for folder in folders:
        seen: dict[tuple[str, ...], Path] = {}
        for keys, path in rule_files(folder):
            try:
                if keys in seen:
                    cause = f"{seen[keys].name} beside it holds the same rules. Keep one."
                    raise DataError([Problem(Place(str(path)), cause)])
                seen[keys] = path
                tree = merge(tree, _read(keys, path))
            except DataError as error:
                problems.extend(error.problems)
    return tree


def rule_files(folder: Path) -> Iterator[tuple[tuple[str, ...], Path]]:
    """Each file, with the keys that its contents go under."""
    for path in yaml_files(folder):
        yield (snake_case(path.stem),), path
    for path in yaml_files(folder / ARENA_FOLDER):
        yield (ARENA_FOLDER, snake_case(path.stem)), path


def modes_with_files() -> list[str]:
    return [kind for kind, schema in MODE_SCHEMAS.items() if schema.has_own_file]


def as_layer(files: Node) -> Node:
    """From files as people write them: old keys move, and a mode's own file joins its entry."""
    layer = Node({}, files.place)
    for name, node in with_new_keys(files, aliases()).branches.items():
        layer = merge(layer, node.under(("modes", name) if name in MODE_SCHEMAS else (name,)))
    return layer


def _read(keys: tuple[str, ...], path: Path) -> Node:
    if keys[0] not in (known := [*Rules.model_fields, *modes_with_files()]):
        names = [f"{name}.yaml" for name in known]
        cause = f"no rules go by this file name. {suggest(path.name, names)}"
        raise DataError([Problem(Place(str(path)), cause)])
    node = read_yaml(path)
    if not node.value:
        return Node({}, node.place)
    if isinstance(node.value, dict) and (version := node.value.get("format")):
        if version.value != str(FORMAT):
            cause = f"this game reads format {FORMAT}, not '{version.plain()}'. Is it out of date?"
            raise DataError([Problem(version.place, cause)])
        node = Node({key: item for key, item in node.value.items() if key != "format"}, node.place)
    return as_layer(node.under(keys))
