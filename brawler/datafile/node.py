"""A YAML document as a tree that remembers where each value was written."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from brawler.datafile.problem import Place

LETTERS_A_VALUE = 100
"""Toward a limit, a long text counts as many values."""


@dataclass(frozen=True)
class Node:
    """Scalars stay text until a schema gives them a type. None is an explicit `null`."""

    value: str | list[Node] | dict[str, Node] | None
    place: Place

    @staticmethod
    def of(value: object, place: Place) -> Node:
        """The tree that would be read from a file that held this."""
        if isinstance(value, dict):
            return Node({key: Node.of(item, place) for key, item in value.items()}, place)
        if isinstance(value, list | tuple):
            return Node([Node.of(item, place) for item in value], place)
        return Node(None if value is None else str(value), place)

    def under(self, path: Sequence[str], place: Place | None = None) -> Node:
        """A tree that holds only this, at `path`. `place` is for the mappings round it."""
        node = self
        for key in reversed(path):
            node = Node({key: node}, place or self.place)
        return node

    @property
    def branches(self) -> dict[str, Node]:
        """Nothing, if this is not a mapping."""
        return self.value if isinstance(self.value, dict) else {}

    @property
    def entries(self) -> dict[str, Node]:
        """The branches that are not null."""
        return {key: node for key, node in self.branches.items() if node.value is not None}

    def entry(self, key: str) -> Node | None:
        node = self.branches.get(key)
        return node if node and node.value is not None else None

    def entries_at(self, *path: str) -> dict[str, Node]:
        node = self
        for key in path:
            if key not in node.branches:
                return {}
            node = node.branches[key]
        return node.entries

    def size(self) -> int:
        """How many values it holds."""
        if isinstance(self.value, dict | list):
            return self._size_of_branch
        return 1 + len(self.value or "") // LETTERS_A_VALUE

    def content(self) -> Hashable:
        """Equal for trees that say the same, wherever they were written."""
        return self._content_of_branch if isinstance(self.value, dict | list) else self.value

    # A merge shares all that it does not touch, so these are seldom worked out twice.
    @cached_property
    def _size_of_branch(self) -> int:
        keys = sum(len(key) // LETTERS_A_VALUE for key in self.branches)
        return 1 + keys + sum(node.size() for node in self._children)

    @cached_property
    def _content_of_branch(self) -> Hashable:
        keys = tuple(self.value) if isinstance(self.value, dict) else None
        return keys, *(node.content() for node in self._children)

    @property
    def _children(self) -> Iterable[Node]:
        return self.value if isinstance(self.value, list) else self.branches.values()

    def plain(self, *, nulls: bool = False) -> object:
        if isinstance(self.value, dict):
            branches = self.value if nulls else self.entries
            return {key: node.plain(nulls=nulls) for key, node in branches.items()}
        if isinstance(self.value, list):
            return [node.plain(nulls=nulls) for node in self.value]
        return self.value

    def place_of(self, path: Iterable[str | int]) -> Place:
        return self.at(path).place

    def at(self, path: Iterable[str | int]) -> Node:
        """The value at `path`, or else the nearest one that would hold it."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and str(step) in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
        return node


@lru_cache(maxsize=2048)
def snake_case(name: str) -> str:
    """`Move Speed` and `move-speed` are `move_speed`. One character is a map symbol, and stays."""
    return name if len(name) == 1 else re.sub(r"[\s_-]+", "_", name.strip()).lower()


def merge(base: Node, over: Node, *, keep_places: bool = False) -> Node:
    """Mappings merge key by key, and take the place of `over`. Anything else replaces."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    merged = dict(base.value)
    for key, node in over.value.items():
        merged[key] = merge(merged[key], node, keep_places=keep_places) if key in merged else node
    return Node(merged, base.place if keep_places else over.place)
