"""Reads the files of each config folder, and merges them into one tree."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from brawler.datafile.aliases import with_new_keys
from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Place, Problem, nearest, refusal
from brawler.datafile.reader import read_yaml
from brawler.datafile.text import MOST_BYTES
from brawler.datafile.tree_builder import SlipError
from brawler.protocol.portable_math import total
from brawler.rules.loading.aliases import aliases
from brawler.rules.loading.files import ARENA_FOLDER, file_names, rule_files, strays
from brawler.rules.loading.later_entries import lay_over
from brawler.rules.modes import MODE_SCHEMAS

FORMAT = 1
MOST_FILES, MOST_FOLDER_BYTES, MOST_FOLDER_VALUES = 1000, 5_000_000, 100_000
_LAYERS = LRUCache[Path, tuple[Node, Node]](256)
"""Each file's tree and its layer. The reader gives the same tree until the text changes."""


def read_layers(folders: Sequence[Path], problems: list[Problem]) -> Node:
    """A later folder overrides only the keys that it names."""
    problems.extend(Problem(Place(str(path)), cause) for path, cause in strays(folders))
    tree = Node({}, Place(str(folders[0])))
    for folder in folders:
        try:
            for layer in _read_folder(folder, problems):
                tree = lay_over(tree, layer)
        except DataError as error:
            problems.extend(error.problems)
    return tree


def as_layer(files: Node) -> Node:
    """From files as people write them: old keys move, and a mode's own file joins its entry."""
    layer = Node({}, files.place)
    for name, node in with_new_keys(files, aliases()).branches.items():
        layer = merge(
            layer, node.under(("modes", name) if name in MODE_SCHEMAS else (name,), files.place)
        )
    return layer


def _read_folder(folder: Path, problems: list[Problem]) -> list[Node]:
    """Raises DataError if it holds too much."""
    files = list(rule_files(folder))
    if len(files) > MOST_FILES:
        raise refusal(str(folder), 1, f"holds over {MOST_FILES:,} rule files.")
    if total(_bytes_read(path) for _, path in files) > MOST_FOLDER_BYTES:
        raise refusal(str(folder), 1, f"holds over {MOST_FOLDER_BYTES / 1e6:g} MB of rules.")
    layers, room = [], MOST_FOLDER_VALUES
    seen: dict[tuple[str, ...], Path] = {}
    for keys, path in files:
        try:
            if (first := seen.setdefault(keys, path)) != path:
                raise refusal(str(path), 1, f"{first.name} holds the same rules. Keep one.")
            layers.append(_read(keys, path, problems))
            room -= layers[-1].size()
        except DataError as error:
            problems.extend(error.problems)
        if room < 0:
            raise refusal(str(folder), 1, f"holds over {MOST_FOLDER_VALUES:,} values.")
    return layers


def _bytes_read(path: Path) -> int:
    with suppress(OSError):  # Reading it then says why.
        return min(path.stat().st_size, MOST_BYTES)
    return 0


def _read(keys: tuple[str, ...], path: Path, problems: list[Problem]) -> Node:
    if keys[0] not in (known := file_names()):
        hint = f"Move an arena into {ARENA_FOLDER}/. The others are: {', '.join(known)}."
        if meant := nearest(keys[0], known):
            hint = f"Did you mean '{meant}.yaml'?"
        raise refusal(str(path), 1, f"no rules go by this file name. {hint}")
    try:
        node = read_yaml(path, keys)
    except SlipError as error:
        problems.extend(error.problems)
        node = error.tree
    if (kept := _LAYERS.get(path)) is None or kept[0] is not node:
        kept = _LAYERS[path] = node, _file_as_layer(keys, node)
    return kept[1]


def _file_as_layer(keys: tuple[str, ...], node: Node) -> Node:
    if not node.value:
        return Node({}, node.place)
    if isinstance(node.value, dict) and (version := node.value.get("format")):
        if version.value != str(FORMAT):
            cause = f"this game reads format {FORMAT}, not '{version.plain()}'. Is it out of date?"
            raise DataError([Problem(version.place, cause)])
        node = Node({key: item for key, item in node.value.items() if key != "format"}, node.place)
    return as_layer(node.under(keys, Place(node.place.file)))
