"""A YAML document as a tree that remembers where each value was written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from brawler.datafile.problem import Place, Problem, suggest

LONGEST_ANCESTRY = 32


@dataclass(frozen=True, slots=True)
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

    def under(self, path: Sequence[str]) -> Node:
        """A tree that holds only this, at `path`."""
        node = self
        for key in reversed(path):
            node = Node({key: node}, self.place)
        return node

    @property
    def branches(self) -> dict[str, Node]:
        """Nothing, if this is not a mapping."""
        return self.value if isinstance(self.value, dict) else {}

    @property
    def entries(self) -> dict[str, Node]:
        """The branches that are not null."""
        return {key: node for key, node in self.branches.items() if node.value is not None}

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


def merge(base: Node, over: Node) -> Node:
    """Mappings merge key by key; anything else replaces."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    merged = dict(base.value)
    for key, node in over.value.items():
        merged[key] = merge(merged[key], node) if key in merged else node
    return Node(merged, over.place)


def resolve_extends(catalogue: Node, problems: list[Problem]) -> Node:
    """Fill each entry that says `extends: other` from that other entry."""
    if not isinstance(catalogue.value, dict):
        return catalogue
    entries = catalogue.entries

    def resolved(ancestry: tuple[str, ...]) -> Node:
        node = entries[ancestry[-1]]
        link = node.entries.get("extends")
        if link is None or not isinstance(node.value, dict):
            return node
        own = Node({key: item for key, item in node.value.items() if key != "extends"}, node.place)
        parent = snake_case(str(link.plain()))
        if parent not in entries:
            cause = f"there is no '{parent}' to extend. {suggest(parent, entries)}"
        elif parent in ancestry:
            cause = f"'extends' goes in a circle: {' > '.join((*ancestry, parent))}."
        elif len(ancestry) > LONGEST_ANCESTRY:
            cause = f"'extends' is chained more than {LONGEST_ANCESTRY} deep."
        else:
            return merge(resolved((*ancestry, parent)), own)
        problems.append(Problem(link.place, cause))
        return own

    return Node({name: resolved((name,)) for name in entries}, catalogue.place)
