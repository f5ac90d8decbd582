"""Keys that have moved. Files may still use the old ones, and programs may still read them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from fnmatch import fnmatchcase
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from brawler.datafile.node import Node, merge

Path = tuple[str, ...]


class Alias(NamedTuple):
    """Paths are dotted. `*` is any one key and `**` any number, and they carry over in order."""

    old: str
    new: str
    default: object = None
    """What the old key shows while the new one is not set. A number is also what `null` means."""
    implies: Mapping[str, object] = {}
    """Other new keys, which the old one stood for too."""
    switch: tuple[str, str] | None = None
    """The new values for an old false and true."""
    goes_with_parent: bool = False
    """A `null` on the mapping that held the old key removes the new one too."""


def with_new_keys(tree: Node, aliases: Sequence[Alias]) -> Node:
    """It is for one file at a time, so that an old key overrides its namesake in a lower layer."""
    for alias in aliases:
        *pattern, key = alias.old.split(".")
        for path, wild, parent in list(_matches(tree, pattern, attrgetter("branches"))):
            if parent.value is None and alias.goes_with_parent:
                tree = _put(tree, _filled(alias.new, wild), parent, parent)
            elif (node := parent.branches.get(key)) is not None:
                tree = _without(tree, (*path, key))
                if node.value is None and isinstance(alias.default, float):
                    node = Node.of(alias.default, node.place)
                for new, value in alias.implies.items() if node.value is not None else ():
                    tree = _put(tree, _filled(new, wild), Node.of(value, node.place), node)
                tree = _put(tree, _filled(alias.new, wild), _switched(node, alias), parent)
    return tree


def add_old_keys(data: dict[str, Any], aliases: Sequence[Alias]) -> None:
    """Each value then stands under its old key too."""
    for alias in reversed(aliases):
        *pattern, key = alias.old.split(".")
        for _, wild, parent in list(_matches(data, pattern, _items)):
            if isinstance(parent, dict):
                value: Any = data
                for step in _filled(alias.new, wild):
                    value = _items(value).get(step)
                if alias.switch:
                    value = value == alias.switch[True]
                parent[key] = deepcopy(alias.default if value is None else value)


def old_keys_in(mapping: Path, aliases: Sequence[Alias]) -> list[str]:
    """Those that it may still hold."""
    patterns = (alias.old.rpartition(".") for alias in aliases)
    written = ".".join(mapping)
    return [
        key
        for pattern, _, key in patterns
        if fnmatchcase(written, pattern)
        if "**" in pattern or pattern.count(".") + 1 == len(mapping)
    ]


def _put(tree: Node, path: Path, node: Node, holder: Node) -> Node:
    """A fault is still reported where, and as, the user wrote it."""
    return merge(tree, node.under(path, holder.place), keep_places=True)


def _matches(
    tree: Any, pattern: Sequence[str], branches: Callable[[Any], Mapping[str, Any]]
) -> Iterator[tuple[Path, tuple[Path, ...], Any]]:
    """Each path that fits, with what its wildcards stood for, and what is there."""
    if not pattern:
        yield (), (), tree
        return
    step, rest = pattern[0], pattern[1:]
    if step == "**":
        for path, wild, found in _matches(tree, rest, branches):
            yield path, ((), *wild), found
    below = branches(tree)
    for key in below if "*" in step else below.keys() & {step}:
        branch = below[key]
        if step == "**":
            for path, (deeper, *others), found in _matches(branch, pattern, branches):
                yield (key, *path), ((key, *deeper), *others), found
        else:
            for path, wild, found in _matches(branch, rest, branches):
                yield (key, *path), ((key,), *wild) if step == "*" else wild, found


def _filled(pattern: str, wild: Sequence[Path]) -> Path:
    left = iter(wild)
    return tuple(
        key for step in pattern.split(".") for key in (next(left) if "*" in step else (step,))
    )


def _items(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _without(tree: Node, path: Path) -> Node:
    branches = dict(tree.branches)
    if path[1:]:
        branches[path[0]] = _without(branches[path[0]], path[1:])
    else:
        del branches[path[0]]
    return Node(branches, tree.place)


def _switched(node: Node, alias: Alias) -> Node:
    if alias.switch:
        with suppress(ValidationError):  # The schema then refuses it, at its line.
            return Node(alias.switch[TypeAdapter(bool).validate_python(node.value)], node.place)
    return node
