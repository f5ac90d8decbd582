"""The choices made in menus, as one more layer over the files."""

from collections.abc import Mapping, Sequence

from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Place, Problem
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.layers import as_layer
from brawler.rules.root import Rules

Value = bool | float | str
_MENU = Place("the match rules menu")


class RuleOverrides:
    """A path is dotted, as in `modes.survival.lives`. Raises DataError if the files are bad."""

    def __init__(self, tree: Node, problems: Sequence[Problem] = ()) -> None:
        self._tree = tree
        self._plain = self.rules = build_rules(tree, problems)
        self.changes: dict[str, Value] = {}
        """Only what differs from the files, so that a later edit to them is not masked."""
        self.refusal = ""
        """Why the last path was left out."""
        self._own: tuple[Node, Rules, Rules, dict[str, Value]] | None = None

    @property
    def files(self) -> Node:
        return self._tree

    @property
    def is_borrowed(self) -> bool:
        return self._own is not None

    def borrow(self, tree: Node, changes: Mapping[str, Value]) -> None:
        """Another sofa's files and choices, until `give_back`. Raises DataError or LookupError."""
        self._own = self._own or (self._tree, self._plain, self.rules, self.changes)
        if tree is not self._tree:
            self._plain, self._tree = build_rules(tree), tree
        self._apply(changes)

    def give_back(self) -> None:
        if self._own:
            (self._tree, self._plain, self.rules, self.changes), self._own = self._own, None

    def value(self, path: str) -> Value:
        return _look_up(self.rules, current_path(path))

    def change(self, changes: Mapping[str, Value]) -> list[str]:
        """Returns the paths that these rules cannot take, which are left out."""
        try:
            self._apply(self.changes | {current_path(path): it for path, it in changes.items()})
        except (DataError, LookupError) as error:
            self.refusal = error.problems[0].cause if isinstance(error, DataError) else str(error)
            if len(changes) == 1:
                return list(changes)
            return [bad for path, value in changes.items() for bad in self.change({path: value})]
        return []

    def rebase(self, tree: Node, problems: Sequence[Problem]) -> list[str]:
        """Lays the same choices over new files, and returns those that no longer fit.

        Raises DataError if the files are bad, and then nothing has changed.
        """
        self._plain = self.rules = build_rules(tree, problems)
        choices, self._tree, self.changes = self.changes, tree, {}
        return self.change(choices)

    def edit(self, layer: Node) -> None:
        """As if the files held this too. Raises DataError, and then nothing has changed."""
        self.rebase(merge(self._tree, layer), ())

    def reset(self) -> None:
        self._apply({})

    def _apply(self, wanted: Mapping[str, Value]) -> None:
        changes = {
            path: value for path, value in wanted.items() if value != _look_up(self._plain, path)
        }
        tree = self._tree
        for path, value in changes.items():
            tree = merge(tree, Node.of(value, _MENU).under(path.split(".")))
        self.rules, self.changes = build_rules(tree) if changes else self._plain, changes


def current_path(path: str) -> str:
    """Where a key that an older version stored is now."""
    leaf = Node("", _MENU)
    found: list[tuple[tuple[str, ...], Node]] = [((), as_layer(leaf.under(path.split("."))))]
    for keys, node in found:  # It grows as it is read.
        if node is leaf:
            return ".".join(keys)
        found += [((*keys, key), branch) for key, branch in node.branches.items()]
    return path


def _look_up(rules: Rules, path: str) -> Value:
    found: object = rules
    for key in path.split("."):
        found = (found if isinstance(found, dict) else getattr(found, "__dict__", {}))[key]
    if not isinstance(found, bool | int | float | str):
        raise LookupError(path)
    return found
