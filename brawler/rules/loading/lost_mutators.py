"""A mod may remove a shipped mutator, or take its id, without mending the files that name it."""

from collections.abc import Collection, Sequence
from pathlib import Path

from brawler.datafile.folders import shipped
from brawler.datafile.node import Node, merge

_NAMESAKE_FILES = ("patches", "charms")
_MENTIONS = (
    ("mutators", "*", "contradicts"),
    ("presets", "*", "mutators"),
    ("modes", "*", "refuses"),
    ("playlists", "*", "mutators"),
)


def without_lost_mutators(source: Node) -> Node:
    """What a user wrote is left as it is, so that a slip there is still reported."""
    mutators = source.branches["mutators"].branches if "mutators" in source.branches else {}
    taken = {name for file in _NAMESAKE_FILES for name in source.entries_at(file)}
    lost = {
        name: Node(None, node.place)
        for name, node in mutators.items()
        if node.value is None or (name in taken and _is_shipped(node))
    }
    if not lost:
        return source
    source = merge(source, Node(lost, source.place).under(["mutators"]), keep_places=True)
    for path in _MENTIONS:
        source = _without(source, path, lost)
    return source


def _without(node: Node, path: Sequence[str], lost: Collection[str]) -> Node:
    if isinstance(node.value, list) and not path:
        kept = [it for it in node.value if not (str(it.value) in lost and _is_shipped(it))]
        return Node(kept, node.place)
    if not isinstance(node.value, dict):
        return node
    branches = {
        key: _without(it, path[1:], lost) if path and path[0] in ("*", key) else it
        for key, it in node.value.items()
        if path or not (key in lost and _is_shipped(it))
    }
    return Node(branches, node.place)


def _is_shipped(node: Node) -> bool:
    return Path(node.place.file).is_relative_to(shipped("config"))
