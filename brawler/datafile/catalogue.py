"""A folder of asset YAML, read so that a fault costs only the part that holds it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import cast

from pydantic import BaseModel, ValidationError

from brawler.datafile.assets import AssetFile, Assets
from brawler.datafile.extends import resolve_extends
from brawler.datafile.node import Node, merge, snake_case
from brawler.datafile.problem import DataError, Place, Problem
from brawler.datafile.reader import read_yaml
from brawler.datafile.validation import Schema, validate

MOST_VALUES = 40_000
_FINEST_PART = 3
"""Keys deep, as in `dusk.grounds.water`. A ground that lost only its coats would be invisible."""
_SOUND: dict[type, tuple[object, BaseModel]] = {}
"""The last faultless reading of each schema, so that a reload checks only what has changed."""


class Catalogue:
    """A file of exactly an earlier one's name replaces it. Any other adds, key by key.

    With `keeps_shipped`, an entry that a replacement leaves out stays, because art depends on it.
    """

    def __init__(self, assets: Assets, folder: str, *, keeps_shipped: bool = False) -> None:
        self._assets, self._folder = assets, folder
        self.shipped = self._written = Node({}, Place(str(assets.folders[0] / folder)))
        trees: dict[object, Node] = {}
        for file, tree in self._files():
            trees[file.path.relative_to(assets.folders[file.layer])] = tree
            if file.layer == 0:
                self.shipped = merge(self.shipped, tree)
        for tree in trees.values():
            self._written = merge(self._written, tree)
        if keeps_shipped:
            self._written = Node(self.shipped.branches | self._written.branches, self.shipped.place)

    @cached_property
    def entries(self) -> dict[str, Node]:
        """As written, faults and all, with `extends` resolved."""
        problems: list[Problem] = []
        entries = resolve_extends(self._written, problems).entries
        self._assets.report(problems)
        return entries

    @property
    def parents(self) -> set[str]:
        """The entries that others extend."""
        links = (entry.entry("extends") for entry in self._written.entries.values())
        return {snake_case(str(link.plain())) for link in links if link}

    def read(
        self, schema: type[Schema], known: Mapping[str, Collection[str]] | None = None
    ) -> Schema:
        """`schema` has one key, the folder's name. Faults are reported, and their parts undone."""
        given = self._written.content(), known
        if (kept := _SOUND.get(schema)) and kept[0] == given:
            return cast(Schema, kept[1])
        # An entry whose parent is lacking has been reported, and would only lack keys here.
        filled = {name: it for name, it in self.entries.items() if "extends" not in it.entries}
        try:
            sound = validate(Node(filled, self.shipped.place).under([self._folder]), schema, known)
            if len(filled) == len(self.entries):
                _SOUND[schema] = given, sound
                return sound
        except DataError as error:
            self._assets.report(error.problems)
        tree = self._written
        # Ever larger parts go back to what was shipped. An entry that is unsound even so goes.
        depths = chain(range(_FINEST_PART, 0, -1), repeat(1))
        for turn, depth in enumerate(depths):
            try:
                plain = {self._folder: resolve_extends(tree, []).plain()}
                return schema.model_validate(plain, context=known)
            except ValidationError as error:
                paths = {each["loc"][1 : depth + 1] for each in error.errors()}
            shipped = self.shipped if turn < _FINEST_PART else None
            if () in paths:
                break
            tree = _undone(tree, shipped, list(paths))
        return validate(resolve_extends(self.shipped, []).under([self._folder]), schema, known)

    def _files(self) -> Iterator[tuple[AssetFile, Node]]:
        room = MOST_VALUES
        for file in self._assets.files:
            if not (file.name.startswith(f"{self._folder}/") and file.name.endswith(".yaml")):
                continue
            try:
                tree = read_mapping(file)
            except DataError as error:
                self._assets.report(error.problems)
                continue
            yield file, tree
            if (room := room - tree.size()) < 0:
                cause = f"with this file, {self._folder}/ holds over {MOST_VALUES} values."
                self._assets.report([Problem(tree.place, cause)])
                return


def read_mapping(file: AssetFile) -> Node:
    """Raises DataError."""
    tree = read_yaml(file.path)
    if not isinstance(tree.value, dict):
        raise DataError(
            [Problem(tree.place, "the file needs 'name:' lines, with keys under each.")]
        )
    return tree


def _undone(tree: Node, shipped: Node | None, paths: Sequence[Sequence[str | int]]) -> Node:
    """What lies at each path is as it was shipped, or gone. A list is undone whole."""
    inside: dict[str, list[Sequence[str | int]]] = {}
    for key, *rest in paths:
        inside.setdefault(str(key), []).append(rest)
    branches = dict(tree.branches)
    for key, rests in inside.items():
        original = shipped.branches.get(key) if shipped else None
        if key in branches and branches[key].branches and all(rests):
            branches[key] = _undone(branches[key], original, rests)
        elif original:
            branches[key] = original
        else:
            branches.pop(key, None)
    return Node(branches, tree.place)
